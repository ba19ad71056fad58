import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.explore.provisions import most_cited
from mosta_core.linking import senses
from mosta_core.linking.contexts import REACH, all_contexts, references_beside, window
from mosta_core.linking.drafts import Draft, authorities_table, passages_table, references
from mosta_core.linking.pairs import FAR, Pairs
from mosta_core.linking.proposals import all_proposals, proposed_for
from mosta_core.linking.spellings import articles, pins

# Three subjects, each with its act. All cite an Article 7, and Article 47 of the Charter.
AREAS = {
    "Directive 93/13/EEC": "consumer mortgage lender loan borrower bank instalment repayment",
    "Regulation (EC) No 261/2004": "passenger flight carrier airport delay boarding ticket luggage",
    "Regulation (EU) No 604/2013": "asylum refugee border visa detention persecution shelter entry",
}
LOANS, FLIGHTS, ASYLUM = AREAS


def prose(act, random):
    return " ".join(random.choice(AREAS[act].split(), 30)) + "."


@pytest.fixture(scope="module")
def analysis():
    """Row r is about area r % 3."""
    random, judgments = np.random.default_rng(0), []
    for row in range(60):
        act = list(AREAS)[row % 3]
        cited = [f"Article {number} of {act}" for number in (2, 5)]
        cited += [f"Article 7(1) of {act} and Article 47 of the Charter"]
        lines = [f"{prose(act, random)} See {one}. {prose(act, random)}" for one in cited]
        if row == 1:
            lines.append(f"{prose(act, random)} Then there is Article 9. {prose(act, random)}")
        if row % 2 == 0:
            lines.append(f"See Article 9 of {act}. {prose(act, random)}")
        judgments.append(Judgment(f"J{row}", "\n".join(lines)))
    return mosta_core.analyse(Corpus.of(judgments), k=3)


