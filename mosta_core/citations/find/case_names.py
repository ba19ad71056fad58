"""Where the name of a case begins and ends.

Between two marks, such as a date and a number, a name is anything that is not a sentence. With an
open end it is only capitalised words and the small words that join them.
"""

import re
from functools import lru_cache
from typing import Literal

from mosta_core.text.sentences import LAST_LINE


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


QUOTES = "‘’“”\"'*_[]"
PARTICLES = _words("""
v v. vs vs. and & of for the de du des la le les et en van von der den het ten ter di del della dei
degli delle da do dos das y e und für zur am an a.o. e.a. u.a. al. others plc eV gGmbH sp. z o.o.
srl - – ex parte p
""")
# After one of these, all that leads up to a number or a pinpoint may be a name.
INTRODUCERS = _words("""
see also in alia effect analogy particular example cf cf. e.g. eg compare judgment judgments order
orders case cases notably recently sentenza sentenze arrêt arrêts urteil urteile senso sens voir
vgl. today
""")
SENTENCE_WORDS = INTRODUCERS | _words("""
is was are were be been has have had that which who where when while whereas whether not no to by
with from at as it its this these those their his her but or nor than then there held said says
states found finds holds makes made shows gave does did must may can could would should will shall
under upon against into since after before unlike like because if so thus paragraph paragraphs para
paras point points article articles page p. supra ibid ibid. above below law case-law opinion
ruling appeal action
""")
# Capitalised at the head of a sentence, or in their own right, and yet no part of a name.
OPENERS = SENTENCE_WORDS | _words("""
and the on for of however moreover furthermore accordingly therefore consequently finally lastly
second secondly third thirdly firstly next again here indeed yet although though similarly likewise
conversely nevertheless following applying citing quoting regarding notwithstanding concerning
given despite per contra accord both neither either only even until joined court january february
march april june july september october november december cjeu ecj cfi gc eugh cgue cjue ag
advocate mr mrs ms annex section chapter title recital directive regulation decision treaty tfeu
teu gdpr charter eu ec eec ecr oj ecli act code guidelines notice rules id id. ibidem idem note n
""")
# Parties of so many cases that they name none.
FREQUENT_PARTIES = _words("""
commission council parliament european union communities ohim euipo ecb republic kingdom state
states member government united austria belgium bulgaria croatia cyprus czech denmark estonia
finland france germany greece hungary ireland italy latvia lithuania luxembourg malta netherlands
poland portugal romania slovakia slovenia spain sweden uk general court justice of the
""")
VERSUS = re.compile(r"\s(?:vs?\.?|c\.|contre|contro|gegen)\s|\w/[A-Z]")
WORD = re.compile(r"\S+")
# A full stop after a whole word, and not after "Co." or "Inc.", ends a sentence.
SENTENCE_END = re.compile(r"(?:[a-zà-ÿ]{4}|\d|[)\]’”])[.?!]$|[;:]$")
NEW_LINE = re.compile(r"\n(?![^\S\n])")
LONGEST = 220

Sort = Literal["capital", "opener", "particle", "foreign", "sentence"]


@lru_cache(maxsize=2**15)
def _sort(word: str) -> Sort:
    bare = word.strip(f"{QUOTES}(),")
    small = bare.lower()
    if bare in PARTICLES or small in ("v", "v."):
        return "particle"
    if small in SENTENCE_WORDS or small.rstrip(".") in SENTENCE_WORDS:
        return "sentence" if bare == small or (bare.isupper() and len(bare) > 1) else "opener"
    if small in OPENERS:
        return "opener" if bare != small else "sentence"
    if re.search(r"\b\d+/|:\d", bare):
        return "sentence"
    if bare != small:
        return "capital"
    if re.search(r"(?:ed|ing|ly)$|^[\d.]*$", small) and not small.isdecimal():
        return "sentence"
    return "foreign"


@lru_cache(maxsize=2**13)
def tidy(name: str) -> str:
    name = " ".join(name.replace("[", "").replace("]", "").split()).strip(" ,*_–-")
    if name[:1] + name[-1:] in ("()", "‘’", "“”", '""', "''") and name.count(name[0]) < 3:
        name = name[1:-1].strip()
    return name


