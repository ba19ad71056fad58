"""Entries from many files become one corpus, and a report of what did not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Literal

from mosta_core.corpus.corpus import METADATA, Corpus, Note
from mosta_core.corpus.entries import Entry
from mosta_core.corpus.identifiers import is_celex
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError

SHOWN = 5


class Reading:
    """`without_text` has the CELEX numbers that a search export lists and no file supplies."""

    def __init__(self, found: Iterable[Entry | Note]) -> None:
        self.found = list(found)
        self.report: list[Note] = []
        self.without_text: list[str] = []
        self._kept: dict[str, Judgment] = {}
        self._subjects: dict[str, list[str]] = defaultdict(list)
        texts: list[Entry] = []
        listed: list[Entry] = []
        for each in self.found:
            if isinstance(each, Note):
                self.report.append(each)
            else:
                (texts if each.judgment.text else listed).append(each)
        self._choose(texts)
        self._join(listed)
        self._point_out_strangers()
        self._point_out_languages()

    def corpus(self) -> Corpus:
        if not self._kept:
            raise MostaError(self._why_empty())
        return Corpus.of(self._kept.values(), self._subjects, self.report)

    def _why_empty(self) -> str:
        if self.without_text:
            return (
                f"The input lists {len(self.without_text):,} judgments but has no `text` for them,"
                " like an EUR-Lex search export. Give their texts with it, or download them on the"
                " Data page or with `mosta fetch --celex`."
            )
        reasons = [f"\n{note.source}: {note.reason}." for note in self.report]
        more = f"\n…and {len(reasons) - SHOWN:,} more." if len(reasons) > SHOWN else ""
        return "The input holds no judgments." + "".join(reasons[:SHOWN]) + more

    def _choose(self, entries: list[Entry]) -> None:
        """Of one judgment's copies, keep a sound one in the collection's main language."""
        languages = Counter(entry.judgment.language for entry in entries)
        main = max(filter(None, languages), key=languages.__getitem__, default="en")
        copies = defaultdict(list)
        for entry in entries:
            if not entry.judgment.language:
                entry = entry._replace(judgment=replace(entry.judgment, language=main))
            copies[entry.judgment.id].append(entry)
        for group in copies.values():
            if is_celex(group[0].judgment.id):
                group.sort(key=lambda e: (bool(e.warning), -languages[e.judgment.language]))
            first = group[0].judgment
            self._keep(group[0])
            spare = (id_ for n in count(2) if (id_ := f"{first.id} ({n})") not in copies)
            for entry in group[1:]:
                self._add_repeat(first, entry, spare)

    def _keep(self, entry: Entry) -> None:
        self._kept[entry.judgment.id] = entry.judgment
        self._subjects[entry.judgment.id] += entry.subjects
        if entry.warning:
            self._note("warning", entry.judgment, entry.warning)

    def _add_repeat(self, first: Judgment, entry: Entry, spare_ids: Iterator[str]) -> None:
        other = entry.judgment
        if other.text == first.text or is_celex(other.id):
            self._fill(first.id, entry)
            differs = "" if other.text == first.text else ", whose text differs"
            reason = f"its id {other.id} is repeated: it is a second copy of {first.source}"
            self._note("skipped", other, reason + differs)
            return
        id_ = next(spare_ids)
        self._keep(entry._replace(judgment=replace(other, id=id_)))
        reason = f"its id {other.id} is repeated from {first.source}, so it is kept as {id_}"
        self._note("warning", other, reason)

    def _fill(self, id_: str, entry: Entry, prefer: Iterable[str] = ()) -> None:
        kept = self._kept[id_]
        gaps = [*prefer, *(name for name in METADATA if not getattr(kept, name))]
        more = {name: value for name in gaps if (value := getattr(entry.judgment, name))}
        self._kept[id_] = replace(kept, **more)
        self._subjects[id_] += entry.subjects

    def _join(self, listed: list[Entry]) -> None:
        by_ecli = {each.ecli: each.id for each in self._kept.values() if each.ecli}
        missing: dict[str, None] = {}
        for entry in listed:
            row = entry.judgment
            id_ = row.id if row.id in self._kept else by_ecli.get(row.ecli)
            if id_ is not None:
                self._fill(id_, entry, prefer=("title", "parties") if row.parties else ())
            else:
                self._note("skipped", row, f"{row.id} has no text")
                missing[row.id] = None
        self.without_text = [id_ for id_ in missing if is_celex(id_)]

    def _point_out_strangers(self) -> None:
        """A read-me among judgments would be clustered with them."""
        strangers = [each for each in self._kept.values() if not each.case_numbers]
        if len(strangers) * 4 <= len(self._kept):
            for each in strangers:
                self._note("warning", each, "it shows no case number, and may be no judgment")

    def _point_out_languages(self) -> None:
        counts = Counter(each.language for each in self._kept.values())
        if len(counts) > 1:
            shares = ", ".join(
                f"{n:,} in {language_name(code)}" for code, n in counts.most_common()
            )
            reason = f"the languages are mixed ({shares}), so the fewer are placed less well"
            self.report.append(Note("warning", "The collection", reason))

    def _note(self, kind: Literal["skipped", "warning"], about: Judgment, reason: str) -> None:
        self.report.append(Note(kind, about.source or about.id, reason))
