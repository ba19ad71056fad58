"""Word documents (.docx), as Word shows them once tracked changes are accepted."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from mosta_core.corpus import limits
from mosta_core.corpus.lines import Role
from mosta_core.readers.entries import Document
from mosta_core.readers.formats import footnotes
from mosta_core.readers.formats.markup import document_of
from mosta_core.readers.formats.word_numbering import Numbering, value, written

Element = Any
# A text box is saved twice, the second time for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_GONE = (qn("w:del"), qn("w:moveFrom"), _FALLBACK)
_KINDS = {qn("w:footnoteReference"): "footnote", qn("w:endnoteReference"): "endnote"}
_USUAL_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_OFF = (None, "0", "false", "off")


def parse(content: bytes) -> Document:
    limits.check_archive(ZipFile(BytesIO(content)), 5 * limits.DOCUMENT)
    reader = _Reader(docx.Document(BytesIO(content)))
    return document_of(list(reader.pieces()), reader.notes)


class Styles:
    def __init__(self, file: Any) -> None:
        self._by_id = {style.style_id: style.element for style in file.styles}

    def setting(self, element: Element, path: str) -> str | None:
        """What a paragraph or run says of itself, or else its style or the styles behind that."""
        style = value(element, "*/w:pStyle") or value(element, "*/w:rStyle")
        seen = set()
        while (found := value(element, path)) is None and style and style not in seen:
            seen.add(style)
            element = self._by_id.get(style)
            style = value(element, "w:basedOn")
        return found


def shown_runs(paragraph: Element, styles: Styles) -> Iterator[Element]:
    """The runs that make a paragraph's text. Those in a text box have paragraphs of their own."""
    for run in paragraph.iter(qn("w:r")):
        if next(run.iterancestors(qn("w:p"), *_GONE)) is paragraph:
            hidden = styles.setting(run, "w:rPr/w:vanish")
            if hidden is None and value(paragraph, "w:pPr/w:rPr/w:vanish") is None:
                hidden = styles.setting(paragraph, "w:rPr/w:vanish")
            if hidden in _OFF:
                yield run


def _part(file: Any, name: str) -> Element | None:
    related = (each for each in file.part.rels.values() if each.reltype.endswith(f"/{name}"))
    return next((parse_xml(each.target_part.blob) for each in related), None)


class _Reader:
    """`notes` fills as `pieces` meets their marks."""

    def __init__(self, file: Any) -> None:
        self.notes: list[footnotes.Note] = []
        self._body = file.element.body
        self._styles = Styles(file)
        self._numbering = Numbering(_part(file, "numbering"))
        self._called: Counter[str] = Counter()
        self._written = {
            (kind, note.get(qn("w:id"))): note
            for kind in _USUAL_FORMATS
            if (part := _part(file, f"{kind}s")) is not None
            for note in part
        }

    def pieces(self) -> Iterator[tuple[Role, str]]:
        """Every paragraph, in tables too. A text box follows the paragraph that anchors it."""
        carried = ""
        for paragraph in self._body.iter(qn("w:p")):
            if next(paragraph.iterancestors(*_GONE), None) is not None:
                continue
            text, carried = carried + self._words(paragraph), ""
            ends = ("w:pPr/w:rPr/w:del", "w:pPr/w:rPr/w:moveFrom", "w:pPr/w:rPr/w:vanish")
            if any(value(paragraph, path) not in _OFF for path in ends):
                carried = text  # With its end deleted or hidden, it runs on into the next.
            else:
                label = self._label(paragraph)
                yield "", f"{label} {text}" if text.strip() else ""
        yield "", carried

    def _label(self, paragraph: Element) -> str:
        if not (list_id := self._styles.setting(paragraph, "w:pPr/w:numPr/w:numId")):
            return ""
        depth = self._styles.setting(paragraph, "w:pPr/w:numPr/w:ilvl")
        return self._numbering.next(list_id, int(depth) if depth else None, paragraph.style)

    def _words(self, paragraph: Element) -> str:
        words = []
        for run in shown_runs(paragraph, self._styles):
            if marks := [child for child in run if child.tag in _KINDS]:
                # The text beside a mark of the author's own, such as an asterisk, is that mark.
                is_own = marks[0].get(qn("w:customMarkFollows")) not in _OFF
                own = "".join(run.text.split())[:9] or "*" if is_own else ""
                words += ["" if is_own else run.text, *(self._call(each, own) for each in marks)]
            elif self._styles.setting(run, "w:rPr/w:vertAlign") == "superscript":
                words.append(footnotes.raised(run.text))
            else:
                words.append(run.text)
        return "".join(words)

    def _call(self, mark: Element, own: str) -> str:
        kind = _KINDS[mark.tag]
        if (note := self._written.pop((kind, mark.get(qn("w:id"))), None)) is None:
            return ""
        number = own or self._next_number(kind)
        words = " ".join(self._words(each).strip() for each in note.iter(qn("w:p")))
        self.notes.append(footnotes.Note(number, words.removeprefix(footnotes.raised(own))))
        return footnotes.call(number)

    def _next_number(self, kind: str) -> str:
        first = int(value(self._body, f"w:sectPr/w:{kind}Pr/w:numStart") or 1)
        format_ = value(self._body, f"w:sectPr/w:{kind}Pr/w:numFmt") or _USUAL_FORMATS[kind]
        self._called[kind] += 1
        return written(first + self._called[kind] - 1, format_) or "*"