def test_a_window_holds_whole_words_and_not_the_reference():
    assert window("See Article 5 here", 4, 13).split() == ["See", "here"]
    text = "abcdefg " * 60 + "REF" + " abcdefg" * 60
    for shift in range(8):
        words = window(" " * shift + text, 480 + shift, 483 + shift).split()
        assert set(words) == {"abcdefg"}
        assert len(words) >= 2 * (REACH // 8 - 1)


@pytest.mark.parametrize(
    ("spelling", "pin", "number"),
    [
        ("Article 28c(A)(a) of Directive 77/388", "Article 28c(A)(a)", "28c"),
        ("second paragraph of Article 267 TFEU", "Article 267", "267"),
        ("§ 312 Abs. 1 Nr. 2 BGB", "§ 312 Abs. 1 Nr. 2", "312"),
        ("§ 15 a EStG", "§ 15 a", "15a"),
        ("Part 3 of Annex II", "", ""),
    ],
)
def test_hiding_the_name_of_the_act(spelling, pin, number):
    assert pins(pd.Series([spelling])).iloc[0].tolist() == [pin, number]


def test_only_provisions_have_articles():
    paths = pd.Series(["TFEU/101/1/a", "DE:BGB/312", "31993L0013", "C-131/12", None], dtype="str")
    assert articles(paths).fillna("").tolist() == ["TFEU/101", "DE:BGB/312", "", "", ""]


def test_the_contexts_of_a_provision_are_its_subjects(analysis):
    contexts = references_beside(analysis, "CHARTER/47")
    found = senses.senses(analysis, "CHARTER/47")
    areas = [{contexts.rows[lines[0]] % 3 for lines in sense.uses} for sense in found]
    assert sorted(map(tuple, areas)) == [(0,), (1,), (2,)]
    for sense, (area,) in zip(found, areas, strict=True):
        assert sense.words[0] in list(AREAS.values())[area]
    assert senses.senses(analysis, "TFEU/1") == []


def test_the_contexts_of_a_provision_do_not_wait_for_those_of_the_collection(saved):
    opened = mosta_core.load(saved)
    assert senses.senses(opened, most_cited(opened))
    assert not all_contexts.ready(opened)


def test_company_and_clusters(analysis):
    contexts = references_beside(analysis, path := "32004R0261/7")
    company = {name: len(lines) for name, lines in senses.cited_with(contexts, path)}
    assert company["CHARTER/47"] == 20
    assert not {"32004R0261/2", "31993L0013/7", path} & set(company)
    cluster, count = senses.relying(contexts, path, analysis.clusters())[0]
    assert (count, set(cluster.rows % 3)) == (20, {1})


@pytest.mark.parametrize("area", range(3))
def test_a_sentence_finds_its_own_sense(analysis, area):
    words = list(AREAS.values())[area]
    draft = Draft.of(analysis, f"On {words}, see Article 47(2) of the Charter.")
    uses = draft.uses_of("CHARTER/47")
    assert (uses.path, len(uses.lines)) == ("CHARTER/47", 60)
    assert set(draft.contexts.rows[uses.lines[:20]] % 3) == {area}


def test_a_reference_without_an_act_is_matched_by_spelling_and_says_so(analysis):
    draft = Draft.of(analysis, "The passenger missed a flight at the airport: see Article 7(1).")
    uses = draft.uses_of("CHARTER/47")
    assert uses.path == ""
    assert set(draft.contexts.table["canonical"][uses.lines[:20]]) == {"32004R0261/7/1"}


def test_a_reference_is_no_evidence_for_itself(analysis):
    pairs = Pairs(all_contexts(analysis))
    own = pairs.features(pd.DataFrame({"a": [0], "b": [0], "hidden": [True]})).iloc[0]
    assert (own["article count"], own["act before"], own["act count"]) == (0, FAR, 3)


def test_a_proposal_has_reasons_and_is_not_counted(analysis):
    contexts = all_contexts(analysis)
    (found,) = proposed_for(all_proposals(analysis), "32004R0261/9/2").to_dict("records")
    assert contexts.rows[found["line"]] == 1
    assert "the text cites this act" in found["reasons"]
    assert found["line"] not in contexts.citing("32004R0261/9")


def test_a_memo_keeps_recognised_proposed_and_unresolved_apart(analysis):
    words = AREAS[FLIGHTS]
    far = f"{words} " * 12
    text = f"Article 2 of {FLIGHTS}: {far}. So, Article 9, {far}. Article 5 of the Civil Code."
    draft = Draft.of(analysis, text)
    found = references(draft, "forest", 0)
    assert found["status"].tolist() == ["recognised", "proposed", "unresolved"]
    assert found["path"].dropna().tolist() == ["32004R0261/2"]
    assert found["proposed_path"].dropna().tolist() == ["32004R0261/9"]
    assert passages_table(analysis, draft, found, 2)["id"].notna().tolist() == [1, 1, 1, 1, 0]
    assert authorities_table(analysis, found)["citing_judgments"].fillna(0).tolist() == [20, 10, 0]


def test_a_miscited_case_is_not_presented_as_verified(saved, mosta, tmp_path):
    memo = tmp_path / "memo.txt"
    memo.write_text("See Case C-131/12 Van Gend en Loos, paragraph 9000.")
    result = mosta("link", saved, memo)
    assert ",recognised,C-131/12," in result.stdout
    assert "not checked" in result.stderr


def test_a_collection_without_references_says_so():
    texts = [Judgment(str(at), words) for at, words in enumerate([*AREAS.values()] * 2)]
    with pytest.raises(MostaError, match="too few references"):
        all_contexts(mosta_core.analyse(Corpus.of(texts)))


def test_a_provision_that_few_judgments_cite_has_one_context(sample):
    nodes = sample.features.nodes
    rare = [path for path, n in zip(nodes.terms, nodes.frequencies, strict=True) if 3 <= n < 8]
    assert rare
    assert [len(senses.senses(sample, path)) for path in rare] == [1] * len(rare)
