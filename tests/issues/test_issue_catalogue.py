import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.issues import browse, clicks, similar, tables
from mosta_core.issues.catalogue import catalogue, catalogue_given, is_at_hand
from mosta_core.issues.clicks import sessions
from mosta_core.issues.clustering import USUAL, Candidates, Profiles
from mosta_core.issues.index import segment_index
from mosta_core.issues.points import points_of as draft_points
from mosta_core.issues.statements import rule_of
from tests.issues import planted
from tests.issues.planted import POINTS, judgment, paragraphs, points_of

CITING = "So it was held (judgment of 1 January 2017, C-4/01, EU:C:2017:1, paragraph 2)."


@pytest.fixture(scope="module")
def analysis():
    opinion = judgment("62020CC0001", paragraphs("leave", 50))
    citing = judgment("Citing", ["#The question", *paragraphs("asylum", 51), CITING])
    lonely = judgment("Lonely", ["The customs tariff for frozen poultry rests on its salt."] * 3)
    copy = replace(lonely, id="Copy")
    return mosta_core.analyse(planted.corpus(opinion, citing, lonely, copy))


def issue_on(analysis, point):
    (issue,) = browse.search(analysis, POINTS[point][1][0])
    return issue


def test_each_planted_point_is_one_issue_with_its_phrases_and_provision(analysis):
    table, rows = catalogue(analysis).table, segment_index(analysis).segments.rows
    assert len(table) == len(POINTS)
    for point, (provision, terms) in POINTS.items():
        issue = issue_on(analysis, point)
        holding = [row for row in range(16) if point in points_of(row)]
        members = rows[browse.in_order(analysis, issue)].tolist()
        # The oldest first, and the undated last.
        assert members == holding[::-1] + [17] * (point == "asylum")
        assert set(table["phrases"][issue]) == set(terms)
        assert browse.search(analysis, provision).tolist() == [issue]
    assert not len(browse.search(analysis, "annual flight"))
    assert not len(browse.search(analysis, "zeppelin"))


def test_the_most_cited_segment_seeds_its_issue(analysis):
    assert catalogue(analysis).table["id"][issue_on(analysis, "asylum")].startswith("J3:")


def test_the_table_has_roles_and_no_span_holds_an_argument_or_costs(analysis):
    table = tables.issues(analysis)
    assert list(table)[:5] == ["id", "start", "end", "issue", "role"]
    roles = dict(zip(table["id"], table["role"], strict=True))
    expected = {"J0": "member", "62020CC0001": "associated", "Lonely": "alone", "Copy": "alone"}
    assert expected.items() <= roles.items()
    for id_, start, end in table[["id", "start", "end"]].to_numpy():
        span = analysis.corpus.judgments[analysis.corpus.row(id_)].text[start:end]
        assert "submits" not in span
        assert "costs" not in span
    spans = table.query("id == 'J0'")["paragraphs"].tolist()
    assert spans == ["paragraphs 1 to 3", "paragraphs 5 to 7", "paragraphs 8 to 13"]


def test_a_segment_is_cited_without_the_argument_inside_it(analysis):
    segment = browse.segment_on(analysis, issue_on(analysis, "leave"), 0)
    assert segment.citation == "Judgment of 1 January 2020, C-1/01, paragraphs 1 to 3 and 5 to 7"


def test_the_common_thread_is_the_point_that_a_selection_shares(analysis):
    rows = np.array([0, 4, 8])
    assert browse.common_thread(analysis, rows) == [(issue_on(analysis, "leave"), 3)]
    assert browse.common_thread(analysis, rows[:1]) == []


def test_more_like_a_paragraph_finds_its_point_in_other_judgments_and_is_not_padded(analysis):
    block = analysis.corpus.judgments[0].blocks[-3]
    matches = similar.like_paragraph(analysis, 0, block, 30)
    assert {match.segment.row for match in matches} == {
        row for row in range(1, 16) if "flight" in points_of(row)
    }
    assert all("261/2004" in match.reason for match in matches)


def test_a_brief_is_cut_into_points_and_each_is_associated(analysis):
    lines = [*paragraphs("mark", 60, 8), *paragraphs("flight", 60, 8)]
    table = browse.of_document(analysis, "\n\n".join(lines))
    ids = catalogue(analysis).table["id"]
    assert table["issue"].tolist() == [ids[issue_on(analysis, p)] for p in ("mark", "flight")]
    found = similar.similar_passages(analysis, lines[1], 3)
    assert [("mark" in points_of(int(id_[1:]))) for id_ in found["id"]] == [True] * 3
    with pytest.raises(mosta_core.MostaError, match="shares no word"):
        browse.of_document(analysis, "12345")


@pytest.mark.parametrize("layout", ["{}\n\n{}\n\n{}", "{}\n{}\n{}", "Memo\n\n1. {}\n2. {}\n3. {}"])
def test_a_draft_of_three_short_points_finds_what_each_finds_alone(analysis, layout):
    names = ["leave", "flight", "mark"]
    lines = [paragraphs(name, 70)[1] for name in names]
    text = layout.format(*lines)
    points = draft_points(analysis, text, 3)
    for name, line, point in zip(names, lines, points, strict=True):
        expected = [catalogue(analysis).table["id"][issue_on(analysis, name)]]
        assert text[point.start : point.end].endswith(line)
        assert browse.of_document(analysis, line)["issue"].tolist() == expected
        assert [issue.id for issue in point.issues] == expected
        quoted = [each.segment.judgment.quote(each.segment.key) for each in point.segments]
        assert [POINTS[name][0] in each or "settled" in each for each in quoted] == [True] * 3


