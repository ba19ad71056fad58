"""What a reference points at inside its instrument: "Article 5(1) and (3)" is two pins."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from mosta_core.citations.citation import UNEXPANDED
from mosta_core.citations.find.grammar import LATIN, Grammar
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.languages.english import ENGLISH

LONGEST_RANGE = 100
MOST_LEVELS = 4
TENS, ONES = ("", "x", "xx", "xxx"), ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMANS = [ten + one for ten in TENS for one in ONES][1:]
SUFFIXES = dict(zip(LATIN.split("|"), ascii_lowercase, strict=False))
NUMBERED = re.compile(rf"(\d+)\W*(?:(?i:({LATIN})|er)|([a-z]*)([A-Z]*))")
SHORTHAND = re.compile(r"(?<=\d)(?:\s+([a-eg-z])\b(?![.)]))?(?:\s+([IVX]{1,4})\b(\s+\d\b)?)?")


class Pin(NamedTuple):
    """`below` is the end of a path, as "/5/1"; it is empty for a recital or an annex."""

    below: str
    detail: str = ""
    article: str = ""


WHOLE = (Pin(""),)
# Stands for what lies inside a range that was not expanded.
GAP = Pin("", UNEXPANDED)


def between(first: str, last: str) -> list[str]:
    """What a range holds besides its ends. One that is too long to be meant holds nothing."""
    if first.isdecimal() and last.isdecimal():
        inner = range(int(first) + 1, int(last))
        return list(map(str, inner)) if len(inner) < LONGEST_RANGE else []
    if first in ROMANS and last in ROMANS:
        return ROMANS[ROMANS.index(first) + 1 : ROMANS.index(last)]
    stem = last[:-1]
    if last[-1] in ascii_lowercase and stem in (first, first[:-1]):
        after = first[len(stem) :]
        return [stem + letter for letter in ascii_lowercase if after < letter < last[-1]]
    return []


def in_full(first: str, last: str) -> str:
    """The end of a shortened range: 102 for "101–02", 36 for "34–6"."""
    if first.isdecimal() and last.isdecimal() and len(last) < len(first):
        longer = first[: -len(last)] + last
        return longer if int(longer) > int(first) else last
    return last


def is_unexpanded(first: str, last: str) -> bool:
    """Whether a range of numbers runs backwards, or is too long to be meant."""
    return (
        first.isdecimal() and last.isdecimal() and not 0 < int(last) - int(first) <= LONGEST_RANGE
    )


@dataclass
class _Reader:
    """Reads a list token by token. Each level is held with its sort, so that in "7(1)(b) and (2)"
    the "(2)" takes the place of the last level of its own sort."""

    grammar: Grammar
    capitals: bool
    pins: list[Pin] = field(default_factory=list)
    levels: list[tuple[str, str]] = field(default_factory=list)
    details: list[tuple[int, str]] = field(default_factory=list)  # each after so many levels
    ordinals: list[str] = field(default_factory=list)
    joint: str = ""  # what has come since the last item
    word: tuple[str, str] | None = None  # the word that introduced the last number, and its sort
    awaited: bool = False  # whether that word still lacks its number
    many: bool = False  # whether the word for articles was plural
    ended: bool = False  # whether "and" or "to" has ended a list of levels

    def read(self, text: str) -> list[Pin]:
        tokens = [(each.lastgroup or "", each[0]) for each in self.grammar.token.finditer(text)]
        for index, (sort, token) in enumerate(tokens):
            if sort in ("joint", "through"):
                self.joint += "…" if sort == "through" else token
            elif sort in ("value", "bracket") or (sort == "following" and self.awaited):
                ahead = [each for each, word in tokens[index + 1 : index + 3] if word != ","]
                self._value(sort, token, ahead[0] if ahead else "")
            else:
                self._word(sort, token)
        self._close()
        return self.pins

    def _word(self, sort: str, token: str) -> None:
        if sort == "article":
            self.many = bool(self.grammar.plural.match(token))
        elif sort == "following":
            self._detail("et seq.")
        elif sort == "ordinal":
            self.ordinals.append(ENGLISH.ordinals[ordinal_rank(self.grammar, token)].split("|")[0])
        elif self.ordinals and sort != "other":
            label = _detail_label(self.grammar, token)
            self._detail(f"{' and '.join(self.ordinals)} {label}")
            self.ordinals, self.joint, self.word = [], "", None
        elif sort != "other":
            self.word, self.awaited = (token, sort), True

    def _detail(self, detail: str) -> None:
        self.details.append((len(self.levels), detail))

    def _value(self, sort: str, token: str, ahead: str) -> None:
        label = token.strip("()[]. \t\n\xa0").lower()
        if self.word and (self.awaited or (sort == "value" and self._stays_below(ahead))):
            is_part = token.isupper() and token.isalpha() and not self.capitals  # "parte B"
            self.ended = not self.awaited and self.joint != ","
            token, sort = self.word
            sort = "digit" if sort == "letter" and label[0].isdigit() else sort
            sort = "capital" if is_part else sort
            if sort == "detail":
                self._detail(f"{_detail_label(self.grammar, token)} {label}")
            else:
                # In "Article 5, point 1" the comma opens no new item.
                fresh = self.awaited and not self.joint.strip(",")
                fresh = fresh and all(sort != held for held, _ in self.levels)
                self._level(sort, "".join(label.split()), replace=not fresh)
        elif self.levels and (sort == "bracket" or not label[0].isdigit()):
            sort = self._sort(token, label)
            # In "(b) (d)" a comma is missing: a letter never stands under a letter.
            is_beside = sort == "letter" == self.levels[-1][0] and len(label) == 1
            self._level(sort, label, replace=bool(self.joint) or is_beside)
        elif parts := NUMBERED.search(token):
            self._article(parts)
        self.joint, self.awaited = "", False

    def _stays_below(self, ahead: str) -> bool:
        """Whether the 2 of "paragraph 1 and 2" is a paragraph, or else an article."""
        if ahead == "paragraph":
            return False
        is_plural = self.word and self.grammar.plural.match(self.word[0])
        return bool(is_plural and not self.ended) or not self.many or "," not in self.joint

    def _sort(self, token: str, label: str) -> str:
        if label[0].isdigit():
            return "digit"
        if token.isupper() and not self.capitals:
            return "capital"
        wanted = "roman" if self.joint else "letter"
        roman = label in ROMANS and (len(label) > 1 or any(wanted == s for s, _ in self.levels))
        return "roman" if roman else "letter"

    def _article(self, parts: re.Match[str]) -> None:
        number, latin, small, capital = parts.groups("")
        if self.capitals:
            small, capital = small + capital.lower(), ""
        if "…" in self.joint and self.levels:
            number = in_full(self.levels[0][1], number)
        self._replace(0, "article", f"{int(number)}{SUFFIXES.get(latin.lower(), small)}")
        self.levels += [("capital", capital.lower())] if capital else []
        self.word = None

    def _level(self, sort: str, label: str, replace: bool) -> None:
        if not replace:
            self.levels.append((sort, label))
            return
        below = list(enumerate(self.levels))[1:]
        same = [depth for depth, (held, _) in below if held == sort]
        alike = [depth for depth, (_, held) in below if held[0].isdigit() == label[0].isdigit()]
        if sort == "paragraph":
            same = [1]
        if same or alike or self.joint != ",":
            self._replace((same or alike or [len(self.levels)])[-1], sort, label)
        else:
            self.levels.append((sort, label))

    def _replace(self, depth: int, sort: str, label: str) -> None:
        self._close()
        kept, dropped = self.levels[:depth], self.levels[depth:]
        self.details = [each for each in self.details if dropped and 0 < each[0] <= depth]
        if "…" in self.joint and dropped:
            for inner in between(dropped[0][1], label):
                self.levels = [*kept, (sort, inner)]
                self._close()
            if is_unexpanded(dropped[0][1], label):
                self.pins.append(GAP)
        self.levels = [*kept, (sort, label)]

    def _close(self) -> None:
        if self.levels:
            below = "".join(f"/{label}" for _, label in self.levels[: MOST_LEVELS + 1])
            detail = ", ".join(detail for _, detail in self.details)
            self.pins.append(Pin(below, detail, self.levels[0][1]))


@lru_cache(maxsize=1024)
def ordinal_rank(grammar: Grammar, word: str) -> int:
    """From 0 for "first"; -1 for "last", which ends each language's ordinals."""
    if word[0].isdecimal():
        return int(word[0]) - 1
    ordinals = grammar.words.ordinals[:-1]
    return next((i for i, each in enumerate(ordinals) if compiled(each).fullmatch(word)), -1)


