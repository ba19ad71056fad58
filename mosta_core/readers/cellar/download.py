"""Download a listing's texts. Each is saved as it arrives, and is never fetched twice."""

import datetime
import threading
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from multiprocessing.pool import ThreadPool
from pathlib import Path

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.cellar.catalogue import Facts, Listing, facts, listing
from mosta_core.readers.cellar.client import Client, NoAnswer
from mosta_core.readers.cellar.selection import Selection
from mosta_core.readers.documents import read_document
from mosta_core.readers.entries import Entry
from mosta_core.readers.gathering import Reading
from mosta_core.readers.titles import from_title
from mosta_core.runtime import progress
from mosta_core.storage.files import replace_file

AT_ONCE = 4
# After this many judgments in a row without a usable answer, Cellar is left alone.
MOST_FAILURES = 12
AGAIN = "the same download will try it again"


def _read(content: bytes, celex: str) -> Entry:
    # Read as HTML, an error message in plain text cannot pass for a judgment.
    entry = read_document(content, f"{celex}.html")
    return entry._replace(judgment=replace(entry.judgment, id=celex, source=celex))


class _Texts:
    """The judgments of one endpoint in one language: from disk, or else from Cellar."""

    def __init__(self, client: Client, language: str, home: Path, stop: threading.Event) -> None:
        self._client, self._language, self._stop = client, language, stop
        self._failures = 0
        # A text from another endpoint must never pass for Cellar's.
        source = blake2b(client.endpoint.encode(), digest_size=6).hexdigest()
        self._folder = home / "downloads" / source / language
        self._folder.mkdir(parents=True, exist_ok=True)

    def get(self, celex: str) -> Entry | Note:
        path = self._folder / f"{celex}.html"
        with suppress(FileNotFoundError, MostaError):
            return _read(path.read_bytes(), celex)
        if self._stop.is_set():
            return Note("skipped", celex, f"the download was stopped; {AGAIN}")
        if self._failures >= MOST_FAILURES:
            return Note("skipped", celex, f"Cellar had stopped answering; {AGAIN}")
        try:
            entry, content = self._fetch(celex)
        except NoAnswer as error:
            self._failures += 1
            return Note("skipped", celex, f"{error}; {AGAIN}")
        except MostaError as error:
            return Note("skipped", celex, str(error))
        self._failures = 0
        replace_file(path, content)
        return entry

    def _fetch(self, celex: str) -> tuple[Entry, bytes]:
        if not (streams := self._client.streams(celex, self._language)):
            raise MostaError(self._absence(celex))
        read, faults = [], []
        for content in streams:
            try:
                read.append((_read(content, celex), content))
            except MostaError as error:
                faults.append(error)
        if not read:
            raise faults[0]
        # The other streams are pictures, annexes or a cover page.
        return max(read, key=lambda pair: len(pair[0].judgment.text))

    def _absence(self, celex: str) -> str:
        # The Court works in French, so a judgment that is published at all is published in it.
        other = "en" if self._language == "fr" else "fr"
        missing = f"Cellar has no text of it in {language_name(self._language)}"
        found = self._client.streams(celex, other)
        return f"{missing}, {'but has one' if found else 'nor'} in {language_name(other)}"


def _described(entry: Entry, known: Facts, language: str) -> Entry:
    """The catalogue's facts take the place of what was read from the page."""
    fields = from_title(known["title"][0], language) if "title" in known else {}
    if "date" in known:
        fields["date"] = datetime.date.fromisoformat(min(known["date"])[:10])
    if "ecli" in known:
        fields["ecli"] = min(known["ecli"])
    if "cited" in known:
        fields["cited_works"] = tuple(sorted(known["cited"]))
    subjects = tuple(sorted(known.get("subject", entry.subjects)))
    return entry._replace(judgment=replace(entry.judgment, **fields), subjects=subjects)


def download(
    client: Client, listed: Listing, home: Path, stop: threading.Event | None = None
) -> Reading:
    """The listed judgments, kept under `home`. The report names each one that was not got.

    Once `stop` is set, only texts that are saved already are read.
    """
    numbers, language = listed.numbers, listed.selection.language
    known = facts(client, numbers, language)
    texts = _Texts(client, language, home, stop or threading.Event())
    found: list[Entry | Note] = []
    firsts: dict[str, str] = {}
    with ThreadPool(AT_ONCE) as pool:
        for celex, got in zip(numbers, pool.imap(texts.get, numbers), strict=True):
            progress.report("Downloading the texts", len(found) / len(numbers))
            if isinstance(got, Entry):
                got = _described(got, known.get(celex, {}), language)
                # Cellar can list one judgment in joined cases under each case's number.
                if (first := firsts.setdefault(got.judgment.ecli or celex, celex)) != celex:
                    got = Note("skipped", celex, f"it is the same judgment as {first}")
            found.append(got)
    return Reading(found)


def fetch(selection: Selection, home: Path, endpoint: str | None = None) -> Corpus:
    """List and download in one step. If no judgment is got, the error gives the reasons."""
    with Client(endpoint) as client:
        return download(client, listing(client, selection), home).corpus()
