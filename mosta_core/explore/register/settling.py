"""From all that is said of each decision to one value for each fact.

The decision itself comes first, and then whatever most of the judgments that cite it agree on.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.identifiers import CELEX, COURTS, celex_of, stage_of
from mosta_core.corpus.naming import CASE_FILE, EURLEX, EURLEX_ECLI
from mosta_core.explore.register.claims import Claim, ecli_year, paths_of
from mosta_core.explore.register.decision import CITATIONS, NUMBER, OWN, Decision
from mosta_core.explore.register.matching import Record

Fact = TypeVar("Fact")
NOTHING = Claim((), "", "", "", "")
# Cases got a letter in November 1989, and those still pending got it too.
LETTERS_SINCE = "1989"
# Words that two names can share without naming one case.
COMMON_WORDS = frozenset({"v", "and", "others", "commission", "council", "the", "of", "de"})


def _votes(record: Record, fact: Callable[[Claim], Fact]) -> Counter[Fact]:
    votes: Counter[Fact] = Counter()
    for claim, witnesses in record.cited.items():
        if value := fact(claim):
            votes[value] += witnesses
    return votes


def _agreed(record: Record, fact: Callable[[Claim], Fact]) -> Fact | None:
    votes = _votes(record, fact)
    return max(votes, key=votes.__getitem__, default=None)


def _possible_ecli(record: Record, claim: Claim) -> str:
    """An ECLI holds the court's letter and the year of the decision."""
    date = (record.own or NOTHING).date or claim.date
    fits = any(claim.ecli.startswith(f"ECLI:EU:{path[0]}") for path in record.paths)
    return claim.ecli if fits and date[:4] in ("", ecli_year(claim.ecli)) else ""


def _eclis(records: Sequence[Record]) -> list[str]:
    """An ECLI that is given to two decisions goes to the one with more witnesses."""
    found = [(record.own or NOTHING).ecli for record in records]
    taken = set(found)
    offers = [
        (-witnesses, index, ecli)
        for index, record in enumerate(records)
        if not found[index]
        for ecli, witnesses in _votes(record, partial(_possible_ecli, record)).items()
    ]
    for _, index, ecli in sorted(offers):
        if not found[index] and ecli not in taken:
            found[index] = ecli
            taken.add(ecli)
    return found


def _date(record: Record, ecli: str) -> str:
    def possible(claim: Claim) -> str:
        year = ecli_year(ecli) or claim.year
        return claim.date if claim.date.startswith(year) else ""

    return _agreed(record, possible) or ""


def _numbers(record: Record) -> tuple[str, ...]:
    """Citations only complete a decision's own numbers, with joined cases or a lost suffix."""
    cited = _agreed(record, lambda each: each.numbers if each.year or each.name else ())
    if not (own := record.own):
        return cited or record.known.numbers
    ours, theirs = set(own.paths), set(paths_of(cited or ()))
    has_head = own.date or any(" " in number for number in own.numbers)
    return cited if cited and (ours < theirs or (ours == theirs and not has_head)) else own.numbers


def _lettered(number: str, year: str) -> str:
    """Case 327/82 has no letter, whoever writes one, unless it was decided after 1989."""
    bare = number.removeprefix("C-")
    if not bare[0].isdigit() or year == LETTERS_SINCE:
        return number
    lodged = celex_of(bare, order=False)[1:5]
    return bare if lodged < LETTERS_SINCE and year < LETTERS_SINCE else number


def _usual_name(record: Record, title: str) -> str:
    """Today's citations, which have an ECLI, give the name as the Court now writes it."""
    own = record.own or NOTHING
    words = set(name_words(f"{own.name} {title}")) - COMMON_WORDS

    def vouched(claim: Claim) -> str:
        # With only the number to go by, a misprint would give it another case's name.
        is_sure = claim.date or claim.ecli or not words
        return claim.name if is_sure or words.intersection(name_words(claim.name)) else ""

    votes = _votes(record, lambda each: each.ecli and each.name) or _votes(record, vouched)
    return max(votes, key=lambda name: (votes[name], len(name)), default="")


def _decision(index: int, record: Record, ecli: str, held: Any) -> Decision:
    own = record.own or NOTHING
    date = own.date or _date(record, ecli)
    numbers = _numbers(record)
    if numbers != own.numbers:
        numbers = tuple(_lettered(each, date[:4] or ecli_year(ecli)) for each in numbers)
    usual = _usual_name(record, held.title if held else "")
    kind = own.kind or _agreed(record, lambda each: each.kind)
    court = held.court if held else COURTS[paths_of(numbers)[0][0]]
    facts = {"kind": kind, "numbers": numbers, "date": date, "ecli": ecli}
    facts["name"] = usual or own.name
    sources = {
        name: OWN if value == getattr(own, name) else CITATIONS
        for name, value in facts.items()
        if value
    }
    return Decision(
        index,
        held.id if held else "",
        court,
        kind or "judgment",
        numbers,
        datetime.date.fromisoformat(date) if date else None,
        ecli,
        name=usual or own.name,
        fictional=bool(held and held.fictional),
        sources=sources | ({"court": OWN if held else NUMBER} if court else {}),
    )


def _first_celex(decision: Decision) -> str:
    """The CELEX number of the first decision of its kind in its case, or "" for another court's."""
    if CELEX.match(decision.id):
        return decision.id[:11]
    paths = paths_of(decision.numbers)
    if not paths or decision.fictional or decision.court not in COURTS.values():
        return ""
    celex = celex_of(paths[0], decision.kind == "order")
    return f"{celex[:6]}C{celex[7:]}" if decision.kind == "opinion" else celex


def _link(decision: Decision, celex: str, is_sure: bool) -> str:
    if celex and is_sure:
        return EURLEX + celex
    if ecli_year(decision.ecli):
        return EURLEX_ECLI + decision.ecli
    return CASE_FILE + paths_of(decision.numbers)[0]


def _published(group: list[Decision], first: str, held: Sequence[Any]) -> Iterator[Decision]:
    """Give CELEX numbers and links to the decisions of one kind in one case.

    EUR-Lex numbers the later ones (01), (02) and so on, which cannot be worked out from those
    that happen to be known here. They get no number, and are linked in another way.
    """
    plain = [each for each in group if not stage_of(each.number)]
    earliest = min(plain, key=lambda each: each.date or datetime.date.max, default=None)
    is_taken = any(each.id == first for each in group)
    for each in group:
        is_own = bool(CELEX.fullmatch(each.id))
        # An id may have been worked out from the head. In a file's name it is EUR-Lex's.
        is_given = is_own and (each.id != first or each.id in held[each.index].source)
        is_only = plain == [each]
        celex = each.id if is_own else first if each is earliest and not is_taken else ""
        is_sure = is_given or (is_only and (each.kind == "judgment" or not each.ecli))
        source = {"celex": OWN if is_own else NUMBER} if celex else {}
        link = _link(each, celex, is_sure)
        yield replace(each, celex=celex, link=link, sources={**each.sources, **source})


def settle(records: Sequence[Record], held: Sequence[Any]) -> list[Decision]:
    """`held` has the lines of the corpus table, which are those of the first records."""
    decisions = [
        _decision(index, record, ecli, held[index] if record.own else None)
        for index, (record, ecli) in enumerate(zip(records, _eclis(records), strict=True))
    ]
    groups = defaultdict(list)
    for each in decisions:
        groups[_first_celex(each)].append(each)
    groups.pop("", None)
    for first, group in groups.items():
        for each in _published(group, first, held):
            decisions[each.index] = each
    return decisions
