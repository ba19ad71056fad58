"""One judgment's text: where Cellar may have it, whether it is the right one, and its file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit

from mosta_core.corpus.identifiers import case_numbers, celex_of
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.cellar import queries
from mosta_core.readers.cellar.client import BRIEFLY, Client, NoAnswer
from mosta_core.readers.documents import read_document
from mosta_core.readers.entries import SUMMARY_ONLY, Entry
from mosta_core.readers.head import read_head
from mosta_core.storage.files import replace_file

# Older judgments have no XHTML, and the oldest only a PDF, whose kind must be named.
HTML = ("application/xhtml+xml, text/html", "text/html")
PDF = ("application/pdf", *(f"application/pdf;type=pdfa{kind}" for kind in ("1a", "1b", "2a")))
# The catalogue's names for the formats that are read, the best first.
LISTED_FORMATS = ("xhtml", "html", "fmx4", "pdf", "pdfa1a", "pdfa1b", "pdfa2a")
EXTRACTS = "only extracts of it are published"
# In characters: how far a judgment's own case numbers may stand from its start.
HEAD = 4000
JOINED = re.compile("joined|jointes|riunit|verbunden|acumulad", re.IGNORECASE)


class NoText(MostaError):
    """Cellar has no text of the judgment in this language."""


def with_warning(entry: Entry, warning: str) -> Entry:
    return entry._replace(warning="; ".join(filter(None, [entry.warning, warning])))


def _is_among(celex: str, cases: tuple[str, ...], are_joined: bool) -> bool:
    own, shown = f"{celex[:6]}J{celex[7:11]}", [celex_of(case, order=False) for case in cases]
    if not are_joined and len(cases) == 1:
        return own in shown
    # Not each is written in full: "C-1/14 to C-5/14", "56 and 58/64".
    return any(own[:7] == other[:7] and own <= other for other in shown)


def read_decision(content: bytes, celex: str, language: str) -> Entry:
    """Raises MostaError unless the file is a court's decision, and shows no other's number."""
    # Read as HTML, an error message in plain text cannot pass for a judgment.
    entry = read_document(content, f"{celex}.html")
    judgment, start = entry.judgment, entry.judgment.text[:HEAD]
    head = read_head(judgment.text, judgment.language or language)
    cases = head.fields.get("case_numbers", ())
    is_marked = sum(block.kind == "paragraph" for block in judgment.markup or ()) > 3
    if entry.warning == SUMMARY_ONLY:
        cases = cases or case_numbers(start)
    elif not (cases or is_marked or (head.kind and len(judgment.text) > HEAD)):
        raise MostaError(f"it has no text of a judgment: “{' '.join(start.split())[:60]}…”")
    if not (_is_among(celex, cases, bool(JOINED.search(start))) if cases else judgment.id == celex):
        raise MostaError(f"it is another decision, {cases[0] if cases else judgment.id}")
    return entry._replace(judgment=replace(judgment, id=celex, source=celex))


def listed_files(
    client: Client, celex: str, language: str, formats: tuple[str, ...] = LISTED_FORMATS
) -> Iterator[list[bytes]]:
    """The files that the catalogue lists, format by format. Some cannot be had by number."""
    rows = client.select(queries.files(celex, language), BRIEFLY)
    for name in formats:
        paths = sorted(urlsplit(row["file"]).path for row in rows if row["format"] == name)
        yield [content for path in paths for content in client.files(path)]


class Texts:
    """The judgments of one endpoint. Each is saved as it arrives."""

    def __init__(self, client: Client, home: Path) -> None:
        self._client = client
        # A text from another endpoint must never pass for Cellar's.
        source = blake2b(client.endpoint.encode(), digest_size=6).hexdigest()
        self.folder = home / "downloads" / source
        self.folder.mkdir(parents=True, exist_ok=True)

    def saved(self, celex: str, language: str) -> Entry | None:
        """A file that is not the decision, as earlier versions could save, counts as none."""
        for number in (celex, celex + queries.EXTRACT):
            for suffix in (".html", ".pdf"):
                with suppress(FileNotFoundError, MostaError):
                    content = (self.folder / language / (number + suffix)).read_bytes()
                    return _read(content, number, language)
        return None

    def fetch(self, celex: str, language: str) -> Entry:
        for number, streams in self._versions(celex, language):
            if streams:
                entry, content = _best(streams, number, language)
                suffix = ".pdf" if content.startswith(b"%PDF") else ".html"
                (self.folder / language).mkdir(exist_ok=True)
                replace_file(self.folder / language / (number + suffix), content)
                return entry
        raise NoText(f"Cellar has no text of it in {language_name(language)}")

    def _versions(self, celex: str, language: str) -> Iterator[tuple[str, list[bytes]]]:
        """Each place that may hold the text, the best first. It is asked when its turn comes."""
        for accept in HTML:
            yield celex, self._client.streams(celex, language, accept)
        for streams in listed_files(self._client, celex, language):
            yield celex, streams
        for accept in PDF:
            yield celex, self._client.streams(celex, language, accept)
        extract = celex + queries.EXTRACT
        yield extract, self._client.streams(extract, language, HTML[0])
        for streams in listed_files(self._client, extract, language):
            yield extract, streams


def _read(content: bytes, number: str, language: str) -> Entry:
    celex = number.removesuffix(queries.EXTRACT)
    entry = read_decision(content, celex, language)
    return entry if number == celex else with_warning(entry, EXTRACTS)


def _best(streams: list[bytes], number: str, language: str) -> tuple[Entry, bytes]:
    read, faults = [], []
    for content in streams:
        try:
            read.append((_read(content, number, language), content))
        except MostaError as error:
            faults.append(error)
    if read:
        # The other streams are pictures, annexes or a cover page.
        return max(read, key=lambda pair: len(pair[0].judgment.text))
    if streams[0].startswith(b"%PDF"):
        raise MostaError(f"Cellar has it only as a PDF, which cannot be used: {faults[0]}")
    # Such as a maintenance page, which will be gone later.
    raise NoAnswer(f"Cellar sent something else: {faults[0]}")
