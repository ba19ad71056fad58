from mosta_core import analyse
from tests.planted import corpus, text


def names(keywords, k):
    """`keywords` gives each planted subject its keyword line."""
    by_id = {
        f"{subject}-{n}": f"({line})\nIn the case\n{text(subject, n)}"
        for subject, line in keywords.items()
        for n in range(8)
    }
    return {cluster.name for cluster in analyse(corpus(by_id), "multiscale").clusters(k)}


def test_a_name_is_a_keyword_of_substance_and_the_main_act():
    keywords = {
        "vat": "Reference for a preliminary ruling — VAT — Article 2 — Scope",
        "asylum": "Appeal — Refugee status — Directive 2011/95/EU — Concept",
    }
    assert names(keywords, 2) == {
        "Value added tax (Directive 2006/112)",
        "Refugee status (Directive 2011/95)",
    }


def test_what_the_whole_collection_is_about_names_no_cluster():
    own = {"vat": "Right of access", "asylum": "Right to erasure", "flights": "Damage and redress"}
    found = names({s: f"Appeal — Processing of personal data — {w}" for s, w in own.items()}, 3)
    assert {name.partition(" (")[0] for name in found} == set(own.values())
