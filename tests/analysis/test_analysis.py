from dataclasses import replace

import numpy as np
import pytest

from mosta_core import MostaError, analyse
from mosta_core.analysis.methods import METHODS
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.embedding.neighbours import unit
from mosta_core.embedding.projection import project
from mosta_core.settings import METHOD_NAMES
from tests.planted import clusters_of, corpus, groups, text, texts

TWO_SUBJECTS = texts("vat", 20) | texts("asylum", 20)
both_methods = pytest.mark.parametrize("method", METHOD_NAMES)


def test_the_command_line_offers_every_method():
    assert tuple(METHODS) == METHOD_NAMES


@both_methods
def test_planted_subjects_are_found_and_found_again(method):
    first, second = (analyse(corpus(TWO_SUBJECTS), method, k=2, seed=3) for _ in range(2))
    assert groups(first) == {frozenset(texts("vat", 20)), frozenset(texts("asylum", 20))}
    np.testing.assert_array_equal(first.vectors(), second.vectors())


@pytest.mark.parametrize("k", [2, None])
def test_a_judgment_on_two_subjects_is_in_both(k):
    mixed = {"mixed": f"{text('vat', 99)} {text('asylum', 99)}"}
    analysis = analyse(corpus(TWO_SUBJECTS | mixed), k=k)
    own = clusters_of(analysis, "mixed")
    assert own & clusters_of(analysis, "vat-0")
    assert own & clusters_of(analysis, "asylum-0")
    assert not clusters_of(analysis, "vat-0") & clusters_of(analysis, "asylum-0")


@both_methods
def test_copies_share_their_clusters_and_are_reported(method):
    copies = {f"copy-{number}": TWO_SUBJECTS["vat-0"] for number in range(5)}
    analysis = analyse(corpus(TWO_SUBJECTS | copies), method, k=30)
    assert all(clusters_of(analysis, id_) == clusters_of(analysis, "vat-0") for id_ in copies)
    reported = {note.source for note in analysis.corpus.report if "copy of vat-0" in note.reason}
    assert reported == set(copies)


@pytest.mark.parametrize(("method", "shared"), [("multiscale", 600), ("paper", 10_050)])
def test_no_text_is_cut_off(method, shared):
    opening = text("flights", 0, words=shared, cites=False)
    ends = texts("vat", 4, words=600, cites=False) | texts("asylum", 4, words=600, cites=False)
    analysis = analyse(corpus({id_: f"{opening} {end}" for id_, end in ends.items()}), method, k=2)
    assert groups(analysis) == {frozenset(texts("vat", 4)), frozenset(texts("asylum", 4))}


@both_methods
@pytest.mark.parametrize("citation", ["", " See Article 267 TFEU."])
def test_citing_nothing_of_substance_does_not_make_judgments_alike(method, citation):
    silent = {
        f"silent-{subject}-{number}": text(subject, 50 + number, cites=False) + citation
        for subject in ("vat", "asylum")
        for number in range(2)
    }
    analysis = analyse(corpus(TWO_SUBJECTS | silent), method, k=2, lam=0)
    assert np.isfinite(analysis.vectors()).all()
    assert clusters_of(analysis, "silent-vat-0") == clusters_of(analysis, "vat-0")
    assert clusters_of(analysis, "silent-asylum-0") == clusters_of(analysis, "asylum-0")


@both_methods
def test_a_corpus_without_citations_goes_by_wording_and_says_so(method):
    plain = texts("vat", 10, cites=False) | texts("asylum", 10, cites=False)
    analysis = analyse(corpus(plain), method, k=2)
    assert analysis.settings.lam == 1
    assert groups(analysis) == groups(analysis, lam=0)
    assert groups(analysis) == {frozenset(texts("vat", 10)), frozenset(texts("asylum", 10))}
    assert "only wording counts" in analysis.corpus.report[0].reason


@both_methods
def test_lambda_runs_from_citations_alone_to_wording_alone(method):
    crossed = {
        f"{subject}-{act}-{n}": f"{text(subject, f'{act}{n}', cites=False)} Directive 93/{act}."
        for subject in ("vat", "asylum")
        for act in (13, 14)
        for n in range(6)
    }
    analysis = analyse(corpus(crossed), method, k=2)
    for lam, part in ((1, 0), (0, 1)):
        kinds = [{id_.split("-")[part] for id_ in group} for group in groups(analysis, lam=lam)]
        assert list(map(len, kinds)) == [1, 1]


