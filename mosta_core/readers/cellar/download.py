"""Download a listing's texts. A saved text is never fetched twice."""

import datetime
import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from pathlib import Path

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.cellar.catalogue import Facts, Listing, facts, listing
from mosta_core.readers.cellar.client import AT_ONCE, Client, Halted, NoAnswer
from mosta_core.readers.cellar.selection import Selection, source_of
from mosta_core.readers.cellar.texts import NoText, Texts, with_warning
from mosta_core.readers.entries import Entry
from mosta_core.readers.gathering import Reading
from mosta_core.readers.titles import from_title

# After this many judgments in a row without a usable answer, a round ends.
MOST_FAILURES = 12
# Seconds between rounds: the first after one that got an answer, the next after each that got none.
COOL_DOWNS = (5, 30, 60, 120)
# The rounds in which one judgment is asked for.
ROUNDS = 3
AGAIN = "the same download will try it again"
NO_FACTS = f"Cellar's catalogue gave no answer for it, so it may lack its subjects; {AGAIN}"


class OtherLanguage(MostaError):
    """The judgment has a text, but not in the language that was asked for."""


class Downloaded(Reading):
    """`pending` are the numbers for which another try may get more: a text, or its subjects.

    `in_french` have only a French text. `halted` says why the download ended early, if it did.
    """

    def __init__(
        self,
        found: Iterable[Entry | Note],
        listed: Listing,
        pending: list[str],
        in_french: list[str],
        halted: str,
    ) -> None:
        super().__init__(found)
        self.listed, self.pending, self.in_french, self.halted = listed, pending, in_french, halted
        self.arrived = sum(isinstance(each, Entry) for each in self.found)


class _Download:
    """What has become of each number so far."""

    def __init__(self, client: Client, listed: Listing, home: Path) -> None:
        self._client, self._numbers, self._selection = client, listed.numbers, listed.selection
        self._texts = Texts(client, home)
        self._streak = 0
        self.got: dict[str, Entry | MostaError] = {}
        self.known: dict[str, Facts] = {}

    def run(self) -> None:
        """Raises Halted if it ends before every judgment has had its turn."""
        language = self._selection.language
        for at, celex in enumerate(self._numbers):
            self._client.check_stop()
            if entry := self._texts.saved(celex, language):
                self._client.report("Reading the texts that are saved", at / len(self._numbers))
                self.got[celex] = entry
        for celex, known in facts(self._client, self._numbers, language):
            self.known[celex] = known
        self._fetch_all([celex for celex in self._numbers if celex not in self.got])

    def _mark(self, celex: str) -> Path:
        return self._texts.folder / f"{celex}.{self._selection.language}.failed"

    def _fetch_all(self, waiting: list[str]) -> None:
        # Judgments that always fail must not keep the others waiting, in this run or the next.
        marks = {celex: self._mark(celex) for celex in waiting}
        failed = {celex: mark.stat().st_mtime for celex, mark in marks.items() if mark.exists()}
        waiting.sort(key=lambda celex: failed.get(celex, 0))
        rounds, silent = Counter(failed.keys()), 0
        while waiting:
            asked = self._round(waiting)
            rounds.update(asked.keys())
            faults = [celex for celex in asked if isinstance(self.got[celex], NoAnswer)]
            silent = silent + 1 if len(faults) == len(asked) else 0
            waiting = [celex for celex in waiting if celex not in asked]
            waiting += [celex for celex in faults if rounds[celex] < ROUNDS]
            if waiting and silent == len(COOL_DOWNS):
                raise Halted("Cellar has stopped answering")
            if waiting:
                self._client.pause(COOL_DOWNS[silent], str(self.got[faults[-1]]))

    def _round(self, numbers: list[str]) -> dict[str, None]:
        """Ask for each, until too many in a row have failed. Returns those that were asked."""
        self._streak, total = 0, len(self._numbers)
        done = total - len(numbers)
        asked: dict[str, None] = {}
        self._client.report("Downloading the texts", done / total)
        with ThreadPool(AT_ONCE) as pool:
            for celex in filter(None, pool.imap_unordered(self._ask, numbers)):
                asked[celex] = None
                done += not isinstance(self.got[celex], NoAnswer)
                self._client.report("Downloading the texts", done / total)
        return asked

    def _ask(self, celex: str) -> str:
        if self._streak >= MOST_FAILURES:
            return ""
        try:
            self.got[celex] = self._fetch(celex)
        except Halted:
            raise
        except MostaError as error:
            self.got[celex] = error
        if isinstance(self.got[celex], NoAnswer):
            self._streak += 1
            self._mark(celex).touch()
        else:
            # An answer that was already under way does not reopen a round that has ended.
            self._streak = 0 if self._streak < MOST_FAILURES else self._streak
            self._mark(celex).unlink(missing_ok=True)
        return celex

    def _fetch(self, celex: str) -> Entry:
        try:
            return self._texts.fetch(celex, self._selection.language)
        except NoText as error:
            missing = str(error)
        # The Court works in French, so a judgment that is published at all is published in it.
        other = "en" if self._selection.language == "fr" else "fr"
        try:
            entry = self._texts.saved(celex, other) or self._texts.fetch(celex, other)
        except NoText:
            raise NoText(f"{missing}, nor in {language_name(other)}") from None
        if other == "fr" and self._selection.or_french:
            return with_warning(entry, f"{missing}, so this is the French text")
        raise OtherLanguage(f"{missing}, but has one in {language_name(other)}")


