import unicodedata
from itertools import groupby

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mosta_core.search.words import GAP, run_of, words_of

TEXT = st.text("aZ9é\u0301ß中\xad .\n’–\xa0😀\ud800\x00", max_size=30)


def _is_letter(character):
    return character == "\xad" or unicodedata.category(character)[0] in "LNM"


@given(st.lists(TEXT, min_size=1, max_size=4))
def test_a_text_has_the_same_words_alone_and_among_others(texts):
    run = run_of(texts)
    spelt = np.array(run.spellings.to_pylist(), object)[run.codes]
    for text, before, end in zip(texts, [0, *run.ends], run.ends, strict=False):
        words, own = words_of(text), (before <= run.positions) & (run.positions < end)
        expected = ["".join(each) for is_word, each in groupby(text, _is_letter) if is_word]
        assert [text[a:b] for a, b in zip(words.starts, words.ends, strict=True)] == expected
        assert spelt[own].tolist() == expected
        assert (run.positions[own] - before).tolist() == words.positions.tolist()


def test_positions_leap_after_a_paragraph_and_after_a_text():
    steps = np.diff(run_of(["one\ntwo.\nthree\n\nfour", "five"]).positions)
    assert steps.tolist() == [1, 1 + GAP, 1 + GAP, 1 + GAP]
