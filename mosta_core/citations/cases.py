"""Cases of the Union's courts, with their ECLI and the paragraphs cited."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from mosta_core.citations.citation import Citation
from mosta_core.citations.grammar import HYPHEN, Grammar, any_of, compiled, spellings
from mosta_core.citations.pins import between
from mosta_core.corpus.judgment import Judgment

PREFIXED = rf"[CTF] ?{HYPHEN}{{1,2}} ?\d{{1,4}}/\d\d(?![\d/])"
# Until 1989 a case had no letter.
PLAIN = r"\d{1,3}/(?:5[3-9]|[6-8]\d)(?![\d/])"
SUFFIX = rf"(?-i:(?:(?: |{HYPHEN})(?:P\(R\)|P\(I\)|PPU|RENV|DEP|REV|RX|SA|OP|P|R|I+)\b\)??){{0,3}})"
NUMBER = compiled(
    rf"(?:(?P<court>[CTF]) ?{HYPHEN}+ ?)?(?P<number>\d+)(?:/(?P<year>\d\d))?"
    rf"|(?P<through>\b(?:to|à|a|bis)\b)"
)
ECLI = r"EU ?: ?[CTF] ?: ?\d{4} ?: ?\d+"
CELEX = re.compile(r"6\d\d(\d\d)([CTF])[A-Z](\d{4})")
SLASH = re.compile(r"/\d\d(?![\d/])")
HEAD = 30_000  # summaries can stand before the line that numbers the case


class Patterns:
    def __init__(self, grammar: Grammar) -> None:
        words = grammar.words
        joint = rf"(?: ?,)? (?:{words.conjunction}|{words.through}) | ?, ?"
        word = rf"(?:{any_of(words.cases)})\w*(?: (?:{words.number_sign}))? "
        # "Joined Cases 56 and 58/64" gives the year once.
        plain = rf"(?:\d{{1,3}}(?:{joint})){{0,20}}{PLAIN}"
        one = rf"(?:{PREFIXED}|{plain}){SUFFIX}"
        self.numbers = compiled(rf"{one}(?:(?:{joint}){one}){{0,60}}+")
        self.word = compiled(rf"{word}(?:\d{{1,3}}(?:{joint})){{0,20}}$")
        self.digits = re.compile(r"\d")
        self.words = {each for stem in words.cases for each in spellings(stem.lower())}
        report = rf"(?:[^;\[\]/]{{0,150}}+\[\d{{4}}\] ECR(?:{HYPHEN}SC)? (?:I+\W(?:A\W)?)?\d+)"
        paragraphs = rf"\d{{1,4}}\b(?:(?:{joint}|{HYPHEN})\d{{1,4}}\b(?!/| (?:{words.units})\b))*+"
        self.tail = compiled(
            rf"{report}?(?: ?, ?(?:{words.unpublished}|[‘“][^’”]{{1,60}}[’”]))?"
            rf"(?:[\s,(]*+(?:ECLI:)?(?P<ecli>{ECLI}))?"
            rf"(?:[\s,)]*+(?:{words.case_paragraph}) ?(?P<paragraphs>{paragraphs}))?"
        )
        self.own = compiled(rf"\s*(?:{words.own_case}) ?")


patterns = cache(Patterns)
LETTER = compiled(rf"\b[CTF] ?{HYPHEN}{{1,2}} ?\d{{1,4}}$", 0)
DIGITS = re.compile(r"(?<![\w/])\d{1,3}$")


@lru_cache(maxsize=2**14)
def case_paths(written: str) -> tuple[str, ...]:
    """The cases in a list or range of numbers."""
    paths: list[str] = []
    numbers: list[str] = []
    last, through = "", False
    for token in NUMBER.finditer(written):
        if token["number"]:
            number = str(int(token["number"]))
            same_year = numbers or (paths and paths[-1][-2:] == token["year"])
            numbers += [*(between(last, number) if through and same_year else []), number]
            last = number
            if token["year"]:
                court = (token["court"] or "C").upper()
                paths += [f"{court}-{each}/{token['year']}" for each in numbers]
                numbers = []
        through = bool(token["through"])
    return tuple(dict.fromkeys(paths))


@lru_cache(maxsize=2**12)
def _paragraphs(grammar: Grammar, written: str) -> tuple[int, ...]:
    numbers: list[str] = []
    through = False
    for token in grammar.label.finditer(written):
        if token[0].isdecimal():
            numbers += [*(between(numbers[-1], token[0]) if through else []), token[0]]
        through = bool(token["through"])
    return tuple(map(int, numbers))


def find_cases(judgment: Judgment, grammar: Grammar) -> list[Citation]:
    """The cases that a judgment cites. Its own numbers are no citations."""
    text, known = judgment.text, patterns(grammar)
    own = {path for number in judgment.case_numbers for path in case_paths(number)}
    if celex := CELEX.match(judgment.id):
        own.add(f"{celex[2]}-{int(celex[3])}/{celex[1]}")
    found = []
    introduced = False
    for numbers, tail in _lists(text, known):
        start, paths = numbers.start(), case_paths(numbers[0])
        if not introduced and start < HEAD and not tail[0]:
            line = text.rfind("\n", 0, start) + 1
            if introduced := bool(line and known.own.fullmatch(text, line, start)):
                own.update(paths)
        ecli = "ECLI:" + "".join(tail["ecli"].upper().split()) if tail["ecli"] else ""
        cited = _paragraphs(grammar, tail["paragraphs"]) if tail["paragraphs"] else ()
        found += [
            Citation(start, tail.end(), "case", path, "case number", "", False, ecli, cited)
            for path in paths
        ]
    return [each for each in found if each.path not in own]


def _lists(text: str, known: Patterns) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """Each list of case numbers, and what follows it. Slashes are rare, so they lead the search."""
    done = 0
    for slash in SLASH.finditer(text):
        at = slash.start()
        if at < done:
            continue
        earliest = max(done, at - 9)
        first = LETTER.search(text, earliest, at)
        is_certain = bool(first)
        if not first:
            if not (first := DIGITS.search(text, earliest, at)):
                continue
        start = first.start()
        if not is_certain and (word := known.word.search(text, max(done, start - 60), start)):
            is_certain = True
            digit = known.digits.search(text, word.start(), at)
            start = digit.start() if digit else start
        if numbers := known.numbers.match(text, start):
            tail = known.tail.match(text, numbers.end())
            assert tail
            if is_certain or tail["ecli"]:
                yield numbers, tail
            done = numbers.end()
