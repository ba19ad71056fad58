"""Which of the Union's languages a text is in, judged by its function words."""

import re
from collections import Counter, defaultdict
from functools import cache

import stopwordsiso

# ISO 639-1, and the three letters that EUR-Lex uses.
_CODES = (
    "bg:bul cs:ces da:dan de:deu el:ell en:eng es:spa et:est fi:fin fr:fra ga:gle hr:hrv hu:hun"
    " it:ita lt:lit lv:lav mt:mlt nl:nld pl:pol pt:por ro:ron sk:slk sl:slv sv:swe"
)
LANGUAGES = dict(pair.split(":") for pair in _CODES.split())
SAMPLE = 1500
_ENGLISH = ("the", "and", "that", "with", "which")
# English too, but also words of other languages.
_SHARED = ("of", "to", "in", "for", "is", "by", "was", "not", "from", "vs")
# The library lacks Maltese, and the commonest words of legal Estonian.
_MORE = {"mt": "li ta tal il fil għal lil minn jew ma dan din", "et": "või selle ning tuleb kohta"}
_WORD = re.compile(r"[^\W\d_]{2,}")


@cache
def _languages_of_words() -> dict[str, list[str]]:
    found = defaultdict(list)
    for code in LANGUAGES:
        if code != "en":
            for word in stopwordsiso.stopwords(code) | set(_MORE.get(code, "").split()):
                found[word].append(code)
    return dict(found)


def detect(text: str) -> str:
    """The language's code, or "" if the text is too short or too odd to tell."""
    start = max(0, len(text) // 2 - SAMPLE)
    sample = text[start : start + SAMPLE].lower()
    if sum(sample.count(f" {word} ") for word in _ENGLISH) * 200 >= len(sample):
        return "en"
    # The middle may be a table, or a quotation in another language: look wider.
    step = max(SAMPLE // 3, len(text) // 6)
    sample = " ".join(text[at : at + SAMPLE // 3] for at in range(0, len(text), step)).lower()
    words, known = Counter(_WORD.findall(sample)), _languages_of_words()
    hits: dict[str, list[str]] = defaultdict(list)
    for word in words:
        for code in known.get(word, ()):
            hits[code].append(word)
    scores = {code: sum(words[word] for word in found) for code, found in hits.items()}
    best = max(scores, key=lambda code: (scores[code], len(hits[code])), default="en")
    english = sum(words[word] for word in _ENGLISH + _SHARED)
    if len(hits[best]) >= 6 and scores[best] > max(2 * english, words.total() / 12):
        return best
    return "en" if english * 8 > words.total() else ""


def language_code(name: str) -> str:
    """The code for "EN", "eng", "en-GB" or "English"; "" if it is none of the Union's."""
    given = re.split("[-_]", name.strip().lower())[0]
    if given in LANGUAGES:
        return given
    spellings = ((code, (long, language_name(code).lower())) for code, long in LANGUAGES.items())
    return next((code for code, names in spellings if given in names), "")


@cache
def language_name(code: str) -> str:
    from babel import Locale

    return str(Locale("en").languages.get(code, code))
