"""From an act's lines to its provisions. Only the wording is used: old pages have no more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from mosta_core.acts.act import Act, Clause
from mosta_core.corpus.act_text import ARTICLE, ActText

_RECITAL = re.compile(r"\(?(\d{1,3})\) ")
# "1.", "(a)", "b)" and "A.", perhaps without a space after it.
_MARKER = re.compile(r"\(?(\d{1,3}[a-z]?|[a-z]{1,5}|[A-Z]) ?(\)|\.(?![\d.]|[a-z]\.)) ?")
# Old pages run the first point of a list into the words that introduce it.
_RUN_IN = re.compile(r"(?<=:) (?=1 ?\. |\(?[a1]\) |\(i\) )")
_DIVISION = re.compile(
    r"(?i:part|title|chapter|(?:sub-?)?section|titre|chapitre|kapitel|abschnitt|titolo|capo"
    r"|sezione|título|capítulo|sección) (?:[IVXLC]+|\d+|[A-Z]{3,})\b(?: [^a-z].*)?"
)
_END = re.compile(
    r"This \w+ (?:shall be binding in its entirety|is binding in its entirety)"
    r"|(?:[^\W\d]+ ){0,3}(?:Br[uüy][sx]|Luxem|Lussem|Stra[sß]|Estrasb)\w+,? .{0,30}\d{4}\.?$"
)
_CLOSERS = {"‘": "’", "“": "”", "«": "»", "„": "“”", '"': '"', "'": "'’"}
# A list of definitions also begins with a quotation mark, which it closes at once.
_DEFINED = re.compile(r".[^’”»“\"']{1,60}[’”»“\"'] \w")
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
_LETTERS = [*"abcdefghijklmnopqrstuvwxyz"]
# What may follow each label. After (z) come (aa), (ab) or (aa), (bb); Italian has no j or k.
_SEQUENCES = (
    _ROMAN,
    _LETTERS + [f"a{each}" for each in _LETTERS],
    [2 * each for each in _LETTERS],
    [each.upper() for each in _LETTERS],
    [str(number) for number in range(1, 1000)],
)
_STEPS = {pair for each in _SEQUENCES for pair in pairwise(each)} | {("i", "l")}
_FIRSTS = ("1", "a", "i", "A", "aa")
LONGEST_HEADING = 250


@dataclass
class _Level:
    first: str
    label: str
    # A paragraph is numbered "1.", and has subparagraphs; a point is numbered "(1)" or "(a)".
    is_paragraph: bool


def parse(act: ActText) -> Act:
    lines = _RUN_IN.sub("\n", act.text).split("\n")
    starts = dict(_article_starts(lines))
    first = min(starts, default=len(lines))
    last = max(starts, default=len(lines))
    end = next((at for at in range(last, len(lines)) if _END.match(lines[at])), len(lines))
    headings, articles = {}, {}
    for start, stop in zip(starts, [*list(starts)[1:], end], strict=False):
        number, body = starts[start], _without_divisions(lines[start + 1 : stop])
        if len(body) > 1 and _is_heading(body[0]) and not _marker(body[0]):
            headings[number] = body.pop(0)
        articles[number] = list(_clauses(number, body))
    return Act(act.celex, act.language, _title(lines), _recitals(lines[:first]), headings, articles)


def _title(lines: list[str]) -> str:
    """It ends where the institution speaks: "THE COUNCIL OF THE EUROPEAN UNION,"."""
    end = next((at for at, line in enumerate(lines[:8]) if line.isupper() and line[-1] == ","), 1)
    return " ".join(lines[:end])


def _recitals(preamble: list[str]) -> dict[str, str]:
    recitals: dict[str, str] = {}
    for line in preamble[:-1]:  # The last is "HAS ADOPTED THIS DIRECTIVE:".
        if (match := _RECITAL.match(line)) and int(match[1]) == len(recitals) + 1:
            recitals[match[1]] = line[match.end() :]
        elif recitals and line.isupper() and line.endswith(":"):
            break
        elif recitals:
            recitals[str(len(recitals))] += f"\n{line}"
    return recitals


def _quoted(lines: list[str]) -> list[bool]:
    """Which lines an amendment quotes. Their numbers are another act's."""
    found, closers = [], ""
    for above, line in zip(["", *lines], lines, strict=False):
        if not closers and above.endswith(":") and not _DEFINED.match(line):
            closers = _CLOSERS.get(line[:1], "")
        found.append(bool(closers))
        if line.rstrip(".;, ").endswith(tuple(closers)):
            closers = ""
    return found