def _described(entry: Entry, known: Facts, language: str) -> Entry:
    """The catalogue's facts take the place of what was read from the page, but for its date."""
    # One number can be held under several works, of which a copy may have a shorter title.
    fields = from_title(max(known["title"], key=len), language) if "title" in known else {}
    if "parties" not in fields:
        # Such a title goes straight to the referring court.
        fields.pop("title", None)
    if "date" in known:
        fields["date"] = datetime.date.fromisoformat(min(known["date"])[:10])
    if entry.judgment.date:
        fields["date"] = entry.judgment.date
    if len(entry.judgment.case_numbers) > len(fields.get("case_numbers", ())):
        fields["case_numbers"] = entry.judgment.case_numbers
    if "ecli" in known:
        fields["ecli"] = min(known["ecli"])
    if "cited" in known:
        fields["cited_works"] = tuple(sorted(set(known["cited"])))
    subjects = tuple(sorted(set(known.get("subject", entry.subjects))))
    return entry._replace(judgment=replace(entry.judgment, **fields), subjects=subjects)


def download(client: Client, listed: Listing, home: Path) -> Downloaded:
    """The listed judgments, kept under `home`. The report names each one that was not got."""
    work, halted, selection = _Download(client, listed, home), "", listed.selection
    try:
        work.run()
    except Halted as error:
        halted = str(error)
    found: list[Entry | Note] = []
    pending, in_french = [], []
    firsts: dict[str, str] = {}
    for celex in listed.numbers:
        got = work.got.get(celex) or NoAnswer(halted)
        if isinstance(got, NoAnswer):
            pending.append(celex)
            found.append(Note("skipped", celex, f"{got}; {AGAIN}"))
            continue
        if isinstance(got, MostaError):
            if isinstance(got, OtherLanguage) and selection.language != "fr":
                in_french.append(celex)
            found.append(Note("skipped", celex, str(got)))
            continue
        if celex not in work.known:
            pending.append(celex)
            got = with_warning(got, NO_FACTS)
        got = _described(got, work.known.get(celex, {}), selection.language)
        # Cellar can list one judgment in joined cases under each case's number.
        if (first := firsts.setdefault(got.judgment.ecli or celex, celex)) != celex:
            found.append(Note("skipped", celex, f"it is the same judgment as {first}"))
            continue
        if got.warning:
            found.append(Note("warning", celex, got.warning))
        judgment = replace(got.judgment, source=source_of(celex, selection))
        found.append(Entry(judgment, got.subjects))
    return Downloaded(found, listed, pending, in_french, halted)


def fetch(
    selection: Selection,
    home: Path,
    endpoint: str | None = None,
    stop: threading.Event | None = None,
) -> Corpus:
    """List and download in one step. If no judgment is got, the error gives the reasons."""
    with Client(endpoint, stop) as client:
        return download(client, listing(client, selection), home).corpus()
