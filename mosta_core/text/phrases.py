"""Phrases that say what a judgment is about."""

import re
from collections.abc import Container
from functools import lru_cache

from mosta_core.corpus.judgment import Judgment
from mosta_core.text.boilerplate import is_boilerplate
from mosta_core.text.tokens import COMPOUND

WORD_OR_MARK = re.compile(rf"{COMPOUND}|\S")
# Stop words that may stand inside a phrase: "balance of payments", "credito d'imposta".
LINKS = re.compile(r" (?:of|de|du|des|di|del|della|delle|dei|degli|der) | d ['’] ")
ACRONYM = re.compile(r"\b(?:vat|ecsc|eec|ec|eu|eaec|eaggf|gatt|acp|efta)\b", re.IGNORECASE)
# The Court spells its commonest subject in all these ways.
VAT = re.compile(r"^(vat|(common system of )?value.added tax( \(vat\)?)?)$", re.IGNORECASE)
SAMPLE = 2000
LONGEST_PHRASE = 3
# Phrases of the text count for little beside other judgments' keywords.
TEXT_WEIGHT = 0.003


def word_runs(text: str, stops: Container[str]) -> list[list[str]]:
    """Runs of words between stop words, digits and punctuation: noun phrases, roughly."""
    runs: list[list[str]] = [[]]
    for token in WORD_OR_MARK.findall(text.lower()):
        if len(token) > 2 and token not in stops:
            runs[-1].append(token)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]


def _linked_pairs(text: str, stops: Container[str]) -> list[str]:
    pieces = LINKS.split(spaced := " ".join(WORD_OR_MARK.findall(text.lower())))
    pairs = []
    for left, link, right in zip(pieces, LINKS.findall(spaced), pieces[1:], strict=False):
        first, last = left.rpartition(" ")[2], right.partition(" ")[0]
        if all(len(word) > 2 and word not in stops for word in (first, last)):
            pairs.append(first + (" d’" if link.startswith(" d ") else link) + last)
    return pairs


def _text_phrases(judgment: Judgment, stops: Container[str]) -> list[str]:
    # The opening of a long text is mostly names and procedure, so its middle is read too.
    middle = max(SAMPLE, len(judgment.text) // 2)
    text = f"{judgment.text[:SAMPLE]}{'.' * (middle > SAMPLE)}{judgment.text[middle:][:SAMPLE]}"
    return _linked_pairs(text, stops) + [
        " ".join(run[start : start + length])
        for run in word_runs(text, stops)
        for length in range(1, LONGEST_PHRASE + 1)
        for start in range(len(run) - length + 1)
    ]


@lru_cache(100_000)
def _tidy(phrase: str) -> str:
    """Sentence case, or nothing for boilerplate."""
    phrase = VAT.sub("Value added tax", phrase)
    if is_boilerplate(phrase):
        return ""
    if phrase.isupper() or phrase.islower():
        return ACRONYM.sub(lambda word: word[0].upper(), phrase.capitalize().replace(" ,", ","))
    return phrase[0].upper() + phrase[1:]


def key_phrases(judgment: Judgment, stops: Container[str]) -> dict[str, float]:
    """The Court's keywords of substance or, where there are none, short phrases of the text.

    Each has a weight. The Court puts the area of law first, and the details last.
    """
    keywords = dict.fromkeys(filter(None, map(_tidy, judgment.keywords)))
    return {keyword: (1 + place / 2) ** -1.5 for place, keyword in enumerate(keywords)} or (
        dict.fromkeys(filter(None, map(_tidy, _text_phrases(judgment, stops))), TEXT_WEIGHT)
    )
