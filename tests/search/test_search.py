import csv
import io
from dataclasses import replace

import bm25s
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.discourse.passages import anchored, passages
from mosta_core.discourse.speakers import THE_COURT, Speaker
from mosta_core.errors import MostaError
from mosta_core.search import ranking
from mosta_core.search.filters import Filters
from mosta_core.search.index import word_index
from mosta_core.search.query import parse, with_counterparts
from mosta_core.search.snippets import snippet
from mosta_core.search.terms import Phrase
from mosta_core.text.tokens import tokens
from tests.explore import small

ALL = np.ones(4, bool)


def search(query, passing=ALL):
    return ranking.find_judgments(small.analysis(), parse(small.analysis(), query), passing)


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("cartels", {2, 3}),
        ("child", {0}),
        ("penalty clause", {0, 1}),
        ('"penalty clause"', {0}),
        ("“Penalty  Clause”", {0}),
        ('"does not bind"', {0}),
        ('"does bind"', {1}),
        ('"consumer recital"', set()),
        ('"penalty zebra"', set()),
        ("whatever", {3}),
        ("Art. 7(1) Directive 93/13", {0}),
        ("article 7 of directive 93/13/eec", {0, 1}),
        ("Article 70 of Directive 93/13", set()),
        ("art 7(2) dir 93/13", {1}),
        ("101 TFEU", {2, 3}),
        ("31993L0013", {0, 1}),
        ("recital 24 of Directive 93/13", {0}),
        ("Article 101 TFEU", {2, 3}),
        ("Article 81(1) EC", {2}),
        ("Article 101 TFEU fine", {3}),
        ("Article 47", {3}),
        ("C-3/04 P", {2}),
        ("credit lumiere", {0}),
        ("Cement Works v Commission", {2}),
    ],
)
def test_a_query_finds_exactly(query, rows):
    hits = search(query)
    assert set(hits.rows) == rows
    assert not hits.partial


@pytest.mark.parametrize(
    "query",
    [
        "C-1/10",
        "Case C‑1/10",
        "case c-1/10",
        "1/10",
        "ECLI:EU:C:2011:11",
        "eu:c:2011:11",
        "62010CJ0001",
    ],
)
def test_a_case_comes_before_those_that_cite_it(query):
    assert search(query).rows.tolist() == [0, 1]


def test_an_ecli_that_only_another_judgment_gives_finds_the_decision_itself():
    judgments = [replace(small.JUDGMENTS[0], ecli=""), *small.JUDGMENTS[1:]]
    analysis = mosta_core.analyse(Corpus.of(judgments), k=2)
    hits = ranking.find_judgments(analysis, parse(analysis, "EU:C:2011:11"), ALL)
    assert hits.rows.tolist() == [0, 1]


def test_a_party_comes_before_a_mention():
    assert search("bank").rows.tolist() == [1, 0]


def test_hits_that_hold_only_some_words_say_so():
    hits = search("cartel children")
    assert set(hits.rows) == {0, 2, 3}
    assert "some" in hits.caveat


@pytest.mark.parametrize("query", ["", '""', "?!", "word " * 200])
def test_an_empty_or_endless_query_is_refused(query):
    with pytest.raises(MostaError):
        search(query)


def test_scores_are_those_of_the_library():
    texts = [["tax", "tax", "fraud"], ["fraud", "aid", "aid", "aid", "bank"], ["bank"]]
    library = bm25s.BM25()
    library.index(texts, show_progress=False)
    counts = np.array([[text.count(word) for word in ("tax", "fraud")] for text in texts])
    ours = ranking.bm25(counts, np.array([len(text) for text in texts]))
    assert ours == pytest.approx(library.get_scores(["tax", "fraud"]))


@given(st.data())
def test_the_index_counts_a_phrase_as_reading_does(data):
    texts = [tokens(j.quote(each.block)) for j in small.JUDGMENTS for each in passages(j)]
    run = [word for text in texts for word in text]
    start = data.draw(st.integers(0, len(run) - 1))
    phrase = run[start : start + data.draw(st.integers(1, 4))]
    expected = [
        at
        for at, text in enumerate(texts)
        for first in range(len(text))
        if text[first : first + len(phrase)] == phrase
    ]
    counts = Phrase("", tuple(phrase)).in_passages(small.analysis())
    assert counts.tolist() == np.bincount(expected, minlength=len(texts)).tolist()


def test_words_and_provisions_need_no_index():
    analysis = small.fitted()
    ranking.find_judgments(analysis, parse(analysis, "cartel Article 101 TFEU"), ALL)
    assert not word_index.ready(analysis)