def test_a_language_is_not_a_subject():
    french = [
        Judgment(f"fr-{subject}-{n}", f"La cour estime que voilà. {act}.", language="fr")
        for subject, act in (("vat", "directive 2006/112"), ("asylum", "directive 2011/95"))
        for n in range(4)
    ]
    analysis = analyse(Corpus.of([*corpus(TWO_SUBJECTS).judgments, *french]), k=2)
    assert clusters_of(analysis, "fr-vat-0") == clusters_of(analysis, "vat-0")
    assert clusters_of(analysis, "fr-asylum-0") == clusters_of(analysis, "asylum-0")


@both_methods
def test_two_judgments_get_two_points_and_two_clusters(method):
    analysis = analyse(corpus(texts("vat", 1) | texts("asylum", 1)), method)
    assert groups(analysis) == {frozenset({"vat-0"}), frozenset({"asylum-0"})}
    assert np.linalg.norm(np.diff(analysis.layout(), axis=0)) > 0


@both_methods
def test_identical_judgments_and_one_without_words_still_fit(method):
    analysis = analyse(corpus(dict.fromkeys("abcdefghi", text("vat", 0)) | {"z": "12 34"}), method)
    assert analysis.clusters().weights.getnnz(1).all()
    assert np.isfinite(analysis.layout()).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"k": 41}, r"number of judgments \(40\), not 41"),
        ({"k": 0}, "k must be"),
        ({"k": 2.5}, "whole number"),
        ({"lam": 1.1}, "between 0 and 1"),
        ({"lam": float("nan")}, "between 0 and 1"),
        ({"seed": -1}, "seed"),
        ({"method": "magic"}, "no method 'magic'"),
    ],
)
def test_bad_settings_name_their_cause(options, cause):
    with pytest.raises(MostaError, match=cause):
        analyse(corpus(TWO_SUBJECTS), **options)


@pytest.mark.parametrize(
    ("by_id", "cause"), [({"a": "invoice"}, "at least two"), ({"a": "1", "b": "2"}, "no words")]
)
def test_too_little_to_cluster_names_its_cause(by_id, cause):
    with pytest.raises(MostaError, match=cause):
        analyse(corpus(by_id))


def test_known_subjects_never_reach_the_fit(sample):
    blind = analyse(
        replace(sample.corpus, subjects=sample.corpus.subjects.iloc[:0]), k=sample.settings.k
    )
    assert blind.settings == sample.settings
    assert [each.name for each in blind.clusters()] == [each.name for each in sample.clusters()]
    assert groups(blind) == groups(sample)


def test_another_seed_for_the_map_moves_points_but_no_membership():
    analysis, other = analyse(corpus(TWO_SUBJECTS)), analyse(corpus(TWO_SUBJECTS))
    redrawn = project(other.vectors(), other.neighbours(), seed=7)
    other.cache.pin(other.saved_steps()["layout"], lambda: redrawn)
    assert not np.allclose(other.layout(), analysis.layout())
    assert groups(other) == groups(analysis)


def test_no_result_depends_on_the_order_of_clicks():
    one, other = analyse(corpus(TWO_SUBJECTS)), analyse(corpus(TWO_SUBJECTS))
    one.layout(0.1), one.clusters(9, 0.1)
    np.testing.assert_array_equal(one.layout(0.4), other.layout(0.4))
    assert groups(one, 5, 0.4) == groups(other, 5, 0.4)


@both_methods
def test_a_new_document_is_placed_among_its_kind(method):
    analysis = analyse(corpus(TWO_SUBJECTS), method)
    drafts = [Judgment("a", text("asylum", 77)), Judgment("b", text("vat", 77, cites=False))]
    nearest = (unit(analysis.place(drafts)) @ unit(analysis.vectors()).T).argmax(1)
    assert [id_.split("-")[0] for id_ in analysis.corpus.ids[nearest]] == ["asylum", "vat"]
