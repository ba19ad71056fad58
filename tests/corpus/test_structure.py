import datetime

import pytest

from mosta_core.corpus.dates import written_date
from mosta_core.corpus.fiction import fictional_corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.readers.head import read_head
from mosta_core.readers.parties import short_parties
from tests.readers.specimens import blocks


def parts(text, kind):
    return blocks(Judgment("a", text), kind)


@pytest.mark.parametrize(
    "head",
    [
        "1 March 2018\n(Tax – Article 2(1) – Concept of ‘goods’)\nIn Case C-1/17,",
        "‛Tax — Article 2(1) — Concept of ‘goods’’\r\nIn Case C-1/17,",
        "«Tax – Article 2(1)\n       – Concept of\n       ‘goods’»\nDans l’affaire C-1/17,",
        "(Tax – Article 2(1)\n– Concept\nof ‘goods’)\nIn Case C-1/17,",
        "(From a court – Rome)\n(Tax – Article 2(1) – Concept of ‘goods’)\nSummary of the",
        "Judgment of the Court – A v B\n(Case C-1/10)\nTax – Article 2(1) – Concept of ‘goods’\n1.",
        "A\nKeywords\n++++1 . Tax - Article 2(1)  ( ART . 9 )  2 . Tax - Concept of ‘goods’"
        "\nSummary\nA - B",
    ],
)
def test_keywords_in_each_layout(head):
    assert Judgment("a", head).keywords == ["Tax", "Article 2(1)", "Concept of ‘goods’"]


def test_dashes_in_prose_are_no_keywords():
    assert Judgment("a", "Prices rose - by a tenth - in May - traders said.").keywords == []


def test_quoted_paragraphs_of_another_judgment_do_not_take_over_the_numbering():
    text = "Judgment\n1 It held:\n‘1 One.\n2 Two “so”.\n3 Three.’\n2 We agree.\n3 So be it."
    assert parts(text, "paragraph")[1:] == [("2", "We agree."), ("3", "So be it.")]


def test_a_missing_number_does_not_end_the_paragraphs():
    numbers = [n for n, _ in parts("Judgment\n1 One.\n2 Two.\n4 Four.\n5 Five.", "paragraph")]
    assert numbers == ["1", "2", "4", "5"]


def test_a_list_in_unnumbered_grounds_is_no_numbering():
    lines = ["The request concerns a tax.", "The act provides:\n1. All pay.\n2. None is exempt."]
    text = "\n".join(["Judgment", *lines, "–   Findings of the Court", "The tax\n     is due."])
    assert parts(text, "heading") == [("", "– Findings of the Court")]
    assert parts(text, "paragraph") == [
        ("", " ".join(each.split())) for each in (*lines, "The tax is due.")
    ]


@pytest.mark.parametrize(
    ("ruling", "points"),
    [
        ("On those grounds, the Court hereby:\n(1) A;\n(2) B.\nJudge\nRegistrar", ["A;", "B."]),
        ("On those grounds,\nTHE COURT\nhereby:\n1. A:\n– x;\n2. B.\nTop", ["A: – x;", "B."]),
        (
            "On those grounds, the Court hereby rules:\nAct\nmeans A.\nSo B.",
            ["Act means A.", "So B."],
        ),
        ("Per questi motivi, la Corte dichiara:\n1) A.\nFirme\n* Lingua", ["A."]),
    ],
)
def test_operative_points(ruling, points):
    text = f"Judgment\n1 It said:\nOn those grounds, the Court hereby:\n2 We differ.\n{ruling}"
    assert [point for _, point in parts(text, "operative")] == points


def test_the_fictional_sample_is_recognised():
    for judgment in fictional_corpus(24).judgments:
        numbers = [number for number, _ in blocks(judgment, "paragraph")]
        assert numbers == [str(n + 1) for n in range(len(numbers))]
        assert {block.kind for block in judgment.blocks} == {
            "keywords",
            "heading",
            "paragraph",
            "operative",
        }


@pytest.mark.parametrize(
    ("line", "language"),
    [
        ("1 July 2020 ( *1 )", "en"),
        ("1er juillet 2020", "fr"),
        ("1º luglio 2020", "it"),
        ("ze dne 1. července 2020", "cs"),
        ("2020. gada 1. jūlijā", "lv"),
        ("της 1ης Ιουλίου 2020", "el"),
        ("1 päivänä heinäkuuta 2020", "fi"),
    ],
)
def test_dates(line, language):
    assert written_date(line, language) == datetime.date(2020, 7, 1)


def test_a_footnote_is_no_day():
    assert written_date("July 2020 ( *1 )", "en") is None


@pytest.mark.parametrize(
    ("full", "short"),
    [
        ("European Commission v Kingdom of the Netherlands", "Commission v Netherlands"),
        ("Example GmbH & Co. KG and Others v Italian Republic", "Example and Others v Italy"),
        ("Example SA v Regional Directorate for the Collection of Invented Duties", "Example"),
        ("A. v Council of the European Union", "A. v Council"),
    ],
)
def test_short_names(full, short):
    assert short_parties(full) == short


def test_a_cited_case_is_not_the_texts_own():
    assert read_head("That follows from Case C-415/93 and Case C-413/14 P.", "en").fields == {}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The Court held that the tax was due.", "en"),
        ("Il résulte de ce qui précède que la taxe est due par les sociétés dans un État.", "fr"),
        ("Ne consegue che la tassa non è dovuta dalle società per il periodo di cui sopra.", "it"),
        ("Daraus folgt, dass die Steuer von der Gesellschaft nicht zu zahlen ist.", "de"),
        ("Net 1.2 mln, loss 3 cts, de minimis, per se", ""),
    ],
)
def test_languages(text, language):
    assert detect(text) == language


@pytest.mark.parametrize("tail", [7, 60, 333, 3000])
def test_the_operative_part_is_the_same_from_the_end_of_a_text_alone(tail, monkeypatch):
    monkeypatch.setattr("mosta_core.corpus.structure.TAIL", tail)
    for each in fictional_corpus().judgments:
        plain = Judgment("a", each.text)
        assert plain.operative
        assert list(plain.operative) == [one for one in plain.blocks if one.kind == "operative"]
