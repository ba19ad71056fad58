"""Phrases that say what a judgment is about."""

import re

from mosta_core.corpus.judgment import Judgment
from mosta_core.text.tokens import stop_words

TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|\S")
OPENING = 3000


def word_runs(text: str, language: str) -> list[list[str]]:
    """Runs of words between stop words, digits and punctuation: noun phrases, roughly."""
    runs: list[list[str]] = [[]]
    stops = stop_words(language)
    for token in TOKEN.findall(text.lower()):
        if len(token) > 2 and token not in stops:
            runs[-1].append(token)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]


def key_phrases(judgment: Judgment) -> list[str]:
    """The Court's keywords or, where there are none, short phrases from the opening."""
    if keywords := judgment.keywords:
        return [keyword.capitalize() if keyword.isupper() else keyword for keyword in keywords]
    return [
        " ".join(run[start : start + length]).capitalize()
        for run in word_runs(judgment.text[:OPENING], judgment.language)
        for length in (1, 2, 3)
        for start in range(len(run) - length + 1)
    ]
