import pytest

from mosta_core.corpus.judgment import Judgment
from mosta_core.fitting.features import extract
from mosta_core.text.boilerplate import is_boilerplate
from mosta_core.text.phrases import key_phrases
from mosta_core.text.tokens import count_words, word_lists

TEXTS = ["The WORKERS’ rights\xa0(Article 45)—con\xadtracts, workers.", "", " 12 "]


def test_words_are_lemmas_without_stop_words_digits_or_punctuation():
    expected = ["worker", "right", "article", "contract", "worker"]
    assert word_lists(TEXTS, "en") == [expected, [], []]
    counts = count_words(TEXTS, "en")
    assert counts.terms == ["article", "contract", "right", "worker"]
    assert counts.matrix.toarray().tolist() == [[1, 1, 1, 2], [0] * 4, [0] * 4]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Reference for a preliminary ruling", True),
        ("Failure of a Member State to fulfil obligations", True),
        ("Rinvio pregiudiziale", True),
        ("Directive 93/13/EEC", True),
        ("Article 3(1)", True),
        ("Scope", True),
        ("Unfair terms in consumer contracts", False),
        ("Artistic works", False),
        ("Right of appeal", False),
        ("Regulation of gambling", False),
    ],
)
def test_boilerplate(phrase, expected):
    assert is_boilerplate(phrase) is expected


def test_the_first_keyword_of_substance_weighs_most():
    phrases = key_phrases(Judgment("a", "(Appeal — Environment — Article 6 — Wolves)\nIn Case"), ())
    assert list(phrases) == ["Environment", "Wolves"]
    assert phrases["Environment"] > phrases["Wolves"]


def test_a_text_without_keywords_gives_its_own_phrases():
    phrases = key_phrases(
        Judgment("a", "The balance of payments, and crude oil prices."), {"the", "and"}
    )
    assert {"Balance of payments", "Crude oil prices"} <= set(phrases)
    assert "Payments crude" not in phrases


def test_a_foreign_text_is_cut_at_its_own_stop_words():
    french = Judgment("a", "Les marchandises dans les entrepôts douaniers.", language="fr")
    terms = extract([french], "en")[0].phrases.terms
    assert set(terms) == {"Marchandises", "Entrepôts", "Douaniers", "Entrepôts douaniers"}
