import csv
import io

import numpy as np
import pytest

import mosta_core
from mosta_core.corpus import limits
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.fiction import fictional_corpus
from mosta_core.errors import MostaError
from mosta_core.profiles.reasons import reasons, text_share
from mosta_core.profiles.similar import like_draft, like_judgment
from mosta_core.workspace.adding import add
from tests.explore import small
from tests.explore.removal import losses

ALL = np.ones(4, bool)
DRAFT = "Our client's cartel fixed prices with other undertakings, contrary to Article 101 TFEU."


@pytest.fixture(scope="module", params=["multiscale", "paper"])
def fitted(request):
    return mosta_core.analyse(fictional_corpus(80), request.param, lam=0.5)


def test_removing_the_reasons_weakens_a_membership_more_than_removing_others(fitted):
    lost = losses(fitted, 20).groupby("kind").mean()
    # The paper's method reads no keywords, and in its broad clusters nearly every provision of a
    # short judgment is a reason, which leaves none to compare with.
    kinds = ["words", "paragraphs"]
    lost = lost.loc[kinds if fitted.settings.method == "paper" else [*kinds, "nodes"]]
    assert (lost["reasons"] > lost["others"].clip(lower=0)).all(), lost


def test_the_share_of_wording_follows_lambda(fitted):
    rows = fitted.clusters().items[0].rows
    shares = [text_share(fitted, rows[0], rows[1:], lam) for lam in (0, 0.5, 1)]
    assert shares[0] == pytest.approx(0, abs=0.01)
    assert 0.1 < shares[1] < 0.9
    assert shares[2] == pytest.approx(1, abs=0.01)


def test_reasons_are_what_the_members_share():
    why = reasons(small.analysis(), 0, np.array([0, 1]), 0.5)
    assert why.evidence.main_provisions == ["31993L0013/7"]
    assert "Unfair terms" in why.evidence.main_phrases
    assert "cartel" not in why.evidence.words.index
    assert why.passages[0].anchor == "2"


def test_the_most_similar_judgment_comes_with_its_reasons():
    matches = like_judgment(small.analysis(), 2, ALL, 0.5)
    assert matches[0].row == 3
    assert "Article 101 TFEU" in matches[0].reason
    assert 2 not in [match.row for match in matches]
    assert like_judgment(small.analysis(), 2, ~ALL, 0.5) == []


def test_a_draft_finds_its_subject_and_the_list_is_not_padded():
    assert {match.row for match in like_draft(small.analysis(), DRAFT, ALL, 0.5)} == {2, 3}


@pytest.mark.parametrize("text", ["", "zebra xylophone", "a" * (limits.DRAFT + 1)], ids=len)
def test_a_draft_that_cannot_be_placed_is_refused(text):
    with pytest.raises(MostaError):
        like_draft(small.analysis(), text, ALL, 0.5)


def test_the_command(mosta, tmp_path):
    mosta_core.save(small.fitted(), tmp_path / "small")
    (tmp_path / "brief.txt").write_text(DRAFT)
    for asked, best in ((tmp_path / "brief.txt", "62014CJ0004"), ("62010CJ0001", "62012CJ0002")):
        lines = list(
            csv.DictReader(io.StringIO(mosta("similar", tmp_path / "small", asked).stdout))
        )
        assert list(lines[0])[:3] == ["id", "score", "reason"]
        assert best in [line["id"] for line in lines[:2]]
    missing = mosta("similar", tmp_path / "small", tmp_path / "gone.txt")
    assert missing.exit_code and "gone.txt" in missing.stderr


def test_a_judgment_that_was_added_later_has_reasons_too(tmp_path):
    mosta_core.save(small.fitted(), tmp_path / "small")
    add(tmp_path / "small", Corpus.of([small.judgment("New", 2020, "Competition", DRAFT)]))
    why = reasons(mosta_core.load(tmp_path / "small"), 4, np.array([2, 3, 4]), 0.5)
    assert why.evidence.main_provisions == ["TFEU/101"]
    assert 0 < why.text_share < 1
