"""Words that say nothing about a subject."""

from functools import cache

import stopwordsiso


@cache
def stop_words(language: str) -> frozenset[str]:
    if language != "en":
        return frozenset(stopwordsiso.stopwords(language))
    # The ISO list for English holds words of substance, such as "goods", "work" and "free".
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return ENGLISH_STOP_WORDS - {"interest", "bill", "fire", "mill", "system", "name"}
