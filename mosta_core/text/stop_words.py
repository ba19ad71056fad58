"""Words that say nothing about a subject."""

from functools import cache

import stopwordsiso

from mosta_core.runtime.resources import ASSETS


@cache
def stop_words(language: str) -> frozenset[str]:
    if language != "en":
        return frozenset(stopwordsiso.stopwords(language))
    # The ISO list for English holds words of substance, such as "goods", "work" and "free".
    lines = (ASSETS / "stop-words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
