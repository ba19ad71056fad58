"""Find where a judgment says that one provision took the place of another. English only."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mosta_core.citations.names import ACT
from mosta_core.citations.paths import act_of, parent
from mosta_core.discourse.operative import AMENDER
from mosta_core.discourse.wording import Reference, tidy
from mosta_core.text.screened import Screened
from mosta_core.text.sentences import SENTENCE_END

LONGEST_GAP, CUE_WITHIN = 700, 160
# Their articles have one path under all their numbers already.
RENUMBERED = frozenset({"TFEU", "TEU"})
# The conventions that regulations replaced. Any other runs beside EU law.
CONVENTIONS = {"INT:BRUSSELS": 1968, "INT:ROME": 1980}

CUE = Screened(
    r"replac|repeal|codif|recast|supersed|succe|now|became|become|former|previously|\bex\b"
    r"|correspond|identical|equivalent|reproduc|repeat|restate|same"
)
ASIDE = r"(?:,? (?:with effect|as|from|on|in|since)\b[^;()]{0,70}?,?)?"
REPLACED = r"(?:(?:repealed|codified|recast),? (?:and )?)?(?:replaced|codified|recast|superseded)"
ROUGHLY = r"(?:,? (?:in (?:essence|substance|content)|essentially|verbatim),?)?"
THAT_OF = r"(?: (?:that|those|the wording|the provisions|the terms|the rule) (?:of|in))?"
# Each is matched against the words between two references, up to the second.
GAPS = {
    kind: re.compile(rf"(?:{words}) (?:the )?(?:Council |Commission |Implementing |\[)*$")
    for kind, words in {
        "replaced by": rf"(?:\b(?:was|were|been|is|are|since)|[,(]){ASIDE} ?"
        rf"(?:\w+ly |itself |in turn )?{REPLACED}(?: and \w+)?{ASIDE} by",
        "replaces": rf"(?:\bwhich|\bthat|^,?|\)|\bhas) ?(?:has )?{ASIDE} ?(?:{REPLACED}"
        rf"|(?:repeals and )?replac(?:es|ing)|succeeded)(?: and \w+)?{ASIDE}",
        "now": r"^[\]\s]*[,(\[] ?(?:now|which (?:became|has become|is now))"
        r"(?:,? after amendment,?)?",
        "formerly": r"^[\]\s]*[,(\[] ?(?:formerly|previously|ex)",
        "corresponds": rf"(?<!not )\bcorrespond(?:s|ed|ing)?{ROUGHLY} (?:to|with){THAT_OF}",
        "alike": rf"(?<!not )\b(?:(?:identical|equivalent){ROUGHLY} (?:to|provisions? of)"
        rf"|(?:reproduce[sd]?|repeat(?:s|ed)?|restates?){ROUGHLY}(?: in)?"
        rf"|same (?:wording|terms) as){THAT_OF}",
    }.items()
}
LIKENESS = ("corresponds", "alike")
OTHER_ACT = re.compile(r"(?:Regulation|Directive|Decision)[^\d,]{1,16}\d+/")
IN_TITLE = re.compile(r"\b(?:amending|amended|repealing|implementing|application of)\b")
OUT_OF_TITLE = re.compile(r"\bOJ\b|amended|repealing(?s:.*)repealing|\n(?![^\S\n])")
REPEALING = re.compile(r"(?:repeal|replac)ing\s+(?:Council\s+|Commission\s+)?$")


class Succession(NamedTuple):
    """`start` and `end` span the two references.

    A link that is not `certain` only says that two articles are alike, as those of parallel acts
    are too: it counts if their acts succeed one another.
    """

    old: str
    new: str
    start: int
    end: int
    certain: bool = True


def year_of(path: str) -> int:
    """The year of a provision's act; 0 for a treaty."""
    act = ACT.fullmatch(act_of(path))
    return int(act[1]) if act else CONVENTIONS.get(act_of(path), 0)


def _kind(path: str) -> str:
    """The letter that says whether its act is a directive or a regulation; "" for a treaty."""
    act = ACT.fullmatch(act_of(path))
    return act[2] if act else ""


def _pairs(kind: str, gap: str, first: Reference, second: Reference) -> list[tuple[str, str]]:
    """The (old, new) paths that the words between two references link."""
    left, right = first.paths, second.paths
    articles = bool(parent(left[0])), bool(parent(right[0]))
    if articles == (True, False) and (kind == "replaces" or "repealed" in gap):
        left = (act_of(left[0]),)
    elif not all(articles) and (any(articles) or first.detail or second.detail or kind in LIKENESS):
        return []
    later_first = year_of(left[0]) > year_of(right[0])
    if kind in ("replaces", "formerly") or (kind in LIKENESS and later_first):
        left, right = right, left
    return list(zip(left, right, strict=True)) if len(left) == len(right) else []


def _is_plausible(old: str, new: str, kind: str) -> bool:
    if act_of(old) == act_of(new) or act_of(old) in RENUMBERED:
        return False
    if kind in ("now", "formerly") and act_of(new) in RENUMBERED:
        return not year_of(old)
    return 0 < year_of(old) <= year_of(new) and bool(parent(old)) == bool(parent(new))


def _lists(text: str, references: Sequence[Reference]) -> list[Reference]:
    """Join "Article 5 and Article 6", so that each is paired with its own counterpart."""
    found: list[Reference] = []
    for each in references:
        if found and each.start - found[-1].end < 9 and "and" in text[found[-1].end : each.start]:
            found[-1] = found[-1]._replace(end=each.end, paths=found[-1].paths + each.paths)
        else:
            found.append(each)
    return found


def _changes_subject(text: str, first: Reference, second: Reference) -> bool:
    """Whether a new sentence, or an act that was not recognised, stands between two references."""
    if second.start - first.end > LONGEST_GAP:
        return True
    gap = text[first.end : second.start + 1]
    return bool(SENTENCE_END.search(gap) or ":" in gap or OTHER_ACT.search(IN_TITLE.split(gap)[0]))


def _stated(text: str, references: Sequence[Reference]) -> Iterator[Succession]:
    for first, second in pairwise(_lists(text, references)):
        cue_from = max(first.end, second.start - CUE_WITHIN)
        if second.start - first.end > LONGEST_GAP or not CUE.search(text, cue_from, second.start):
            continue
        if _changes_subject(text, first, second):
            continue
        gap = f"{tidy(text[first.end : second.start])} "
        kind = next((kind for kind, words in GAPS.items() if words.search(gap)), "")
        for old, new in _pairs(kind, gap, first, second) if kind else ():
            if _is_plausible(old, new, kind):
                certain = kind != "alike" and (kind != "corresponds" or _kind(old) == _kind(new))
                yield Succession(old, new, first.start, second.end, certain)


def successions(text: str, references: Sequence[Reference]) -> list[Succession]:
    """The links that a text states, and those in titles: "... and repealing Directive 95/46"."""
    own: list[Reference] = []
    found = []
    for each in references:
        before = text[max(0, each.start - 90) : each.start]
        if not each.incidental:
            # In "A, as amended by B, was replaced by C", it is A that was replaced.
            if not ("amended" in before and "replaced" not in before and AMENDER.search(before)):
                own.append(each)
        elif own and REPEALING.search(before):
            old, new = each.paths[0], act_of(own[-1].paths[0])
            own_title = not (
                OUT_OF_TITLE.search(text, own[-1].end, each.start)
                or _changes_subject(text, own[-1], each)
            )
            if own_title and not parent(old) and _is_plausible(old, new, "replaces"):
                found.append(Succession(old, new, own[-1].start, each.end))
    return [*_stated(text, own), *found]
