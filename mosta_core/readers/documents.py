"""A file that holds one document, in any format."""

import re
from collections.abc import Callable
from os import PathLike
from pathlib import Path, PurePosixPath

from mosta_core.corpus import identifiers, limits, structure
from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.corpus import Note
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.errors import MostaError
from mosta_core.readers import cutting, legislation
from mosta_core.readers.entries import Document, Entry, complete
from mosta_core.readers.formats import decoding, footnotes
from mosta_core.readers.formats.markup import document_of
from mosta_core.readers.head import read_head
from mosta_core.readers.own_files import is_report

SUFFIXES = (".html", ".htm", ".xhtml", ".xml", ".fmx", ".pdf", ".docx", ".txt", ".md")
_FORMEX = re.compile(
    r"<(?:JUDGMENT|ORDER|CONCLUSION|OPINION|RULING|SUMMARY\.JUDGMENT|CJT|ACT)[\s>.]"
)
# How PDF, Word and Excel (which are zips), old Excel and Parquet begin.
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"PAR1")
# Told what a reader of a draft should know, such as the encoding that was guessed.
Warn = Callable[[Note], object] | None


def encoding_of(content: bytes, named: str = "") -> str:
    """Empty for a format that is not text."""
    is_text = content and not content.startswith(_NOT_TEXT)
    return decoding.find_encoding(content, named) if is_text else ""


def _parse(content: bytes, name: str, encoding: str) -> Document:
    """The content decides the format: downloads often have a wrong extension, or none."""
    limits.check_size(len(content), limits.DOCUMENT)
    with decoding.explaining_faults():
        if content.startswith(b"%PDF"):
            from mosta_core.readers.formats import pdf

            return pdf.parse(content)
        if content.startswith(b"PK\x03\x04"):
            from mosta_core.readers.formats import word

            return word.parse(content)
        text = decoding.decode(content, encoding)
        start = text[:1000].lstrip()
        if start.startswith("<") and _FORMEX.search(start):
            from mosta_core.readers.formats import formex

            return formex.parse(text)
        suffix = PurePosixPath(name).suffix.lower()
        if start.startswith("<") or suffix in (".html", ".htm", ".xhtml"):
            from mosta_core.readers.formats import html

            return html.parse(text)
        if suffix in (".pdf", ".docx"):
            raise MostaError(f"it is not a {suffix} file, whatever its name says")
        if suffix not in SUFFIXES and _is_code(text[:5000]):
            raise MostaError("it is a script or a style sheet, not a judgment")
        body, notes = footnotes.typed([("", line) for line in text.split("\n")])
        return document_of(body, notes) if notes else Document(text)


def _is_code(text: str) -> bool:
    return sum(map(text.count, "{}=")) * 100 > len(text)


def _with_text(content: bytes, name: str, encoding: str = "") -> Document:
    document = _parse(content, name, encoding) if content else Document("")
    if not document.text or document.text.isspace():
        raise MostaError("it has no text")
    return cutting.without_menus(document)


def _entry(document: Document, name: str) -> Entry:
    if is_report(document.text):
        raise MostaError("it is one of MOSTA's reports, not a judgment")
    path = PurePosixPath(name)
    named, shown = identifiers.find_celex(path.name), document.fields.get("id", "")
    # Only the name may tell a summary (_SUM) or a second decision in a case ((01)) from the first.
    document.fields["id"] = named if named.startswith(shown) else shown
    ecli = document.fields["ecli"] = document.fields.get("ecli") or identifiers.find_ecli(path.name)
    return complete(document, name, ecli or path.stem)


def read_document(content: bytes, name: str) -> Entry:
    """A file that is one judgment. Raises MostaError, whose message says why, if it is none."""
    return _entry(_with_text(content, name), name)


def read_file(content: bytes, name: str, encoding: str = "") -> list[Entry | Note] | ActText:
    """The judgments in a file, of which most hold one, or the act that it is."""
    document = _with_text(content, name, encoding)
    if act := legislation.as_act(document, name):
        # In other formats a line's end says too little about where a point ends.
        if document.lines is None or content.startswith(_NOT_TEXT):
            raise MostaError(f"it is an act ({act.celex}), whose text is kept from HTML or Formex")
        return act
    parts = cutting.judgments_in(document)
    if len(parts) == 1:
        return [_entry(document, name)]
    reason = f"it holds {len(parts)} decisions, which are read one by one"
    found: list[Entry | Note] = [Note("warning", name, reason)]
    for number, part in enumerate(parts, 1):
        source = f"{name}, part {number}"
        try:
            found.append(complete(part, source, f"{PurePosixPath(name).stem}, part {number}"))
        except MostaError as error:
            found.append(Note("skipped", source, str(error)))
    return found


def read_act(content: bytes, celex: str) -> ActText:
    """The page that Cellar gave for this number."""
    try:
        act = legislation.as_act(_with_text(content, "act.html"), "", celex)
    except MostaError as error:
        raise MostaError(f"The text of {celex} cannot be read: {error}.") from error
    if act is None:
        raise MostaError(f"The text of {celex} cannot be read: no article was found in it.")
    return act


def read_draft(
    path: str | PathLike[str], encoding: str | None = None, warn: Warn = None
) -> Judgment:
    """Any one document, with its paragraphs and footnotes. Its text is what `mosta read` prints."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            return draft_of(stream.read(limits.DOCUMENT + 1), file.name, encoding, warn)
    except OSError as error:
        raise MostaError(f"{file} cannot be read: {error.strerror}.") from error


def draft_of(content: bytes, name: str, encoding: str | None = None, warn: Warn = None) -> Judgment:
    if encoding:
        decoding.check_encoding(encoding)
    try:
        taken = encoding_of(content, encoding or "")
        document = _with_text(content, name, taken)
    except MostaError as error:
        raise MostaError(f"{name} cannot be read: {error}.") from error
    if warn and not encoding and taken not in ("", *decoding.UNICODE):
        warn(Note("warning", name, decoding.guess_warning(content, taken)))
    if warn and document.warning:
        warn(Note("warning", name, document.warning))
    text, language = document.text, detect(document.text) or "en"
    markup = None if document.lines is None else structure.outline(text, document.lines)
    head = read_head(text, language).fields
    return Judgment(Path(name).stem, text, language=language, source=name, markup=markup, **head)


def read_text(path: str | PathLike[str], encoding: str | None = None, warn: Warn = None) -> str:
    """The text of one draft, brief or judgment."""
    return read_draft(path, encoding, warn).text


def text_of(content: bytes, name: str) -> str:
    return draft_of(content, name).text
