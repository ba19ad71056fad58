"""Decide which case each reference without a number means, and write the citations of cases."""

import re
import unicodedata
from bisect import bisect_left
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from mosta_core.citations.citation import UNEXPANDED, Citation
from mosta_core.citations.find.case_names import FREQUENT_PARTIES, VERSUS
from mosta_core.citations.find.case_patterns import patterns
from mosta_core.citations.find.cases import case_paths, numbered_cases
from mosta_core.citations.find.claims import ClaimReader, Claims
from mosta_core.citations.find.scanning import Words
from mosta_core.citations.find.short_forms import short_forms
from mosta_core.citations.resolve.notes import Notes
from mosta_core.corpus.identifiers import CELEX
from mosta_core.corpus.judgment import Judgment
from mosta_core.text.sentences import paragraph_start

# Words that one writer keeps in a name and another drops.
OPTIONAL = {"and", "others", "the", "judgment", "order", "in", "of", "et", "al", "en"}
LONG_NAME = 30
MOST_IN_AN_ARTICLE = 9  # a bare paragraph up to this number may be an article's
# The full citation that a reference means and the rule that gave it, or None and the reason.
Answer = tuple[Claims | None, str]


@lru_cache(maxsize=2**14)
def name_words(name: str) -> tuple[str, ...]:
    """The words by which names are compared, without accents or letter case."""
    plain = re.sub(r"[\u0300-\u036f.'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    words = re.findall(r"[^\W_]+", plain.replace("/", " v "))
    return tuple("v" if word == "vs" else word for word in words if word not in OPTIONAL)


def _fit(short: tuple[str, ...], full: tuple[str, ...]) -> int:
    """3 for the same name, 2 for a whole party's or the name's beginning, 1 for some words."""
    rest = iter(full)
    if not all(word in rest for word in short):
        return 0
    if short == full:
        return 3
    return 2 if short in (full[: len(short)], full[-len(short) :]) else 1


def _is_misprint(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    other = [pair for pair in zip(short, full, strict=False) if pair[0] != pair[1]]
    is_near = len(short) == len(full) and len(other) == 1
    return is_near and SequenceMatcher(None, *other[0]).ratio() > 0.88


def cite_cases(
    judgment: Judgment, words: Words, notes: Notes, provisions: list[Citation]
) -> list[Citation]:
    """The cases that a judgment cites. Its own numbers are no citations."""
    own = {path for number in judgment.case_numbers for path in case_paths(number)}
    if CELEX.match(id_ := judgment.id):
        own.add(f"{id_[5]}-{int(id_[7:11])}/{id_[3:5]}")
    reader = ClaimReader(notes.text, judgment.language, patterns(notes.grammar))
    numbered = numbered_cases(reader, own)
    found = [one for claims in numbered for one in _citations(claims, claims, "case number")]
    resolver = CaseResolver(notes, numbered, provisions)
    for claims in short_forms(reader, words, numbered):
        full, rule = resolver.resolve(claims)
        found += _citations(claims, full, rule) if rule else []
    return [each for each in found if each.path not in own and each.ecli != (judgment.ecli or None)]


def _citations(claims: Claims, full: Claims | None, rule: str) -> list[Citation]:
    is_short = full is not None and full is not claims
    document = claims.document or claims.inherited or (full.document if full else "")
    ecli = claims.ecli
    if full and not ecli and _detail(document) == _detail(full.document):
        ecli = full.ecli
    found = [
        Citation(
            claims.start,
            claims.end,
            "case",
            path,
            rule,
            _detail(document),
            False,
            ecli,
            claims.paragraphs,
            claims.name,
            claims.date,
            claims.document,
            "" if is_short else number,
            full.start if full and is_short else -1,
        )
        for path, number in (full.cases if full else ((None, ""),))
    ]
    if claims.unexpanded:
        found.append(Citation(claims.start, claims.end, "case", None, UNEXPANDED))
    return found


def _detail(document: str) -> str:
    return "" if document == "judgment" else document


class CaseResolver:
    """Takes the references without a number in order of the text."""

    def __init__(self, notes: Notes, numbered: list[Claims], provisions: list[Citation]) -> None:
        self.notes, self.numbered, self.provisions = notes, numbered, provisions
        self.starts = [each.start for each in numbered]
        self.last: tuple[Claims, Claims | None] | None = None  # with its full citation

    def resolve(self, claims: Claims) -> Answer:
        """An empty rule says that the words are no reference to a case."""
        if claims.unnamed:
            answer = self._case_before(claims)
        elif claims.ibid:
            answer = self._ibid(claims)
        elif claims.ecli and (full := self._by_ecli.get(claims.ecli)):
            answer = full, "ECLI"
        elif claims.ecli:
            named = self._by_name(claims)
            answer = named if named[0] and not named[0].ecli else (None, "ECLI without a number")
        else:
            answer = self._by_note(claims) or self._by_name(claims)
        if answer[1]:
            self.last = claims, answer[0]
        return answer

    @cached_property
    def _by_ecli(self) -> dict[str, Claims]:
        return {each.ecli: each for each in reversed(self.numbered)}

    @cached_property
    def _by_word(self) -> dict[str, list[tuple[tuple[str, ...], Claims]]]:
        """The first citation of each decision under each of its names, by the names' words."""
        index: dict[str, list[tuple[tuple[str, ...], Claims]]] = {}
        seen = set()
        for each in self.numbered:
            for words in map(name_words, filter(None, (each.name, each.alias))):
                if (key := (words, each.cases, each.document, each.ecli)) not in seen:
                    seen.add(key)
                    for word in set(words):
                        index.setdefault(word, []).append((words, each))
        return index

    def _named(self, claims: Claims) -> list[tuple[int, Claims]]:
        """The full citations whose name holds this one, each with how well it fits."""
        short = name_words(claims.name)
        if not short or ("v" not in short and FREQUENT_PARTIES.issuperset(short)):
            return []
        sharing = min((self._by_word.get(word, []) for word in short), key=len)
        named = [(fit, full) for words, full in sharing if (fit := _fit(short, words))]
        if named or len(claims.name) < LONG_NAME:
            return named
        # A long name is still known with a letter misprinted.
        alike = self._by_word.get(short[0], [])
        return [(1, full) for words, full in alike if _is_misprint(short, words)]

    def _by_name(self, claims: Claims) -> Answer:
        named = self._named(claims)
        if not named:
            return None, "name without a number" if _looks_like_a_case(claims, self.notes) else ""
        # What else the reference says rules out namesakes; the better name decides the rest.
        for keep in (
            lambda full: claims.date and full.date == claims.date,
            lambda full: _detail(full.document) == _detail(claims.document),
            lambda full: full.start < claims.start,
        ):
            named = [(fit, full) for fit, full in named if keep(full)] or named
        best = max(fit for fit, _ in named)
        chosen = [full for fit, full in named if fit == best]
        first = chosen[0]
        if not all(_is_same(first, other) for other in chosen):
            return None, "ambiguous name"
        if claims.date and first.date not in ("", claims.date):
            return None, "name without a number"
        return first, "case name"

    def _by_note(self, claims: Claims) -> Answer | None:
        """A name is trusted before a note's number, which goes stale when notes are added."""
        span = claims.note and self.notes.span(claims.note, claims.start)
        if not span:
            return None
        cited = self.numbered[bisect_left(self.starts, span[0]) : bisect_left(self.starts, span[1])]
        named = self._named(claims)
        chosen = [each for each in cited if any(_is_same(each, full) for _, full in named)]
        if len(chosen) > 1:
            chosen = [e for e in chosen if _detail(e.document) == _detail(claims.document)]
        if not named and len(cited) == 1 and self.notes.cites_only(span, cited[0]):
            chosen = cited
        return (chosen[0], "note") if len(chosen) == 1 else None

    def _before(self, claims: Claims) -> tuple[Claims, Claims | None] | None:
        """The last reference to a case, and its full citation."""
        index = bisect_left(self.starts, claims.start)
        if index and (not self.last or self.last[0].start < self.starts[index - 1]):
            return self.numbered[index - 1], self.numbered[index - 1]
        return self.last

    def _case_before(self, claims: Claims) -> Answer:
        """ "(at [81])" and "of that judgment" mean the only decision that a paragraph speaks of."""
        text, before = self.notes.text, self._before(claims)
        opening = paragraph_start(text, claims.start)
        if not before or not before[1] or before[0].start < opening:
            return None, ""
        last, full = before[0], before[1]
        cited = self.numbered[
            bisect_left(self.starts, opening) : bisect_left(self.starts, claims.start)
        ]
        is_alone = all(_is_same(each, full) for each in cited)
        grammar = self.notes.grammar
        if not is_alone or grammar.other_decision.search(text, opening, last.start):
            return None, ""
        if grammar.other_decision.search(text, last.end, claims.start):
            return None, ""
        if not claims.document and claims.paragraphs[0] <= MOST_IN_AN_ARTICLE:
            return None, ""
        claims.inherited = last.document or last.inherited
        if claims.document and _detail(claims.document) != _detail(
            claims.inherited or full.document
        ):
            return None, ""
        return (full, "case before") if self.notes.follows(last.end, claims.start) else (None, "")

    def _ibid(self, claims: Claims) -> Answer:
        before = self._before(claims)
        if self.notes.points_at_a_provision(claims.end):
            return None, ""
        unknown = None, "no antecedent" if claims.paragraphs else ""
        if not before or not self.notes.follows(before[0].end, claims.start):
            return unknown
        index = bisect_left(self.provisions, before[0].end, key=lambda each: each.start)
        between = [each for each in self.provisions[index : index + 1] if each.start < claims.start]
        if between and not self.notes.is_in_prose(claims.start):
            return unknown
        if not claims.paragraphs and not claims.document:
            claims.paragraphs = before[0].paragraphs
        claims.inherited = before[0].document or before[0].inherited
        return (before[1], "ibid") if before[1] else unknown


def _is_same(one: Claims, other: Claims) -> bool:
    is_one_case = not dict(one.cases).keys().isdisjoint(dict(other.cases))
    return is_one_case and (one.ecli == other.ecli or not (one.ecli and other.ecli))


def _looks_like_a_case(claims: Claims, notes: Notes) -> bool:
    """Whether an unknown name is worth reporting: a book or a contract has paragraphs too."""
    if not claims.name:
        return False
    if claims.reported:
        return "ECR" in notes.text[claims.start : claims.end]
    if claims.document or VERSUS.search(claims.name):
        return True
    if FREQUENT_PARTIES.issuperset(name_words(claims.name)) or not claims.paragraphs:
        return False
    is_case = claims.is_set_off and not notes.grammar.foreign.search(claims.name)
    return is_case and notes.is_set_apart(claims)
