"""Phrases that say what a judgment is about."""

import re
from collections.abc import Container
from functools import lru_cache

from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.keywords import keyword_blocks, split_keywords
from mosta_core.text.boilerplate import is_boilerplate
from mosta_core.text.tokens import COMPOUND

WORD_OR_MARK = re.compile(rf"d’|{COMPOUND}|\S")
# Stop words that may stand inside a phrase: "balance of payments", "credito d'imposta".
LINKS = frozenset(
    {"of", "de", "du", "des", "di", "del", "della", "delle", "dei", "degli", "der", "d’"}
)
ACRONYM = re.compile(r"\b(?:vat|ecsc|eec|ec|eu|eaec|eaggf|gatt|acp|efta)\b", re.IGNORECASE)
# The Court spells its commonest subject in all these ways.
VAT = re.compile(r"^(vat|(common system of )?value.added tax( \(vat\)?)?)$", re.IGNORECASE)
SAMPLE = 2000
LONGEST_PHRASE = 3
# Phrases of the text count for little beside other judgments' keywords.
TEXT_WEIGHT = 0.003
LATER_LINE = 0.9


def _text_phrases(judgment: Judgment, stops: Container[str]) -> list[str]:
    """Short runs of words between stop words, digits and punctuation, and linked pairs."""
    # The opening of a long text is mostly names and procedure, so its middle is read too.
    middle = max(SAMPLE, len(judgment.text) // 2)
    gap = "." if middle > SAMPLE else ""
    text = judgment.text[:SAMPLE] + gap + judgment.text[middle : middle + SAMPLE]
    tokens = WORD_OR_MARK.findall(text.lower().replace("'", "’"))
    is_word = [len(token) > 2 and token not in stops for token in tokens]
    phrases = []
    for first, phrase in enumerate(tokens):
        if not is_word[first]:
            continue
        phrases.append(phrase)
        if first + 2 < len(tokens) and tokens[first + 1] in LINKS and is_word[first + 2]:
            phrases.append(" ".join(tokens[first : first + 3]).replace("’ ", "’"))
        for last in range(first + 1, min(first + LONGEST_PHRASE, len(tokens))):
            if not is_word[last]:
                break
            phrase += " " + tokens[last]
            phrases.append(phrase)
    return phrases


@lru_cache(100_000)
def _tidy(phrase: str) -> str:
    """Sentence case, or nothing for boilerplate."""
    phrase = VAT.sub("Value added tax", phrase)
    if is_boilerplate(phrase):
        return ""
    if phrase.isupper() or phrase.islower():
        return ACRONYM.sub(lambda word: word[0].upper(), phrase.capitalize().replace(" ,", ","))
    return phrase[0].upper() + phrase[1:]


def _keywords(judgment: Judgment) -> dict[str, float]:
    """The Court puts the area of law first, and the details last.

    An old judgment has a line of keywords for each of its points, and each starts with its area.
    """
    weights: dict[str, float] = {}
    blocks = keyword_blocks(judgment.text) if judgment.markup is None else judgment.markup
    lines = [judgment.quote(block) for block in blocks if block.kind == "keywords"]
    for number, line in enumerate(lines):
        keywords = dict.fromkeys(filter(None, map(_tidy, split_keywords(line))))
        for place, keyword in enumerate(keywords):
            weight = (1 + place / 2) ** -1.5 * (LATER_LINE if number else 1)
            weights[keyword] = max(weights.get(keyword, 0), weight)
    return weights


def key_phrases(judgment: Judgment, stops: Container[str]) -> dict[str, float]:
    """The Court's keywords of substance or, where there are none, short phrases of the text."""
    return _keywords(judgment) or dict.fromkeys(
        filter(None, map(_tidy, _text_phrases(judgment, stops))), TEXT_WEIGHT
    )
