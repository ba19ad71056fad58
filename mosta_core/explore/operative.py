"""What each point of an operative part decides, and about which provisions. English only."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.explore.wording import SENTENCE_END, Reference, tidy


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s+"), re.IGNORECASE)


LEAD = r"^[\W\d]*(?:(?:for the rest|for the remainder|unanimously)\W+)?"
COSTS = _words(rf"{LEAD}(?:orders?|reserves?|declares|decides|the costs)\b(?s:.){{0,600}}\bcosts\b")
INTERPRETS = _words(
    r"\b(?:must|is to|are to|should|cannot|may not|has to)(?:\s*,[^,]{1,90},| not)? be"
    r" (?:interpreted|construed|understood)"
)
# The earliest of these in a sentence says what it does. The words after an interpretation
# ("... as meaning that such a term is void") decide nothing.
VERBS = {
    "interpreted": INTERPRETS,
    "set aside": _words(
        rf"{LEAD}(?:sets? aside|annuls|quashes)\b[^;]{{0,120}}?"
        r"\b(?:judgments?|orders?) (?:under appeal|(?:of|delivered)[^;]{0,40}?(?:Court|Tribunal))"
    ),
    "referred back": _words(rf"{LEAD}(?:refers|remits)\b"),
    "appeal dismissed": _words(rf"{LEAD}(?:dismisses|rejects) [^;]{{0,40}}?appeals?\b"),
    "action dismissed": _words(
        rf"{LEAD}(?:dismisses|rejects) [^;]{{0,40}}?(?:action|application|claim|remainder)"
    ),
    "annulled": _words(
        rf"{LEAD}(?:annuls|declares void)\b|{LEAD}declares\b[^;]*?\b(?P<after>(?:is|are|be) void)"
    ),
    "infringed": _words(
        r"\b(?:has|have|had|also) (?:(?:also|thereby) )?(?:failed to (?:fulfil|comply with)"
        r" (?:its|the|their|an) obligation|infringed)"
    ),
    "upheld": _words(
        r"\b(?:no|not|nothing)\b[^.;]{0,140}?\b(?:affect|question|impair)(?:ing)? (?:the|its)"
        r" validity"
    ),
    "invalid": _words(r"\b(?:is|are|be declared)(?:\s*,\s*\w+\s*,| \w+)? (?:invalid|not valid)\b"),
    "not answered": _words(
        r"\b(?:is|are) (?:manifestly )?inadmissible|Court[^.;]{0,50}? (?:no|not have|lacks)"
        r" jurisdiction (?:to|in)|no (?:longer any )?need to (?:rule|give|answer|adjudicate|reply)"
    ),
}
# How an answer that does not say "must be interpreted" begins to say what its subject does.
PREDICATE = _words(
    r"\b(?:precludes?|do(?:es)? not|must|cannot|may|appl(?:y|ies)|requires?|is|are|confers?)\b"
)
DECREE = _words(rf"{LEAD}(?:orders|declares|maintains|fixes|sets|reduces|reserves|dismisses)\b")
AMENDER = _words(
    r"(?:amended|updated|modified|supplemented|corrected|inserted|replaced|resulting|version)"
    r"[^;]{0,60}?\b(?:by|from)\W+(?:\w+ ){0,4}$"
)
# What is invalid comes first or after "and"; an act after "under" or "implementing" is not.
LISTED = _words(r"(?:\band|[,;:–—])\s*(?:of )?(?:(?:the|Council|Commission|Implementing) )*$")
QUALIFIER = _words(r"in (?:so far as|the light of|conjunction)|to the extent|having regard|\bread ")
CONDUCT = _words(r"\bby (?:not )?\w+ing\b")
VALIDITY = ("annulled", "invalid", "upheld")


def _sentences(text: str, point: Block) -> Iterator[tuple[int, int]]:
    stops = (stop.end() for stop in SENTENCE_END.finditer(text, point.start, point.end))
    return pairwise([point.start, *stops, point.end])


def _verb(sentence: str) -> tuple[str, re.Match[str] | None]:
    found = [(name, match) for name, verb in VERBS.items() if (match := verb.search(sentence))]
    return min(found, key=lambda each: each[1].start(), default=("", None))


def holding(judgment: Judgment, point: Block) -> str:
    """A key of VERBS, "costs", or "" where the rules cannot tell."""
    quoted = judgment.quote(point)
    if judgment.language != "en":
        return ""
    if COSTS.match(quoted) and not VERBS["infringed"].search(quoted):
        return "costs"
    sentences = (judgment.text[slice(*span)] for span in _sentences(judgment.text, point))
    if named := next(filter(None, (_verb(sentence)[0] for sentence in sentences)), ""):
        return named
    first = next(block for block in judgment.blocks if block.kind == "operative")
    answers = "rules" in judgment.text[max(0, first.start - 200) : first.start].lower()
    return "interpreted" if answers and not DECREE.match(quoted) else ""


def _targets(sentence: str, name: str, verb: re.Match[str]) -> Iterator[tuple[int, int]]:
    """The spans of a sentence that name what its verb is about."""
    if name == "infringed":
        for each in VERBS[name].finditer(sentence):
            conduct = CONDUCT.search(sentence, each.end())
            yield each.end(), conduct.start() if conduct else len(sentence)
    elif name == "interpreted":
        yield 0, verb.start()
    elif name in VALIDITY:
        start, end = verb.end(), len(sentence)
        if name == "invalid" or verb.groupdict().get("after"):
            start, end = 0, verb.end()
        qualifier = QUALIFIER.search(sentence, start, end)
        yield start, qualifier.start() if qualifier else end


def _ruled_on(text: str, start: int, end: int, cited: list[Reference]) -> dict[Reference, str]:
    """`cited` are the references of the sentence from `start` to `end`."""
    name, verb = _verb(text[start:end])
    found = {}
    for first, last in _targets(text[start:end], name, verb) if verb else ():
        inside = [each for each in cited if first <= each.start - start < last]
        for position, each in enumerate(inside):
            listed = LISTED.search(text, max(start, each.start - 50), each.start)
            if name not in VALIDITY or position == 0 or listed:
                found[each] = "invalid" if name == "annulled" else name
    return found


def relations(
    judgment: Judgment, point: Block, held: str, references: Sequence[Reference]
) -> dict[Reference, str]:
    """Each reference in a point: interpreted, invalid, infringed, upheld, or merely mentioned."""
    text = judgment.text
    cited = [r for r in references if point.start <= r.start < point.end and not r.incidental]
    own = [r for r in cited if not AMENDER.search(text, max(point.start, r.start - 90), r.start)]
    found: dict[Reference, str] = {}
    for start, end in _sentences(text, point) if held else ():
        found |= _ruled_on(text, start, end, [each for each in own if start <= each.start < end])
    if held == "interpreted" and own and not INTERPRETS.search(text, point.start, point.end):
        predicate = PREDICATE.search(text, own[0].end, point.end)
        subject = [each for each in own if each.start < (predicate.start() if predicate else 0)]
        found = dict.fromkeys(subject or own[:1], held) | found
    return dict.fromkeys(cited, "mentioned") | found


ANSWER = _words(r"\b(?:answer|reply|answered)\b")
WORD = re.compile(r"\w{4,}")
SAME_ANSWER = 0.8


def answering(judgment: Judgment, points: Sequence[Block]) -> list[str]:
    """For each point, the number of the paragraph that gives the same answer, or ""."""
    answers = {
        block.number: set(WORD.findall(judgment.quote(block)))
        for block in judgment.blocks
        if block.kind == "paragraph"
        and block.number
        and ANSWER.search(judgment.text, block.start, min(block.end, block.start + 200))
    }
    numbers = []
    for point in points:
        # The point names each act in full, and the paragraph does not.
        words = set(WORD.findall(INTERPRETS.split(tidy(judgment.quote(point)), 1)[-1]))
        shared = {number: len(words & theirs) for number, theirs in answers.items()}
        best = max(shared, key=lambda number: (shared[number], -len(answers[number])), default="")
        numbers.append(best if best and shared[best] > SAME_ANSWER * len(words) else "")
    return numbers