@lru_cache(maxsize=1024)
def _detail_label(grammar: Grammar, word: str) -> str:
    labels = grammar.words.details.items()
    return next((label for label, each in labels if compiled(each).fullmatch(word)), "paragraph")


@lru_cache(maxsize=2**15)
def article_pins(grammar: Grammar, written: str, lead: str = "") -> tuple[Pin, ...]:
    """`lead` is what stands before the article, as "point (b) of the first subparagraph of"."""
    steps = reversed(grammar.lead_step.findall(lead))
    head = grammar.token.match(written)
    capitals = bool(head and head[0].isupper())
    if grammar.words.shorthand:
        written = SHORTHAND.sub(_longhand, written)
    pins = _Reader(grammar, capitals).read(written)
    if lead and pins:
        # The lead belongs to the first article of a list.
        levels = [("given", label) for label in pins[0].below.split("/")[1:]]
        pins[:1] = _Reader(grammar, capitals, levels=levels).read(" ".join(steps))
    return tuple(dict.fromkeys(pins))


def _longhand(short: re.Match[str]) -> str:
    letter, roman, sentence = short.groups("")
    paragraph = f" Abs. {ROMANS.index(roman.lower()) + 1}" if roman.lower() in ROMANS else ""
    return letter + paragraph + (f" Satz {sentence}" if sentence else "")


@lru_cache(maxsize=2**12)
def division_pins(grammar: Grammar, division: str, written: str) -> tuple[Pin, ...]:
    """The recitals, annexes, titles or chapters with the labels in `written`."""
    labels: list[str] = []
    gaps: tuple[Pin, ...] = ()
    through = False
    for token in grammar.label.finditer(written):
        if not token["through"]:
            label = token[0]
            if token["ordinal"]:
                label = str(ordinal_rank(grammar, label) + 1 or "last")
            if through and labels:
                label = in_full(labels[-1], label)
                gaps = (GAP,) if is_unexpanded(labels[-1], label) else gaps
                labels += [each.upper() for each in between(labels[-1].lower(), label.lower())]
            labels.append(label)
        through = bool(token["through"])
    return tuple(Pin("", f"{division} {label}".strip()) for label in labels or [""]) + gaps


def inside_annex(pins: tuple[Pin, ...], division: Pin) -> tuple[Pin, ...]:
    """An annex numbers its articles afresh, so they are details. A chapter does not."""
    if not division.detail.startswith("Annex"):
        return pins
    return tuple(
        Pin("", f"{division.detail}, {f'Article {article}' if article else detail}")
        for _, detail, article in pins
    )