def test_an_issue_without_a_keyword_is_named_by_a_sentence_of_the_court(analysis):
    texts = [each.text for each in analysis.corpus.judgments]
    for point, (_, terms) in POINTS.items():
        name = catalogue(analysis).table["name"][issue_on(analysis, point)]
        assert name[0] + name[-1] == "“”"
        assert any(name[1:-1] in text for text in texts)
        assert sum(term in name for term in terms) >= 3


def test_an_issue_is_named_by_the_keyword_of_its_own_point_and_its_provision():
    def with_keywords(number):
        lines, keywords = [], ["Annual leave and air carriers"]
        for point in points_of(number):
            lines += ["#The question", *paragraphs(point, number)]
            keywords.append(f"Concept of ‘{POINTS[point][1][1]}’")
        found = judgment(f"J{number}", [" — ".join(keywords), *lines])
        return replace(found, markup=(found.blocks[0]._replace(kind="keywords"), *found.blocks[1:]))

    analysis = mosta_core.analyse(Corpus.of(map(with_keywords, range(16))))
    name = catalogue(analysis).table["name"][issue_on(analysis, "flight")]
    assert name == "Concept of ‘bird strike’ (Regulation No 261/2004, Article 5)"


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("In that regard, it must be recalled that aid is void.", "aid is void"),
        ("It follows from that case-law that, however, aid is void.", "aid is void"),
        (
            "According to settled case-law, where aid is new, it is void.",
            "where aid is new, it is void",
        ),
        ("It must not be held that aid is void.", "It must not be held that aid is void"),
        ("The Court has never held that aid is void.", "The Court has never held that aid is void"),
        ("Aid " * 50, "Aid " * 47 + "…"),
    ],
)
def test_a_rule_loses_its_lead_in_but_no_denial_or_condition(sentence, rule):
    assert rule_of(sentence) == rule


def test_co_clicks_raise_the_score_of_their_pairs_alone(analysis):
    segments = segment_index(analysis).segments

    def scores(sessions):
        opened = clicks.co_clicks(analysis, sessions)[segments.rows]
        profiles = Profiles.of(segments.signals.matrices, segments.summing, opened)
        return Candidates.find(profiles).above(USUAL, 0).toarray()

    raised = np.nonzero(scores((("J0", "J4"),)) > scores(()))
    assert {*segments.rows[raised[0]], *segments.rows[raised[1]]} == {0, 4}
    assert (segments.rows[raised[0]] != segments.rows[raised[1]]).any()


@pytest.mark.parametrize("texts", [["", "tax"], ["A tax on salt.", "A duty on beer."]])
def test_a_corpus_without_recurring_reasoning_has_no_issue(texts):
    documents = [judgment(f"J{n}", ["#Facts" if n else "#x", text]) for n, text in enumerate(texts)]
    assert tables.overview(mosta_core.analyse(Corpus.of(documents))).empty


def test_the_sample_keeps_its_lines_of_case_law_apart(sample):
    table, members = catalogue(sample).table, catalogue(sample).members
    assert len(table) > 20
    assert (members.getnnz(0) > 0).mean() > 0.9
    subjects = sample.corpus.subjects.groupby("id")["subject"].agg(set)
    for issue in members:
        ids = sample.corpus.ids[segment_index(sample).segments.rows[issue.indices]]
        assert set.intersection(*subjects[ids])


def test_issues_are_saved_and_follow_the_reading_lists_and_the_log(
    saved, mosta, tmp_path, monkeypatch
):
    assert not catalogue_given.ready(mosta_core.load(saved), ())
    printed = mosta("issues", saved).stdout
    assert pd.read_csv(io.StringIO(printed))["notice"].str.startswith("Fictional").all()
    opened = mosta_core.load(saved)
    assert catalogue_given.ready(opened, sessions(opened))
    assert mosta("issues", saved).stdout == printed

    curation.add_to_list(opened, "Memo", ["Fiction-001", "Fiction-002"])
    assert not catalogue_given.ready(opened, sessions(opened))
    assert is_at_hand(opened)
    monkeypatch.setattr("mosta_core.issues.catalogue.QUICK", 10)
    assert not is_at_hand(opened)
    log = tmp_path / "log.csv"
    rows = "Session;ID\nsecret;Fiction-003\n\nsecret;Fiction-004\nsecret;Elsewhere\n"
    log.write_text(rows, encoding="utf-16")
    assert "not in this analysis: 1" in mosta("issues", saved, "--log", log).stderr
    assert [len(each) for each in clicks.sessions(opened)] == [2, 2]
    assert "secret" not in (saved / "clicks.csv").read_text()
    log.write_text("who,what\n1,2\n")
    assert "columns session and id" in mosta("issues", saved, "--log", log).stderr
