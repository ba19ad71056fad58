"""A file that holds one document, in any format."""

import re
from os import PathLike
from pathlib import Path, PurePosixPath

from mosta_core.corpus import identifiers, limits, structure
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.errors import MostaError
from mosta_core.readers.entries import Document, Entry, complete
from mosta_core.readers.formats import footnotes
from mosta_core.readers.formats.decoding import decode, explaining_faults
from mosta_core.readers.formats.markup import document_of
from mosta_core.readers.head import read_head
from mosta_core.readers.own_files import is_report

SUFFIXES = (".html", ".htm", ".xhtml", ".xml", ".fmx", ".pdf", ".docx", ".txt", ".md")
_FORMEX = re.compile(r"<(?:JUDGMENT|ORDER|CONCLUSION|OPINION|RULING|SUMMARY\.JUDGMENT|CJT)[\s>.]")


def _parse(content: bytes, name: str) -> Document:
    """The content decides the format: downloads often have a wrong extension, or none."""
    limits.check_size(len(content), limits.DOCUMENT)
    with explaining_faults():
        if content.startswith(b"%PDF"):
            from mosta_core.readers.formats import pdf

            return pdf.parse(content)
        if content.startswith(b"PK\x03\x04"):
            from mosta_core.readers.formats import word

            return word.parse(content)
        text = decode(content)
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
        body, notes = footnotes.typed([("", line) for line in text.split("\n")])
        return document_of(body, notes) if notes else Document(text)


def _with_text(content: bytes, name: str) -> Document:
    document = _parse(content, name) if content else Document("")
    if not document.text or document.text.isspace():
        raise MostaError("it has no text")
    return document


def read_document(content: bytes, name: str) -> Entry:
    """Raises MostaError, whose message says why, if the file holds no judgment."""
    document, path = _with_text(content, name), PurePosixPath(name)
    if is_report(document.text):
        raise MostaError("it is one of MOSTA's reports, not a judgment")
    named, shown = identifiers.find_celex(path.name), document.fields.get("id", "")
    # Only the name may tell a summary (_SUM) or a second decision in a case ((01)) from the first.
    document.fields["id"] = named if named.startswith(shown) else shown
    ecli = document.fields["ecli"] = document.fields.get("ecli") or identifiers.find_ecli(path.name)
    return complete(document, name, ecli or path.stem)


def read_draft(path: str | PathLike[str]) -> Judgment:
    """Any one document, with its paragraphs and footnotes. Its text is what `mosta read` prints."""
    file = Path(path)
    try:
        with file.open("rb") as stream:
            return draft_of(stream.read(limits.DOCUMENT + 1), file.name)
    except OSError as error:
        raise MostaError(f"{file} cannot be read: {error.strerror}.") from error


def draft_of(content: bytes, name: str) -> Judgment:
    try:
        document = _with_text(content, name)
    except MostaError as error:
        raise MostaError(f"{name} cannot be read: {error}.") from error
    text, language = document.text, detect(document.text) or "en"
    markup = None if document.lines is None else structure.outline(text, document.lines)
    head = read_head(text, language).fields
    return Judgment(Path(name).stem, text, language=language, source=name, markup=markup, **head)


def read_text(path: str | PathLike[str]) -> str:
    """The text of one draft, brief or judgment."""
    return read_draft(path).text


def text_of(content: bytes, name: str) -> str:
    return draft_of(content, name).text
