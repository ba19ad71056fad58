import numpy as np
import pytest

from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.topics.clauses import clauses
from mosta_core.topics.terms import read_terms

FILLERS = ["court", "tax", "claim", "appeal", "period", "state", "right", "duty", "cost", "aid"]


def terms_of(texts, listed=()):
    counts = read_terms([Judgment(str(at), text) for at, text in enumerate(texts)], listed)
    return dict(zip(counts.terms, counts.frequencies.tolist(), strict=True))


def test_words_that_never_part_are_joined_and_chance_neighbours_are_not():
    random = np.random.default_rng(0)
    texts = [" ".join(random.choice(FILLERS, 40)) for _ in range(30)]
    terms = terms_of([f"{text} European arrest warrants {text}" for text in texts])
    assert [term for term in terms if " " in term] == ["european arrest warrant"]
    assert "arrest" not in terms


def test_listed_expressions_keep_their_spelling_and_stay_within_a_text():
    texts = ["The rights of the defence apply.", "A right", "defence"]
    terms = terms_of(texts, ["Rights of the  defence", "counsel", ""])
    assert (terms["rights of the defence"], terms["right"], len(terms)) == (1, 1, 4)


def test_parties_are_no_terms_but_a_name_in_the_keywords_is():
    text = (
        "(Taxation — VAT — Deduction)\nIn Case {}, the HBDI fined Zorbex. Fines bear no VAT fine."
    )
    judgments = [Judgment(str(at), text.format(at)) for at in range(3)]
    terms = set(read_terms(judgments).terms)
    assert {"vat", "fine"} <= terms
    assert not {"hbdi", "zorbex"} & terms
    assert "zorbex" in read_terms(judgments, ["Zorbex"]).terms
    assert "zorbex" in read_terms(judgments, keep_names=True).terms


def test_a_text_in_capitals_keeps_its_words():
    assert set(terms_of(["THE TARIFF ON SALT"])) == {"tariff", "salt"}


def test_texts_without_words():
    assert terms_of(["12", "the"], ["free movement"]) == {}


def test_a_statute_is_cut_at_its_clauses():
    text = (
        "Harbour Act\nArticle 1\nScope\n1. Ports are covered.\n2. Ferries too, and\n"
        "Article 7 applies to them.\n2-bis. So are docks.\nArt. 2. (Fees)\nFees are due.\n"
        "§ 3 Fristen\n(1) Die Frist läuft.\n(1) Noch einmal."
    )
    found = clauses(Judgment("act", text))
    ids = ["opening", "1(1)", "1(2)", "1(2-bis)", "2", "3(1)", "3(1) #2"]
    assert [clause.id for clause in found] == [f"act {id_}" for id_ in ids]
    assert "\n".join(clause.text for clause in found) == text
    with pytest.raises(MostaError, match="numbered clause"):
        clauses(Judgment("note", "Nothing here is numbered."))
