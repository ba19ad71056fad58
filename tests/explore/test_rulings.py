import io

import numpy as np
import pandas as pd
import pytest

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.explore import citator, missing, provisions, rulings
from mosta_core.explore.cases import case_graph
from mosta_core.explore.findings import findings
from tests.explore.casebook import casebook, judgment

ARTICLE_82 = ["32016R0679/82"]
POINTS = [
    (
        "Article 3(1) of Directive 93/13, as amended by Directive 2011/83, read in the light of"
        " Article 47 of the Charter, must be interpreted as meaning that a term within Article 4 of"
        " that directive is invalid.",
        "Preliminary ruling",
        {"31993L0013/3/1": "interpreted", "CHARTER/47": "interpreted"},
    ),
    (
        "Article 49 TFEU precludes a tax such as that allowed by Article 5 of Directive 2008/7.",
        "Preliminary ruling",
        {"TFEU/49": "interpreted"},
    ),
    (
        "Article 2 of Regulation No 10/2001 and Regulation No 30/2002, adopted under Article 9 of"
        " Regulation No 20/1999, are invalid in the light of Article 21 of the Charter.",
        "Declared invalid",
        {"32001R0010/2": "invalid", "32002R0030": "invalid"},
    ),
    (
        "Examination of the question has disclosed no factor of such a kind as to affect the"
        " validity of Article 8 of Directive 2013/33 in the light of Article 6 of the Charter.",
        "Validity not affected",
        {"32013L0033/8": "upheld"},
    ),
    (
        "Declares that, by maintaining Article 82 of the Law on the courts, contrary to Directive"
        " 2000/78, the Republic has failed to fulfil its obligations under Article 19(1) TEU;",
        "Infringement declared",
        {"TEU/19/1": "infringed"},
    ),
    (
        "Annuls Decision 2014/200/EU relating to a proceeding under Article 101 TFEU;",
        "Annulled",
        {"32014D0200": "invalid"},
    ),
    (
        "The Court has no jurisdiction to answer the question on Article 17 of the Charter.",
        "Inadmissible or not answered",
        {},
    ),
    ("Dismisses the action for annulment of Decision 2011/839/EU;", "Action dismissed", {}),
    ("Annuls Decision C(2009) 1 under Article 101 TFEU and Article 102 TFEU;", "Annulled", {}),
    (
        "An exporter may, under Article 5 of Regulation No 450/2008, show that a test is invalid.",
        "Preliminary ruling",
        {"32008R0450/5": "interpreted"},
    ),
    ("Orders the Republic to pay a lump sum of EUR 1 million;", "Penalty imposed", {}),
    ("Dismisses the appeal;", "Appeal dismissed", {}),
    ("Orders the Council to pay the costs.", "Unknown", {}),
]


@pytest.fixture(scope="module")
def book():
    return casebook()


@pytest.fixture(scope="module")
def decided():
    judgments = [judgment(points=[point], id=str(at)) for at, (point, _, _) in enumerate(POINTS)]
    return mosta_core.analyse(Corpus.of(judgments), k=2)


@pytest.mark.parametrize("row", range(len(POINTS)))
def test_a_point_rules_on_its_subject_and_only_mentions_the_rest(decided, row):
    _, outcome, expected = POINTS[row]
    found = findings(decided).rulings.query("row == @row and relation != 'mentioned'")
    assert dict(zip(found["path"], found["relation"], strict=True)) == expected
    assert rulings.outcome(decided.corpus.judgments[row]) == outcome


def test_the_digest_of_an_article_is_dated_verbatim_and_leaves_out_mere_mentions(book):
    found = rulings.digest(book, provisions=ARTICLE_82)
    assert found[["id", "number"]].to_numpy().tolist() == [
        ["62020CJ0001", "1"],
        ["62021CJ0002", "2"],
    ]
    places = found[["row", "start"]].to_numpy().tolist()
    assert [rulings.answers(book, row).get(start) for row, start in places] == ["3", None]
    assert found["text"].iloc[1] in book.corpus.judgments[1].text
    assert found["citation"].iloc[1].endswith("EU:C:2022:2, operative part, point 2")
    assert rulings.digest(book, provisions=ARTICLE_82, mentioned=True)["number"].tolist() == ["1"]
    assert rulings.digest(book, provisions=["32016R0679/8"]).empty
    assert rulings.treatment(book, ARTICLE_82)["ruled"].tolist() == [True, True, False]


