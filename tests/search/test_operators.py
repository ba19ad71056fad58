import csv
import io
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.discourse.speakers import THE_COURT
from mosta_core.errors import MostaError
from mosta_core.runtime import parallel
from mosta_core.search import index, ranking
from mosta_core.search.index import word_index
from mosta_core.search.locating import nearest_paragraphs, places_of
from mosta_core.search.query import parse
from mosta_core.search.snippets import snippet
from tests.explore import small

SAYS = [
    ("Fear of misuse is damage.", "A third party obtained the data under Article 82(1) GDPR."),
    ("The damage must be serious.", "The party claims compensation from the Société Générale."),
    ("Anxiety may be compensated.", "The Commission submits that non-material damage needs proof."),
    ("Regulation (EU) 2016/679 covers its own data and, whatever the damage, leaves us in fear.",),
]
ALL = np.ones(len(SAYS), bool)


def fitted():
    years = (2015, 2020, 2010, 2018)
    judgments = [small.judgment(f"J{at}", years[at], "Law", *said) for at, said in enumerate(SAYS)]
    analysis = mosta_core.analyse(Corpus.of(judgments), k=2)
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: np.eye(4, 2, dtype=np.float32))
    return analysis


analysis = cache(fitted)


def search(query, passing=ALL):
    return ranking.find_judgments(analysis(), parse(analysis(), query), passing)


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("damage NOT fear", {1, 2}),
        ("damage -fear", {1, 2}),
        ("damage AND NOT fear", {1, 2}),
        ("NOT fear AND damage", {1, 2}),
        ("fear OR anxiety", {0, 2, 3}),
        ("fear OR anxiety NOT misuse", {2, 3}),
        ("misuse AND anxiety", set()),
        ("data AND misuse OR proof", {0}),
        ("(data AND misuse) OR proof", {0, 2}),
        ("damage (misuse OR serious)", {0, 1}),
        ("damage NOT (fear OR anxiety)", {1}),
        ("third party OR serious damage", {0, 1}),
        ('damage NOT "third party"', {1, 2, 3}),
        ("damage NOT non-material", {0, 1, 3}),
        ("Article 82(1) GDPR OR anxiety", {0, 2}),
        ("Regulation (EU) 2016/679 NOT Article 82 GDPR", {3}),
        ("compensat*", {1, 2}),
        ('"be compensat*"', {2}),
        ("an*ety", {2}),
        ("fear /4 damage", {0, 3}),
        ("fear /3 damage", set()),
        ("damage w/2 misuse", {0}),
        ("damage NEAR/3 (misuse OR serious)", {0, 1}),
        ("damage /50 third", set()),
        ("damage /5 damage", set()),
        ("damage /p data", {3}),
        ("data /p Article 82 GDPR", {0}),
        ("third party", {0}),
        ("serious", {1}),
        ("own data", {3}),
        ("societe generale", {1}),
        ('"SOCIETE GÉNÉRALE"', {1}),
        ("fear (misuse", {0}),
    ],
)
def test_a_query_finds_exactly(query, rows):
    hits = search(query)
    assert (set(hits.rows), hits.partial) == (rows, False)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("damage AND", "missing after “AND”"),
        ("OR fear", "missing before “OR”"),
        ("damage OR NOT fear", "missing after “OR”"),
        ("(damage OR fear", "never closed"),
        ("damage OR fear)", "never opened"),
        ("NOT fear", "what to find"),
        ("damage /99 fear", "/1 to /50"),
        ("damage /s fear", "/p"),
        ("fear /5 Article 82 GDPR", "/p"),
        ("d*", "at least 2 letters"),
        ("(" * 200 + "a OR b", "brackets"),
    ],
)
def test_a_malformed_query_is_explained(query, message):
    with pytest.raises(MostaError, match=message):
        search(query)


SYMBOLS = ["AND", "OR", "NOT", "/3", "/p", "(", ")", '"', "*", "fear", "dam*", "of", "82", "é", "-"]


@given(st.lists(st.sampled_from(SYMBOLS), max_size=7))
def test_any_query_is_answered_or_explained(symbols):
    try:
        hits = search(" ".join(symbols))
    except MostaError:
        return
    assert all(snippet(analysis(), hits, hit) for hit in range(len(hits)))


def test_words_that_match_nothing_are_named():
    hits = search("damage zebra")
    assert "“zebra”" in hits.caveat and "damage" not in hits.caveat and len(hits) == 4
    assert "“zebra”" in search("damage NOT zebra").caveat
    assert search("(fear OR zebra) /5 damage").caveat == "No judgment here has “zebra”."
    assert not len(search("the zebra"))


def test_common_words_rank_higher_where_they_stand_together():
    assert set(search("the damage").rows[:2]) == {1, 3}


def test_the_words_that_are_near_are_marked():
    best = snippet(analysis(), search("misuse /2 damage"), 0)
    assert [text for text, marked in best.pieces if marked] == ["misuse is damage"]


def test_hidden_hits_are_counted():
    passing = np.array([False, True, True, True])
    assert search("damage", passing).filtered == 1
    hits = ranking.find_passages(analysis(), parse(analysis(), "damage"), passing, THE_COURT)
    assert (sorted(hits.rows), hits.filtered, hits.unheard) == ([1, 3], 1, 1)


def test_the_command_sorts_by_date_and_says_what_is_hidden(mosta, tmp_path):
    mosta_core.save(fitted(), tmp_path / "it")
    result = mosta("search", tmp_path / "it", "damage", "--sort", "newest", "--years", "2012-2022")
    lines = list(csv.DictReader(io.StringIO(result.stdout)))
    assert " ".join(lines[0]) == "id score reason name paragraph speaker snippet date"
    assert [line["date"] for line in lines] == ["2020-05-04", "2018-05-04", "2015-05-04"]
    assert "1 more is hidden by the filters" in result.stderr


def test_the_saved_index_is_built_in_batches_and_again_if_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 3)
    mosta_core.save(fitted(), tmp_path / "it")

    def counts():
        opened = word_index(mosta_core.load(tmp_path / "it"))
        return opened.counts(opened.phrase(["the", "damage"])).tolist()

    assert counts() == [0, 1, 0, 1]
    assert word_index.ready(mosta_core.load(tmp_path / "it"))
    next(tmp_path.rglob(index.POSITIONS)).write_bytes(b"cut short")
    assert counts() == [0, 1, 0, 1]


def test_a_quotation_is_located():
    (place,) = places_of(analysis(), "a THIRD party, obtained")
    start, end = place.span
    assert (place.row, place.passage.anchor) == (0, "2")
    assert analysis().corpus.judgments[0].text[start:end] == "A third party obtained"
    assert places_of(analysis(), "damage. 2 A third party") == []


def test_the_nearest_paragraph_is_found_without_an_encoder():
    nearest = nearest_paragraphs(analysis(), "A party may claim compensation.", [0, 1])[0]
    assert (nearest.row, nearest.passage.anchor) == (1, "2")
