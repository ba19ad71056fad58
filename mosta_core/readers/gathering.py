"""Entries from many files become one corpus, and a report of what did not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

from mosta_core.corpus.corpus import METADATA, Corpus, Note
from mosta_core.corpus.identifiers import is_celex
from mosta_core.corpus.identity import TRANSLATION, is_copy, spare_id
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.entries import SUMMARY_ONLY, Entry
from mosta_core.storage.corpus import packed

SHOWN = 5


def _by_merit(group: list[Entry], languages: Counter[str]) -> Callable[[Entry], tuple[int, ...]]:
    """Of the files under one CELEX number, the whole decision in the main language comes first."""
    longest = max(len(entry.judgment.text) for entry in group)

    def key(entry: Entry) -> tuple[int, ...]:
        each = entry.judgment
        is_short = len(each.text) * TRANSLATION < longest
        return each.date is None, bool(entry.warning), is_short, -languages[each.language]

    return key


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
        return packed(Corpus.of(self._kept.values(), self._subjects, self.report))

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
        taken = set(copies)
        for group in copies.values():
            if len(group) > 1 and is_celex(group[0].judgment.id):
                group.sort(key=_by_merit(group, languages))
            self._keep(group[0])
            kept = [group[0].judgment]
            for entry in group[1:]:
                self._add_repeat(kept, entry, taken)

    def _keep(self, entry: Entry) -> None:
        self._kept[entry.judgment.id] = entry.judgment
        self._subjects[entry.judgment.id] += entry.subjects
        if entry.warning:
            self._note("warning", entry.judgment, entry.warning)

    def _add_repeat(self, kept: list[Judgment], entry: Entry, taken: set[str]) -> None:
        """An entry whose id is that of `kept[0]` is a copy of one of `kept`, or joins them."""
        first, other = kept[0], entry.judgment
        is_summary = entry.warning == SUMMARY_ONLY and is_celex(other.id)
        for held in kept:
            if is_summary or is_copy(other, held):
                self._fill(held.id, entry)
                differs = "" if other.text == held.text else ", whose text differs"
                reason = f"its id {other.id} is repeated: it is a second copy of {held.source}"
                self._note("skipped", other, reason + differs)
                return
        taken.add(id_ := spare_id(other.id, taken))
        own = replace(other, id=id_)
        if is_celex(other.id) and other.date is None:
            # Only its name tied it to the case, as with notes that are filed beside a judgment.
            own = replace(own, case_numbers=(), court="", ecli="")
        kept.append(own)
        self._keep(entry._replace(judgment=own))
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