@lru_cache(maxsize=2**14)
def is_name(name: str, expected: bool = False) -> bool:
    """Whether these words are a name. One is `expected` between a date and a number."""
    words = name.split()
    if not words or len(name) > LONGEST or name.count("(") != name.count(")"):
        return False
    # "Andres (liquidator in the insolvency of …)"
    outside = re.sub(r"(?<=.)\([^()]*\)", "", name).split()
    if words[0] in ("and", "or", "the", "of", "for") or words[-1] in ("and", "of", "the", "v"):
        return False
    sorts = [_sort(word) for word in outside]
    sentence = [w for w, sort in zip(outside, sorts, strict=True) if sort == "sentence"]
    if expected and not name.isupper():
        sentence = [word for word in sentence if word.islower()]
    ends_are_names = sorts[-1] == "capital" and (sorts[0] == "capital" or words[0] == "The")
    if sentence and not (ends_are_names and {*sentence} <= {"in", "IN"}):
        return False
    if FREQUENT_PARTIES.issuperset(name.lower().split()) and len(words) > 1:
        return False
    if expected:
        return True
    if any(map(SENTENCE_END.search, outside)) or (sorts[0] == "foreign" and len(words) > 3):
        return False
    return "capital" in sorts and (sorts[0] != "opener" or bool(VERSUS.search(name)))


def name_before(text: str, earliest: int, end: int) -> int:
    """The start of the name that ends at `end`, or `end` if there is none."""
    earliest = max(earliest, end - LONGEST)
    last = text[max(earliest, end - 40) : end].rsplit(None, 1)
    if not last or _ends_clause(last[-1]):
        return end
    start, introduced = _clause(text, earliest, end)
    words = list(WORD.finditer(text, start, end))
    if not introduced:
        breaks = [at for at, word in enumerate(words) if _sort(word[0]) == "foreign"]
        words = words[breaks[-1] + 1 :] if breaks else words
    for word in words:
        if _sort(word[0]) == "capital":
            return word.start() if is_name(tidy(text[word.start() : end])) else end
    return end


@lru_cache(maxsize=2**15)
def _ends_clause(word: str) -> bool:
    is_mark = word[-1] == "," or bool(SENTENCE_END.search(word))
    return is_mark or _sort(word) == "sentence" or word.lower() in INTRODUCERS


def _clause(text: str, earliest: int, end: int) -> tuple[int, bool]:
    """Where the words that could be a name begin, and whether something there announces one."""
    start, depth = end, 0
    if line := LAST_LINE.match(text, earliest, end):
        earliest = line.end()
    for word in reversed(text[earliest:end].split()):
        at = text.rfind(word, earliest, start)
        depth += word.count(")") - word.count("(")
        if depth < 0:
            inner = word.rpartition("(")[2]
            if inner and _sort(inner) != "sentence" and inner[-1] != ",":
                start = at + len(word) - len(inner)
            return start, True
        if depth and start < end and "(" not in text[earliest:at]:
            return start, False
        if (not depth or start == end) and _ends_clause(word):
            return start, word[-1] == ";" or word.lower().rstrip(",") in INTRODUCERS
        start = at
    return start, False


def name_after(text: str, start: int, may_be_subject: bool = False) -> int:
    """The end of a name that begins at `start` and that nothing closes, or `start`."""
    end, following = start, ""
    for word in WORD.finditer(text, start, start + LONGEST):
        sort = _sort(bare := word[0].rstrip(",;:)"))
        if NEW_LINE.search(text, end, word.start()):
            break
        is_part = sort == "capital" or (end > start and sort == "particle")
        if not is_part or word[0][0] in "([":
            following = bare if sort != "sentence" or bare.endswith("ed") else ""
            break
        if sort == "capital":
            end = word.start() + len(bare.rstrip("."))
        if bare != word[0] or (bare[-1] == "." and sort == "capital"):
            break
        if bare == "the" and not text.endswith((" of", " for"), 0, word.start() - 1):
            break
    name = text[start:end]
    # In "In Case C-1/10 Google argued" the word is a party, whatever the case is called.
    is_subject = following[:1].isalnum() and not following.istitle() and not VERSUS.search(name)
    is_subject &= not may_be_subject
    is_shouted = text[max(start - 20, 0) : end].isupper() and len(name) > 4
    return start if is_subject or is_shouted or not is_name(tidy(name)) else end
