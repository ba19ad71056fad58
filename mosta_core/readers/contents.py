"""What one file holds: judgments, an act, or a reason for leaving it out."""

import re
from dataclasses import dataclass, field, replace

from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.corpus import Note
from mosta_core.errors import MostaError
from mosta_core.readers import documents
from mosta_core.readers.entries import Entry
from mosta_core.readers.files import File, Found
from mosta_core.readers.formats import decoding, tables
from mosta_core.readers.formats.choice import Choice

_READ_ME = re.compile(
    r"(?:^|/)[\W\d_]*(?:(?:read[ _-]?me|lisez[ _-]?moi|liesmich|leggimi)[^/]*"
    r"|(?:licen[cs]e|copying|changelog|sources)(?:\.\w+)?)$",
    re.IGNORECASE,
)


@dataclass
class Contents:
    """`name` is empty for what was never opened as a file, such as a saved analysis's judgment.

    `encoding` is empty for Unicode, and for formats that are not text.
    """

    name: str = ""
    found: list[Entry | Note] = field(default_factory=list)
    act: ActText | None = None
    encoding: str = ""
    accented_words: str = ""
    sheets: list[tables.Preview] = field(default_factory=list)

    @property
    def judgments(self) -> int:
        return sum(isinstance(each, Entry) and bool(each.judgment.text) for each in self.found)

    @property
    def is_doubtful(self) -> bool:
        """Whether it gave nothing, or its columns or encoding had to be guessed."""
        notes = [each for each in self.found if isinstance(each, Note)]
        return len(notes) == len(self.found) or any(each.kind == "warning" for each in notes)

    @property
    def is_read_me(self) -> bool:
        if self.sheets or not _READ_ME.search(self.name):
            return False
        entries = [each for each in self.found if isinstance(each, Entry)]
        return bool(entries) and not any(each.judgment.case_numbers for each in entries)


def contents_of(file: Found, choice: Choice) -> Contents:
    if isinstance(file, ActText):
        return Contents(act=file)
    if not isinstance(file, File):
        return Contents(found=[file])
    contents = Contents(file.name)
    try:
        _read(file, choice, contents)
    except MostaError as error:
        contents.found.append(Note("skipped", file.name, str(error)))
    return contents


def _read(file: File, choice: Choice, contents: Contents) -> None:
    name, content = file
    encoding = documents.encoding_of(content, choice.encoding)
    if encoding not in ("", *decoding.UNICODE):
        contents.encoding = encoding
        contents.accented_words = decoding.accented_words(content, encoding)
    if tables.is_table(name, content):
        table = tables.read_table(content, name, replace(choice, encoding=encoding))
        contents.found, contents.sheets = table
    elif isinstance(found := documents.read_file(content, name, encoding), ActText):
        reason = (
            f"it is an act ({found.celex}): an analysis keeps its text, but does not cluster it"
        )
        contents.act, contents.found = found, [Note("skipped", name, reason)]
    else:
        contents.found = found
    if contents.encoding and not choice.encoding:
        contents.found.append(Note("warning", name, decoding.guess_warning(content, encoding)))
