"""Cases of the Union's courts, with their ECLI and the paragraphs cited."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from mosta_core.citations.citation import Citation
from mosta_core.citations.find.grammar import HYPHEN, Grammar, any_of, compiled, longest_of
from mosta_core.citations.find.pins import between
from mosta_core.corpus.identifiers import CELEX
from mosta_core.corpus.judgment import Judgment

COURT = rf"[CTF](?: ?{HYPHEN}{{1,2}} ?|(?=\d))"
# The Commission numbers State aid files alike: "C-38/03 (ex NN 5/03)".
PREFIXED = rf"{COURT}\d{{1,4}}/\d\d(?![\d/]| \(ex )"
# Until 1989 a case had no letter.
PLAIN = r"\d{1,4}/(?:5[3-9]|[6-8]\d)(?![\d/])"
SUFFIX = (
    rf"(?-i:(?:(?:{HYPHEN}| ?)(?:P ?\([RI]\)|(?:PPU|RENV|DEP|RE[CV]|AJ|RX|SA|OP|P|R|I+)\b)){{0,3}})"
)
NUMBER = compiled(
    rf"(?:(?P<court>[CTF]) ?{HYPHEN}* ?)?(?P<number>\d{{1,4}})(?:/(?P<year>\d\d))?"
    rf"|(?P<through>\b(?:to|à|a|bis)\b)"
)
# Slashes are rare, so they lead the search, and the number's beginning is sought from there.
SLASH = re.compile(r"/(?<=\d/)\d\d(?![\d/])")
BEGINNING = compiled(rf"(?:\b(?P<court>{COURT})|(?<![\w/]))\d{{1,4}}$", 0)
DIGIT = re.compile(r"\d")
ECLI = r"EU ?: ?[CTF] ?: ?\d{4} ?: ?\d+"
LONE_ECLI = re.compile(r"EU:[CTF]:\d")

LINE_END = re.compile(r"[^\S\n]*[,:]?[^\S\n]*\n")
HEAD = 30_000  # summaries can stand before the line that numbers the case
# "Opinion 1/75" has the look of a case's number.
OPINION = compiled(r"\b(?:opinions?|avis|parere|gutachten) $")


class Patterns:
    def __init__(self, grammar: Grammar) -> None:
        words = grammar.words
        joint = rf"(?: ?,)? (?:{words.conjunction}|{words.through}) | ?, ?"
        # "Joined Cases 56 and 58/64" gives the year once.
        yearless = rf"(?:\d{{1,3}}(?:{joint})){{0,20}}"
        one = rf"(?:{PREFIXED}|{yearless}{PLAIN}){SUFFIX}"
        self.numbers = compiled(rf"{one}(?:(?:{joint}){one}){{0,60}}+")
        self.word = compiled(
            rf"\b(?:{longest_of(words.cases)})\w{{0,2}}(?: (?:{words.number_sign}))? {yearless}$"
        )
        paragraphs = rf"\d{{1,4}}\b(?:(?:{joint}|{HYPHEN})\d{{1,4}}\b(?!/| (?:{words.units})\b))*+"
        self.tail = compiled(
            rf"(?: ?, ?(?:{words.unpublished}|[‘“][^’”]{{1,60}}[’”])){{0,2}}"
            rf"(?:[\s,(]{{0,40}}+(?:ECLI:)?(?P<ecli>{ECLI})|{words.report})?"
            rf"(?:[\s,)]{{0,40}}+(?:{words.case_paragraph}) ?(?P<paragraphs>{paragraphs}))?"
        )
        self.own = compiled(rf"\s*(?:{words.own_case}) ")
        self.rulings = {word.lower(): detail for word, detail in words.rulings.items()}
        self.ruling = re.compile(
            rf"(?s:.*)(?:\b(?P<word>{any_of(self.rulings)})|;|\.\s\w{{3}}|\[\d{{4}}\])"
        )
        self.other_rulings = [word[1:] for word, detail in self.rulings.items() if detail]


patterns = cache(Patterns)


@lru_cache(maxsize=2**14)
def case_paths(written: str) -> tuple[str, ...]:
    """The bare numbers in "C‑598/14 P", or in a list or range of cases."""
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
    if CELEX.match(id_ := judgment.id):
        own.add(f"{id_[5]}-{int(id_[7:11])}/{id_[3:5]}")
    found = []
    for numbers, tail in _lists(text, known):
        start, paths = numbers.start(), case_paths(numbers[0])
        if start < HEAD and not tail[0] and (own & {*paths} or _numbers_the_case(numbers, known)):
            own.update(paths)
        found += _citations(start, tail, paths, "case number", grammar)
    found += _by_ecli(text, found, grammar)
    return [each for each in found if each.path not in own and each.ecli != (judgment.ecli or None)]


def _citations(
    start: int, tail: re.Match[str], paths: tuple[str | None, ...], rule: str, grammar: Grammar
) -> list[Citation]:
    ecli = "ECLI:" + "".join(tail["ecli"].upper().split()) if tail["ecli"] else ""
    cited = _paragraphs(grammar, tail["paragraphs"]) if tail["paragraphs"] else ()
    detail = _ruling(tail.string[max(start - 160, 0) : start], patterns(grammar))
    return [
        Citation(start, tail.end(), "case", path, rule, detail, False, ecli, cited)
        for path in paths
    ]


def _ruling(before: str, known: Patterns) -> str:
    """Whether the words before a number cite an order or an Advocate General's opinion."""
    for word in known.other_rulings:
        if word in before:
            last = known.ruling.match(before.lower())
            return known.rulings.get(last["word"], "") if last else ""
    return ""


def _numbers_the_case(numbers: re.Match[str], known: Patterns) -> bool:
    """Whether this is the line "In Case C‑131/12,"."""
    text, start = numbers.string, numbers.start()
    line = text.rfind("\n", max(start - 200, 0), start) + 1
    is_opening = (line or start < 200) and known.own.match(text, line, start)
    return bool(is_opening and LINE_END.match(text, numbers.end()))


def _lists(text: str, known: Patterns) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """Each list of case numbers, and what follows it."""
    done = 0
    for slash in SLASH.finditer(text):
        at = slash.start()
        if at < done or not (first := BEGINNING.search(text, max(done, at - 9), at)):
            continue
        start, is_certain = first.start(), bool(first["court"])
        if not is_certain and (word := known.word.search(text, max(done, start - 60), start)):
            digit = DIGIT.search(text, word.start(), at)
            start, is_certain = digit.start() if digit else start, True
        if numbers := known.numbers.match(text, start):
            tail = known.tail.match(text, numbers.end())
            assert tail
            if is_certain or (tail["ecli"] and not OPINION.search(text, max(start - 12, 0), start)):
                yield numbers, tail
            done = numbers.end()


def _by_ecli(text: str, numbered: list[Citation], grammar: Grammar) -> list[Citation]:
    """An ECLI on its own means the case that the text gives it with elsewhere."""
    cases: dict[str, dict[str | None, None]] = {}
    for each in numbered:
        cases.setdefault(each.ecli, {})[each.path] = None
    read = {each.end for each in numbered}
    found = []
    for lone in LONE_ECLI.finditer(text):
        tail = patterns(grammar).tail.match(text, lone.start())
        if tail and tail["ecli"] and tail.end() not in read:
            paths = tuple(cases.get(f"ECLI:{tail['ecli']}", ()))
            rule = "ECLI" if paths else "ECLI without a number"
            found += _citations(lone.start(), tail, paths or (None,), rule, grammar)
    return found
