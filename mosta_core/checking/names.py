"""Whether the name in a citation is that of a decision."""

import re
from difflib import get_close_matches
from enum import Enum

from mosta_core.analysis.model import Analysis
from mosta_core.citations.find.case_names import FREQUENT_PARTIES
from mosta_core.citations.resolve.cases import name_words
from mosta_core.explore.register import Decision
from mosta_core.explore.register.lookup import look_up

# Words that say nothing of which case is meant: forms of company, and the "II" of "Schrems II".
EMPTY = frozenset(
    """v c ltd limited plc gmbh ag sa spa srl bv nv inc co kg llc ab oy as sl sas ev ea ua ao
    i ii iii iv no 1 2 3 case cases re ex parte p de la le des du der und for republic kingdom
    european federal grand duchy cjeu ecj""".split()  # noqa: SIM905
)
# A State is a party under its official name, and cited under its short one.
STATES = {
    "italian": "italy", "hellenic": "greece", "french": "france", "portuguese": "portugal",
    "slovak": "slovakia", "deutschland": "germany", "osterreich": "austria", "belgische": "belgium",
    "belge": "belgium", "nederlanden": "netherlands", "czechia": "czech", "ohim": "euipo",
}  # fmt: skip
SPACED_INITIALS = re.compile(r"(?<=\b[A-Z])\.? (?=[A-Z]\b)")
HEAD_END = re.compile(r"composed of|gives the following")
LONGEST_HEAD = 6000


class Fit(Enum):
    SAME = "same"
    UNSURE = "unsure"
    OTHER = "other"


def _words(name: str) -> list[str]:
    words = name_words(SPACED_INITIALS.sub("", name))
    return [STATES.get(word, word) for word in words if word not in EMPTY] or list(words)


def distinctive(words: tuple[str, ...] | list[str]) -> list[str]:
    return [word for word in words if word not in FREQUENT_PARTIES and word not in EMPTY]


def _found(words: list[str], text: str) -> list[str]:
    """Those that a text has: as they are, nearly, run together with another, or as initials."""
    known = _words(text)
    joined, initials = "".join(known), "".join(word[0] for word in known)
    if "".join(words) in joined and len("".join(words)) > 5:
        return words
    return [
        word
        for word in words
        if word in known
        or (len(word) > 2 and word in initials)
        or (
            len(word) > 4
            and word not in FREQUENT_PARTIES
            and get_close_matches(word, known, 1, 0.85)
        )
    ]


def _is_reversed(name: str, known: str) -> bool:
    """ "Italy v Commission" is not "Commission v Italy"."""
    ours, theirs = (list(map(_words, re.split(r" v\.? ", each))) for each in (name, known))
    is_pair = len(ours) == len(theirs) == 2 and all(ours) and not distinctive(_words(name))
    return is_pair and set(ours[0]) <= set(theirs[1]) and set(ours[1]) <= set(theirs[0])


def without_asides(name: str) -> str:
    return re.sub(r"\([^()]*\)", "", name).strip() or name


def _is_initials(name: str) -> bool:
    """An anonymous party, whose letters are words of any text."""
    return bool(re.fullmatch(r"(?:[A-Z]\.? ?){1,2}", without_asides(name)))


def namesakes(analysis: Analysis, name: str) -> list[Decision]:
    """The decisions, held or cited, that go by this name."""
    bare = without_asides(name)
    found = look_up(analysis, bare) or look_up(analysis, re.split(r" v\.? ", bare)[0])
    return [each for each in found if is_called(analysis, each, bare)]


def is_called(analysis: Analysis, decision: Decision, name: str) -> bool:
    """Whether all the words of a name are in the decision's usual name or in its title."""
    title = analysis.corpus.table["title"].iat[decision.index] if decision.held else ""
    if _is_initials(name):
        known = f"{decision.name}, {title}"
        either = f"{known} {SPACED_INITIALS.sub('', known).replace('.', '')}"
        return re.sub(r"\W", "", without_asides(name)) in re.findall(r"\w+", either)
    words = _words(without_asides(name))
    is_whole = bool(words) and _found(words, f"{decision.name} {title}") == words
    return is_whole and not _is_reversed(name, title or decision.name)


def name_fit(analysis: Analysis, decision: Decision, name: str) -> Fit:
    """A name that is not the usual one may be another party's, or a nickname from the facts."""
    words = _words(without_asides(name))
    if not words or is_called(analysis, decision, name):
        return Fit.SAME
    if _is_initials(name):
        return Fit.OTHER if namesakes(analysis, name) else Fit.UNSURE
    if not decision.held:
        shared = _found(distinctive(words), decision.name)
        return Fit.SAME if shared else Fit.OTHER if decision.name else Fit.UNSURE
    judgment = analysis.corpus.judgments[decision.index]
    if _is_reversed(name, judgment.title):
        return Fit.OTHER
    end = HEAD_END.search(judgment.text, 0, LONGEST_HEAD)
    head = f"{decision.name} {judgment.title} {judgment.text[: end.start() if end else 1500]}"
    telling, in_head = distinctive(words), _found(words, head)
    if in_head == words and (telling or words[0] in _words(judgment.title.partition(" v ")[0])):
        return Fit.SAME
    if namesakes(analysis, name) or not telling:
        return Fit.OTHER if decision.name else Fit.UNSURE
    if telling[0] in in_head and 2 * len(in_head) > len(words):
        return Fit.SAME
    is_mentioned = 2 * len(set(telling) & set(name_words.__wrapped__(judgment.text))) > len(telling)
    return Fit.UNSURE if is_mentioned or telling[0] in in_head or not decision.name else Fit.OTHER