def test_the_digest_of_some_judgments_has_everything_but_costs(book):
    relations = rulings.digest(book, np.array([4, 5]))["relation"].tolist()
    assert relations == ["Annulled", "Decision under appeal set aside", "Referred back"]


def test_a_point_that_the_rules_cannot_read_is_listed_as_unknown():
    points = ["L’articolo 3 della direttiva 93/13 deve essere interpretato in senso ampio."]
    corpus = Corpus.of([judgment(points=points, language="it"), judgment("Words.", id="y")])
    analysis, article = mosta_core.analyse(corpus, k=2), ["31993L0013/3"]
    assert rulings.digest(analysis, provisions=article)["relation"].tolist() == ["Unknown"]
    assert rulings.treatment(analysis, article)["ruled"].tolist() == [False]


def test_a_judgment_that_another_set_aside_is_flagged(book):
    found = rulings.set_aside(book)[["case", "row", "partly"]]
    assert found.to_numpy().tolist() == [["T-5/15", 5, True]]


def test_an_order_in_the_same_case_is_not_the_judgment(book):
    assert list(zip(*case_graph(book).nonzero(), strict=True)) == [(1, 0), (5, 4)]


def test_the_citator_gives_the_sentence_its_signal_and_its_speaker(book):
    assert citator.paragraph_counts(book, 0) == {"2": 1, "3": 1}
    lines = citator.citations_to(book, 0, "2")[["row", "start", "end"]].to_numpy()
    argued, held = (citator.citing_sentence(book, *line) for line in lines)
    assert (argued.speaker, argued.signal) == ("party", "")
    assert (held.speaker, held.signal, held.number) == ("court", "see, to that effect", "3")
    assert held.sentence.startswith("Damage must") and held.sentence.endswith("paragraph 30).")
    table = citator.citing_sentences(book, citator.citations_to(book, 0, "2"))
    assert table.iloc[1].tolist()[:3] == ["62021CJ0002", "3", "The Court’s reasoning"]


def test_a_signal_ends_with_its_brackets():
    assert citator.signal("So it is (see, by analogy, A (B), C-1/01, and ") == "see, by analogy"
    assert citator.signal("So it is (see, by analogy, A, C-1/01), as held in ") == ""


def test_most_cited_paragraphs_are_quoted_where_they_are_held(book):
    found = citator.most_cited_paragraphs(book, np.arange(2))
    assert found[["name", "paragraph", "count"]].iloc[0].tolist() == [
        "C-8/09 Clinic and Others",
        "30",
        2,
    ]
    assert found["text"].iloc[1].startswith("Article 82(1)")


def test_missing_authorities_count_joined_cases_once(book):
    found = missing.missing_authorities(book, provisions=ARTICLE_82)
    assert found[["case", "count", "celex"]].iloc[0].tolist() == ["C-8/09", 2, "62009CJ0008"]
    assert "C-9/09" not in found["case"].tolist()
    assert missing.missing_authorities(book, provisions=["32014D0200"]).empty
    assert "6 judgments" in missing.coverage(book) and "10 January 2023" in missing.coverage(book)


def test_a_collection_without_cases_has_empty_lists(decided):
    assert missing.missing_authorities(decided).empty
    assert citator.most_cited_paragraphs(decided).empty
    assert rulings.set_aside(decided).empty
    assert "none of which shows its date" in missing.coverage(decided)


def test_a_provision_can_be_browsed(book):
    assert provisions.branches(book, "32016R0679/82") == {
        "32016R0679/82/1": 1,
        "32016R0679/82/3": 1,
    }


def test_the_tables_are_exported(book, mosta, tmp_path):
    mosta_core.save(casebook(), tmp_path / "book")

    def export(name):
        return pd.read_csv(io.StringIO(mosta("export", tmp_path / "book", name).stdout))

    ruled = export("rulings")
    assert list(ruled)[:4] == ["id", "path", "relation", "text"]
    assert set(ruled["relation"]) == {"interpreted", "invalid"}
    assert export("missing").iloc[0, :2].tolist() == ["C-8/09", 2]


def test_who_rules_on_article_82_of_the_gdpr(real_data):
    corpus = mosta_core.read(real_data / "cjeu" / "data-protection-2019-2025.zip")
    analysis = mosta_core.analyse(corpus)
    ruling = {"62021CJ0300", "62021CJ0340", "62021CJ0687", "62022CJ0456", "62022CJ0590"}
    assert set(rulings.digest(analysis, provisions=ARTICLE_82)["id"]) == ruling
    absent = missing.missing_authorities(analysis, provisions=ARTICLE_82)
    assert "C-667/21" in absent["case"].tolist()
