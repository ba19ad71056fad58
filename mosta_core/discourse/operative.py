"""What each point of an operative part decides, and about which provisions. English only."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.wording import Reference, tidy
from mosta_core.text.screened import Screened, ScreenedSet
from mosta_core.text.sentences import SENTENCE_END
from mosta_core.text.tokens import tokens


def _words(pattern: str) -> Screened:
    return Screened(pattern.replace(" ", r"\s+"), ignore_case=True)


LEAD = r"^(?:\[[^\]]*\])?[\W\d]*(?:(?:for the rest|for the remainder|unanimously)\W+)?"
INTERPRETS = _words(
    r"\b(?:must|is to|are to|should|cannot|may not|has to)(?:\s*,[^,]{1,90},| not)? be"
    r" (?:interpreted|construed|understood)"
)
# The earliest of these in a sentence says what it does. The words after an interpretation
# ("... as meaning that such a term is void") decide nothing.
VERBS = {
    "interpreted": INTERPRETS,
    "set aside": _words(
        rf"{LEAD}(?:sets? aside\b[^;]{{0,160}}?\b(?:judgment|order)"
        r"|(?:annuls|quashes) [^;]{0,70}?"
        r"\b(?:judgments?|orders?) (?:under appeal|(?:of|delivered)[^;]{0,40}?(?:Court|Tribunal)))"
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
        r"\bfailed to (?:fulfil|comply with) (?:its|the|their|an) obligation|\bhas infringed"
    ),
    "penalty": _words(rf"{LEAD}orders\b(?=(?s:.*)(?:lump sum|penalty payment))"),
    "costs": _words(
        rf"{LEAD}(?:orders?|reserves?|decides)\b(?=(?s:.*)\bcosts\b)"
        r"|(?:ordered to|shall|are to|is to) (?:pay|bear) (?:the|its own|their own) costs"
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
ANY_VERB = ScreenedSet(VERBS)
# How an answer that does not say "must be interpreted" begins to say what its subject does.
PREDICATE = _words(
    r"\b(?:precludes?|do(?:es)? not|must|cannot|(?-i:may)|appl(?:y|ies)|requires?|is|are"
    r"|confers?)\b"
)
DECREE = _words(rf"{LEAD}(?:orders|declares|maintains|fixes|sets|reduces|reserves|dismisses)\b")
AMENDER = _words(
    r"(?:amended|updated|modified|supplemented|corrected|inserted|replaced|resulting|version)"
    r"[^;]{0,60}?\b(?:by|from)\W+(?:\w+ ){0,4}$"
)
# What is invalid comes first or after "and"; an act after "under" or "implementing" is not.
LISTED = _words(
    r"(?:^|\band |[,;:–—])\W*(?:(?:declares|that|of|the|in|to|Council|Commission|Implementing"
    r"|Delegated|provisions?|examination|first|second|third|last|sentence"
    r"|points? \S+|Annex \w+) )*$"
)
RELIES = _words(r"(?:(?:meaning|purposes?|construction|interpretation) of|accordance with|under) ")
# A sentence with one of these says what follows from a provision, not that it is invalid.
MODAL = re.compile(r"\b(?:may|cannot|precludes?|must(?! be declared))\b")
QUALIFIER = _words(r"in (?:so far as|the light of|conjunction)|to the extent|having regard|\bread ")
CONDUCT = _words(r"\bby (?:not )?\w+ing\b")
VALIDITY = ("annulled", "invalid", "upheld")


def _sentences(text: str, point: Block) -> Iterator[tuple[int, int]]:
    stops = (stop.end() for stop in SENTENCE_END.finditer(text, point.start, point.end))
    return pairwise([point.start, *stops, point.end])


# A sentence is asked about twice: for what its point holds, and for what that is about.
@lru_cache(64)
def _verb(sentence: str) -> tuple[str, re.Match[str] | None]:
    found = ANY_VERB.search(sentence)
    if "invalid" in found and MODAL.search(sentence, 0, found["invalid"].start()):
        del found["invalid"]
    return min(found.items(), key=lambda each: each[1].start(), default=("", None))


def holding(judgment: Judgment, point: Block) -> str:
    """A key of VERBS, or "" where the rules cannot tell."""
    quoted = judgment.quote(point)
    if judgment.language != "en":
        return ""
    sentences = (judgment.text[slice(*span)] for span in _sentences(judgment.text, point))
    if named := next(filter(None, (_verb(sentence)[0] for sentence in sentences)), ""):
        return named
    first = judgment.operative[0]
    answers = "rules" in judgment.text[max(0, first.start - 200) : first.start].lower()
    return "interpreted" if answers and not DECREE.search(quoted) else ""


def _targets(sentence: str, name: str, verb: re.Match[str]) -> Iterator[tuple[int, int]]:
    """The spans of a sentence that name what its verb is about."""
    if name == "infringed":
        for each in VERBS[name].exact.finditer(sentence):
            conduct = CONDUCT.search(sentence, each.end())
            yield each.end(), conduct.start() if conduct else len(sentence)
    elif name == "interpreted":
        yield 0, verb.start()
    elif name in VALIDITY:
        before, after = (0, verb.end()), (verb.end(), len(sentence))
        subject = name == "invalid" or verb.groupdict().get("after")
        for start, end in [before] if subject else [before, after]:
            qualifier = QUALIFIER.search(sentence, start, end)
            yield start, qualifier.start() if qualifier else end


def _ruled_on(text: str, start: int, end: int, cited: list[Reference]) -> dict[Reference, str]:
    """What the sentence from `start` to `end` does with the references that it rules on."""
    name, verb = _verb(text[start:end])
    found = {}
    for first, last in _targets(text[start:end], name, verb) if verb else ():
        for each in (each for each in cited if first <= each.start - start < last):
            lead_in = text[max(start + first, each.start - 200) : each.start]
            if name in VALIDITY and not LISTED.search(lead_in):
                break
            found[each] = "invalid" if name == "annulled" else name
    return found


def relations(
    judgment: Judgment, point: Block, held: str, references: Sequence[Reference]
) -> dict[Reference, str]:
    """Each reference in a point: interpreted, invalid, infringed, upheld, or merely mentioned.

    It is "" where what the point `held` is unknown.
    """
    text = judgment.text
    cited = [r for r in references if point.start <= r.start < point.end and not r.incidental]
    own = [r for r in cited if not AMENDER.search(text, max(point.start, r.start - 90), r.start)]
    found: dict[Reference, str] = {}
    for start, end in _sentences(text, point) if held else ():
        found |= _ruled_on(text, start, end, own)
    if held == "interpreted" and own and not INTERPRETS.search(text, point.start, point.end):
        predicate = PREDICATE.search(text, point.start, point.end)
        subject = [each for each in own if predicate and each.start < predicate.start()]
        relied_on = RELIES.search(text, max(point.start, own[0].start - 70), own[0].start)
        found = dict.fromkeys(subject or own[: bool(relied_on)], held) | found
    return dict.fromkeys(cited, held and "mentioned") | found


ANSWER = _words(r"\b(?:answer|reply|answered)\b")
SAME_ANSWER = 0.8


def _long_words(text: str) -> set[str]:
    return {token for token in tokens(text) if len(token) > 3}


def answering(judgment: Judgment, points: Sequence[Block]) -> list[str]:
    """For each point, the number of the paragraph that gives the same answer, or ""."""
    answers = {
        block.number: _long_words(judgment.quote(block))
        for block in judgment.blocks
        if block.kind == "paragraph"
        and block.number
        and ANSWER.search(judgment.text, block.start, min(block.end, block.start + 200))
    }
    numbers = []
    for point in points:
        # The point names each act in full, and the paragraph does not.
        words = _long_words(INTERPRETS.exact.split(tidy(judgment.quote(point)), 1)[-1])
        shared = {number: len(words & theirs) for number, theirs in answers.items()}
        best = max(shared, key=lambda number: (shared[number], -len(answers[number])), default="")
        numbers.append(best if best and shared[best] > SAME_ANSWER * len(words) else "")
    return numbers