def test_a_snippet_prefers_the_court_and_marks_the_words():
    best = snippet(small.analysis(), search('"penalty clause"'), 0)
    assert (best.passage.anchor, best.passage.speaker) == ("3", Speaker.COURT)
    assert [text for text, hit in best.pieces if hit] == ["penalty clause"]
    assert best.text == "It follows that a penalty clause does not bind the consumer."


@pytest.mark.parametrize(
    ("query", "speakers", "expected"),
    [
        ("penalty void", {Speaker.PARTY}, [(0, "1")]),
        ('"penalty clause"', THE_COURT, [(0, "3")]),
        ("Article 101 TFEU prices", THE_COURT, [(3, "1")]),
        ("void", THE_COURT, []),
    ],
)
def test_passages_are_searched_by_speaker(query, speakers, expected):
    analysis = small.analysis()
    hits = ranking.find_passages(analysis, parse(analysis, query), ALL, speakers)
    found = [(row, snippet(analysis, hits, at).passage.anchor) for at, row in enumerate(hits.rows)]
    assert found == expected


@pytest.mark.parametrize(
    ("filters", "rows"),
    [
        ({"years": "2011-2013"}, [0, 1]),
        ({"years": "2005"}, [2]),
        ({"formation": "grand chamber"}, [0, 3]),
        ({"subject": "Consumers", "formation": "Grand Chamber"}, [0]),
        ({"cites": "Article 81 EC"}, [2, 3]),
        ({"cites": "C-1/10"}, [1]),
        ({"cites": "the Charter"}, [3]),
        ({"cites": "TFEU"}, [2, 3]),
    ],
)
def test_filters(filters, rows):
    passing = Filters(**filters).passing(small.analysis(), small.analysis().clusters())
    assert np.flatnonzero(passing).tolist() == rows
    assert sorted(search("precluded", passing).rows) == rows


def test_filter_by_cluster():
    clusters = small.analysis().clusters()
    passing = Filters(within=clusters.items[0].id).passing(small.analysis(), clusters)
    assert np.flatnonzero(passing).tolist() == clusters.items[0].rows.tolist()


@pytest.mark.parametrize("name", ["years", "court", "subject", "within", "cites"])
def test_a_filter_that_cannot_apply_is_refused(name):
    with pytest.raises(MostaError):
        Filters(**{name: "nonsense"}).passing(small.analysis(), small.analysis().clusters())


def test_passages_lose_no_word_and_can_be_linked_to():
    judgment = small.JUDGMENTS[0]
    among = passages(judgment)
    shown = [word for p in among for word in tokens(f"{p.block.number} {judgment.quote(p.block)}")]
    assert shown == tokens(judgment.text)
    assert [anchored(among, each.anchor) for each in among] == among
    assert anchored(among, "99") is None


def test_the_command(mosta, tmp_path):
    mosta_core.save(small.fitted(), tmp_path / "small")

    def lines(*arguments):
        return list(
            csv.DictReader(io.StringIO(mosta("search", tmp_path / "small", *arguments).stdout))
        )

    (hit,) = lines("Article 101 TFEU", "--years", "2015")
    assert list(hit)[:3] == ["id", "score", "reason"]
    assert (hit["id"], hit["paragraph"], hit["speaker"]) == ("62014CJ0004", "paragraph 1", "court")
    assert "Article 101 TFEU" in hit["reason"]
    assert [each["speaker"] for each in lines('"penalty clause"', "--passages")] == ["court"]
    assert [each["speaker"] for each in lines('"penalty clause"', "--speaker", "party")] == [
        "party"
    ]
    assert len(lines("precluded", "-n", 3)) == 3
    assert lines("zebra") == []
    refused = mosta("search", tmp_path / "small", "cartel", "--years", "soon")
    assert refused.exit_code and "soon" in refused.stderr


def test_a_provision_can_include_its_successors():
    replaced = (
        "Regulation (EC) No 44/2001 was repealed and replaced by Regulation (EU) No 1215/2012."
    )
    says = (replaced, "Regulation (EU) No 1215/2012 applies.", "Directive 93/13/EEC applies.")
    judgments = [small.judgment(f"J{at}", 2020, "Courts", each) for at, each in enumerate(says)]
    analysis = mosta_core.analyse(Corpus.of(judgments))
    terms = parse(analysis, "Regulation 44/2001")
    for asked, rows in ((terms, {0}), (with_counterparts(analysis, terms), {0, 1})):
        assert set(ranking.find_judgments(analysis, asked, ALL[:3]).rows) == rows


def test_a_judgment_is_looked_up_by_name_but_not_by_its_words():
    assert ranking.look_up(small.analysis(), "Harbour") == 1
    with pytest.raises(MostaError, match="cartel"):
        ranking.look_up(small.analysis(), "cartel")