def _article_starts(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The first run 1, 2, 3 with text. An amendment or an annex may have other articles."""
    matches = ((at, ARTICLE.match(line)) for at, line in enumerate(lines))
    headings = [
        (at, (match[1] or match[2] or "1").lower().replace("premier", "1").replace(" ", ""))
        for at, match in matches
        if match
    ]
    places = {number: at for at, number in headings}
    runs: list[list[tuple[int, str]]] = []
    last = 0
    for at, number in headings:
        value = int(number.rstrip("abcdefghijklmnopqrstuvwxyz"))
        # One heading that was not recognised must not end the act.
        skips_one = value == last + 2 and places.get(str(last + 1), 0) < at
        if number == "1":
            runs.append([])
        elif not runs or not (value == last + number.isdigit() or skips_one):
            continue
        runs[-1].append((at, number))
        last = value
    enacted = (run for run in runs if not _is_contents(run, lines))
    yield from next(enacted, [])


def _is_contents(run: list[tuple[int, str]], lines: list[str]) -> bool:
    between = lines[run[0][0] : run[-1][0]]
    return len(run) > 2 and sum(line.endswith(".") for line in between) < len(run) / 2


def _is_heading(line: str) -> bool:
    return len(line) < LONGEST_HEADING and not line.rstrip("’”'\")").endswith(tuple(".:;,"))


def _without_divisions(body: list[str]) -> list[str]:
    """The headings of a chapter stand above the next article, and are no part of this one."""
    end = len(body)
    while end > 1 and _is_heading(body[end - 1]):
        end -= 1
    below = (at for at in range(end, len(body)) if _DIVISION.match(body[at]) or body[at].isupper())
    return body[: next(below, None)]


def _marker(line: str, start: int = 0) -> re.Match[str] | None:
    match = _MARKER.match(line, start)
    return match if match and any(match[1] in each for each in _SEQUENCES) else None


def _clauses(article: str, lines: list[str]) -> Iterator[Clause]:
    """Each line takes the labels of the lists that are open at it."""
    quoted = _quoted(lines)
    markers = [None if quoted[at] else _marker(line) for at, line in enumerate(lines)]
    open_: list[_Level] = []
    for at, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        following = next((each[1] for each in markers[at + 1 :] if each), "")
        if marker:
            # "1. (a) The …" opens two levels at once.
            while marker and _enter(open_, marker, following):
                inner = _marker(line, marker.end())
                marker = inner if inner and inner[1] in _FIRSTS else None
        elif not quoted[at] and line[:1].isupper() and not lines[at - 1].endswith(":"):
            _leave_points(open_, following)
        yield Clause((article, *(level.label.lower() for level in open_)), line)


def _enter(open_: list[_Level], marker: re.Match[str], following: str) -> bool:
    """Continue an open list or begin a new one. False if the label does neither."""
    label, is_paragraph = marker[1], marker[2] == "."
    # After (h), an (i) is a letter unless (ii) follows.
    if not (label == "i" and following == "ii"):
        for depth in reversed(range(len(open_))):
            level = open_[depth]
            if (level.label, label) in _STEPS and level.is_paragraph == is_paragraph:
                level.label = label
                del open_[depth + 1 :]
                return True
    if label not in _FIRSTS:
        return _skip_to(open_, label, is_paragraph)
    # A second list of one kind stands beside the first, in another subparagraph.
    kinds = [(level.first, level.is_paragraph) for level in open_]
    if (label, is_paragraph) in kinds and not label.isdigit():
        del open_[kinds.index((label, is_paragraph)) :]
    open_.append(_Level(label, label, is_paragraph))
    return True


def _skip_to(open_: list[_Level], label: str, is_paragraph: bool) -> bool:
    """Old pages run some paragraphs into the one before, whose list must still go on."""
    for depth in reversed(range(len(open_))):
        level = open_[depth]
        is_alike = level.is_paragraph == is_paragraph and level.first.isdigit() == label.isdigit()
        if is_alike and (len(label), label) > (len(level.label), level.label):
            level.label = label
            del open_[depth + 1 :]
            return True
    return False


def _leave_points(open_: list[_Level], following: str) -> None:
    """A new sentence after a list is its paragraph's, unless the list goes on below it."""
    while open_ and not open_[-1].is_paragraph and (open_[-1].label, following) not in _STEPS:
        open_.pop()
