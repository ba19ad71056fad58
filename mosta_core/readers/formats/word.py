"""Word documents (.docx)."""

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
from mosta_core.readers.formats.markup import document_of

_SEEN = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"


def parse(content: bytes) -> Document:
    limits.check_archive(ZipFile(BytesIO(content)), 5 * limits.DOCUMENT)
    return document_of(_pieces(docx.Document(BytesIO(content))))


def _notes(file: Any) -> dict[tuple[str, str], str]:
    """Footnotes and endnotes, by the tag and id of the mark that calls each."""
    return {
        (f"{note.tag}Reference", note.get(qn("w:id"))): " ".join(
            _words(paragraph, {}).strip() for paragraph in note.iter(qn("w:p"))
        )
        for related in file.part.rels.values()
        if related.reltype.endswith(("/footnotes", "/endnotes"))
        for note in parse_xml(related.target_part.blob)
    }


def _words(paragraph: Any, notes: dict[tuple[str, str], str]) -> str:
    """A note stands where it is called, so that its citations keep their context."""
    words = []
    for run in paragraph.xpath(_SEEN):
        called = (notes.get((mark.tag, mark.get(qn("w:id")))) for mark in run)
        words += [run.text, *(f" ({note})" for note in called if note)]
    return "".join(words)


def _pieces(file: Any) -> Iterator[tuple[Role, str]]:
    """Every paragraph, in tables too, with tracked changes accepted."""
    styles = {style.style_id: style.element for style in file.styles}
    counts: Counter[str] = Counter()
    notes = _notes(file)
    for paragraph in file.element.body.iter(qn("w:p")):
        text = _words(paragraph, notes)
        if text.strip() and (list_ := _numbered_list(file, paragraph, styles.get(paragraph.style))):
            counts[list_] += 1
            text = f"{counts[list_]}. {text}"
        yield "", text


def _numbered_list(file: Any, paragraph: Any, style: Any) -> str:
    """The list, if any, for which Word itself writes 1, 2, 3 before this paragraph."""
    holders = [each for each in (paragraph, style) if each is not None]
    lists = [id_ for each in holders for id_ in each.xpath("w:pPr/w:numPr/w:numId/@w:val")]
    if not lists or not lists[0].isdigit() or lists[0] == "0":
        return ""
    if paragraph.xpath("w:pPr/w:numPr/w:ilvl[@w:val != '0']"):
        return ""
    definition = f"../w:num[@w:numId='{lists[0]}']/w:abstractNumId/@w:val"
    decimal = f"w:abstractNum[@w:abstractNumId={definition}]/w:lvl[1]/w:numFmt[@w:val='decimal']"
    return lists[0] if file.part.numbering_part.element.xpath(decimal) else ""
