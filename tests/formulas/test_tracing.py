import csv
import io
from dataclasses import replace

import pytest

import mosta_core
from mosta_core import MostaError
from mosta_core.corpus.corpus import Corpus
from mosta_core.explore.register.lookup import look_up
from mosta_core.formulas.changes import changes, in_words
from mosta_core.formulas.credits import restatements
from mosta_core.formulas.history import history_table
from mosta_core.formulas.index import sentence_index
from mosta_core.formulas.scopes import Scope, formulas
from mosta_core.formulas.sentences import reasoning
from mosta_core.formulas.tracing import recurring_in, trace_sentence, trace_words
from mosta_core.readers.own_files import is_result_table
from tests import planted
from tests.explore.casebook import judgment
from tests.formulas import reports
from tests.formulas.reports import DEDUCTION, OLD, REFUGE

RULE = "a directive cannot of itself impose obligations on an individual"


@pytest.fixture(scope="module")
def analysis():
    return reports.fitted()


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (f"In that regard, it should be recalled that {RULE} (see {OLD}).", [RULE]),
        (f"The Court has consistently held that {RULE}.", [RULE]),
        (f"It cannot be held that {RULE}.", [f"It cannot be held that {RULE}"]),
        (f"Yet {RULE} (Article 3(1)).", [f"Yet {RULE} (Article 3(1))"]),
        (f"Thus, {RULE} ({OLD}). Second, {RULE}.", [RULE, RULE]),
        (f"Thus, {RULE} ({OLD}), whoever he is.", [f"{RULE} ({OLD}), whoever he is"]),
        (f"Yet {RULE} under point (v).", [f"Yet {RULE} under point (v)"]),
        (f"The Commission submits that {RULE}.", []),
        (reports.COSTS, []),
    ],
)
def test_a_sentence_is_a_span_without_its_opening_and_its_citation(written, kept):
    one = judgment("# Consideration of the questions referred", written)
    assert [one.text[each.start : each.end] for each, _ in reasoning(one)] == kept


def test_the_tests_recur_and_procedure_does_not(analysis):
    sentences = sentence_index(analysis).sentences.assign(formula=formulas(analysis, Scope()))
    sentences = sentences.query("formula >= 0")
    groups = sentences.groupby("formula")["row"].agg(list)
    assert sorted(groups) == [[0, 1, 2], [0, 5], [3, 4, 5]]
    assert {DEDUCTION, REFUGE} < set(sentences["text"])


def test_a_copy_of_a_judgment_repeats_nothing():
    first, *_, last = reports.judgments()[1:4]
    copied = mosta_core.analyse(Corpus.of([first, replace(first, id="copy"), last]), k=2)
    assert (formulas(copied, Scope()) < 0).all()
    assert not any(recurring_in(copied, 0, block) for block in first.blocks)


def test_a_trace_finds_another_wording_and_says_what_changed(analysis):
    table = history_table(analysis, trace_words(analysis, "Autonomous and uniform interpretation"))
    assert table[["id", "paragraph", "match"]].to_numpy().tolist() == [
        ["62015CJ0006", "3", "earliest here"],
        ["62015CJ0001", "3", "statement"],
    ]
    assert table["credits"][0] == "J" + OLD[1:].replace("‑", "-")
    assert table["changed"].tolist() == ["", "independent → autonomous"]
    assert table["compared_with"][1] == table["citation"][0]


def test_a_paragraph_is_traced_from_the_reader(analysis):
    block = next(each for each in analysis.corpus.judgments[0].blocks if each.number == "2")
    [sentence] = recurring_in(analysis, 0, block)
    table = history_table(analysis, trace_sentence(analysis, sentence))
    assert table["id"].tolist() == ["62015CJ0003", "62015CJ0002", "62015CJ0001"]
    assert table["credits"].tolist() == ["", *[table["citation"][0]] * 2]


@pytest.mark.parametrize(("credit", "match"), [(f" ({OLD})", "variant"), ("", "related")])
def test_another_wording_is_a_variant_if_it_rests_on_the_same_paragraph(credit, match):
    rule = "A carrier owes passengers compensation whenever a flight is cancelled without warning"
    other = "A carrier owes passengers compensation whenever a flight lands abroad hours behind"
    heading = "# Consideration of the questions referred"
    added = [
        judgment(heading, f"{rule} ({OLD}).", id="first"),
        judgment(heading, f"{other}{credit}.", id="second"),
    ]
    analysis = mosta_core.analyse(Corpus.of([*added, *reports.judgments()]), k=2)
    assert trace_sentence(analysis, 0).tolist() == ["statement", match]


def test_an_undated_statement_is_never_the_earliest():
    undated = [replace(each, date=None) for each in reports.judgments()]
    analysis = mosta_core.analyse(Corpus.of(undated), k=2)
    table = history_table(analysis, trace_words(analysis, "fear of persecution"))
    assert table["match"].tolist() == ["statement"] * 3


@pytest.mark.parametrize("largest_whole", [10_000, 4])
def test_a_paragraph_that_is_not_held_is_restated_by_those_who_cite_it(
    analysis, largest_whole, monkeypatch
):
    monkeypatch.setattr("mosta_core.formulas.scopes.LARGEST_WHOLE", largest_whole)
    [old] = look_up(analysis, "C-8/09")
    found = restatements(analysis, old.index, "30")
    assert found["row"].tolist() == [3, 4, 5]
    assert found["text"].iloc[0] == REFUGE
    assert restatements(analysis, old.index, "31").empty


def test_changes_ignore_case_punctuation_and_citations():
    earlier = f"The national court must, in principle, examine every term ({OLD}) of the contract"
    later = "the national court must examine every clause of the contract without delay"
    assert in_words(changes(earlier, later)) == ("without delay", "in principle,", "term → clause")
    assert in_words(changes(earlier, RULE)) == ("", "", "reworded throughout")


def test_texts_without_any_reasoning_have_no_formulas():
    analysis = mosta_core.analyse(planted.corpus({"a": "Input tax.", "b": "Fear of exile."}))
    assert history_table(analysis, trace_words(analysis, "input tax")).empty


def test_a_sentence_without_telling_words_does_not_recur():
    empty = "It is not what it was, and it is not what it has to be."
    added = [judgment("# Consideration of the questions referred", empty, id=id_) for id_ in "ab"]
    analysis = mosta_core.analyse(Corpus.of([*added, *reports.judgments()]), k=2)
    [sentence] = sentence_index(analysis).sentences.query("row == 0").itertuples()
    block = next(each for each in added[0].blocks if each.start == sentence.block)
    assert recurring_in(analysis, 0, block) == []


def test_too_few_words_are_refused(analysis):
    with pytest.raises(MostaError, match="two telling words"):
        trace_words(analysis, "of the uniform")


def test_the_command_writes_a_table_that_is_never_read_as_judgments(mosta, tmp_path):
    mosta_core.save(reports.fitted(), tmp_path / "saved")
    for _ in ("built", "read back"):
        result = mosta("trace", tmp_path / "saved", "well-founded fear", "of persecution")
        header, *rows = csv.reader(io.StringIO(result.stdout))
        assert header[:3] == ["id", "date", "paragraph"] and is_result_table(header)
        assert [row[1] for row in rows] == ["2014-03-04", "2015-03-04", "2016-03-04"]
    nothing = mosta("trace", tmp_path / "saved", "purple elephants")
    assert "No sentence" in nothing.stderr and len(nothing.stdout.splitlines()) == 1
