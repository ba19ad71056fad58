"""Which claims are about one decision. A case can have several, and any one fact can be wrong."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import IntEnum

from mosta_core.citations.resolve.cases import name_words
from mosta_core.explore.register.claims import Claim


class Match(IntEnum):
    """Why a claim is taken to be about a decision, from the weakest reason to the strongest."""

    NONE = 0
    CASE_ONLY = 1
    MISPRINT = 2
    NUMBER = 3
    DATE = 4
    ECLI = 5


@dataclass
class Record:
    """All that is said of one decision. `known` has each fact as its best witness gives it.

    `own` is the decision's own claim, if it is held. `cited` counts the judgments behind each.
    """

    known: Claim
    own: Claim | None = None
    paths: set[str] = field(default_factory=set)
    cited: Counter[Claim] = field(default_factory=Counter)


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _match(record: Record, claim: Claim) -> Match:
    known = record.known
    same_ecli = bool(claim.ecli) and claim.ecli == known.ecli
    if record.paths.isdisjoint(claim.paths):
        # Neighbouring ECLIs are of one day, so only the name shows that the number is wrong.
        named = claim.name and name_words(claim.name) in {
            name_words(each.name) for each in (known, *record.cited)
        }
        is_misprint = same_ecli and named and not _differ(claim.date, known.date)
        return Match.MISPRINT if is_misprint else Match.NONE
    if same_ecli:
        return Match.ECLI
    if _differ(claim.kind, known.kind):
        return Match.NONE
    other_ecli = _differ(claim.ecli, known.ecli)
    if claim.date and claim.date == known.date:
        # A case may have two orders on one day, but never two judgments.
        return Match.NONE if other_ecli and known.kind == "order" else Match.DATE
    if other_ecli or claim.stage != known.stage or _differ(claim.year, known.year):
        return Match.NONE
    kinds = {claim.kind or "judgment", known.kind or "judgment"}
    if _differ(claim.date, known.date):
        return Match.MISPRINT if kinds == {"judgment"} else Match.NONE
    if len(kinds) == 1:
        return Match.NUMBER
    is_bare = not (claim.kind or claim.name or claim.ecli)
    return Match.CASE_ONLY if is_bare and known.kind == "order" else Match.NONE


class Records:
    """The held decisions come first, in the order of their rows."""

    def __init__(self, held: list[Claim]) -> None:
        self.all: list[Record] = []
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for claim in held:
            self.all.append(Record(claim, own=claim))
            self._learn(len(self.all) - 1, claim)

    def find(self, claim: Claim) -> int:
        """The record that a claim is about, or -1. Of equals, the held or best attested."""
        near = sorted(
            {at for key in (*claim.paths, claim.ecli) for at in self._by_key.get(key, ())}
        )
        matches = [_match(self.all[at], claim) for at in near]
        return near[matches.index(max(matches))] if any(matches) else -1

    def add(self, claim: Claim, witnesses: int) -> int:
        """Add the best attested claims first. Returns the record's index."""
        if (index := self.find(claim)) < 0:
            index = len(self.all)
            self.all.append(Record(claim))
        record = self.all[index]
        record.cited[claim] += witnesses
        # Neither a misprinted number nor a bare list of cases says which cases were joined.
        is_full = claim.date or claim.ecli or claim.name
        if not record.paths or (is_full and not record.paths.isdisjoint(claim.paths)):
            self._learn(index, claim)
        return index

    def _learn(self, index: int, claim: Claim) -> None:
        record = self.all[index]
        record.known = Claim._make(old or new for old, new in zip(record.known, claim, strict=True))
        record.paths.update(claim.paths)
        for key in filter(None, (*claim.paths, claim.ecli)):
            if index not in self._by_key[key]:
                self._by_key[key].append(index)
