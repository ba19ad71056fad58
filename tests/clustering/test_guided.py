import numpy as np
import pytest

import mosta_core
from mosta_core import analyse
from mosta_core.analysis.zoom import zoom
from mosta_core.citations.paths import canonical
from mosta_core.clustering.guided import FURTHER
from mosta_core.errors import MostaError
from mosta_core.outline.builtin import eu_law
from mosta_core.outline.evidence import keyword_matches
from mosta_core.profiles.grounds import ground
from mosta_core.workspace.adding import add
from tests.planted import corpus, groups, text, texts

KEYWORDS = {"vat": "Value added tax", "asylum": "Asylum policy", "flights": "Air transport"}
GARDEN = "tulip compost spade hedge seedling orchard pruning bulb greenhouse watering"


def judgment(subject, number, keywords=None):
    return (
        f"({keywords or KEYWORDS[subject]} — Scope — Concept)\nIn the case\n{text(subject, number)}"
    )


def three_areas():
    return {f"{subject}-{n}": judgment(subject, n) for subject in KEYWORDS for n in range(10)}


def names_of(analysis, id_, k=None):
    return {each.name for each, _ in analysis.clusters(k).holding(analysis.corpus.row(id_))}


def named(analysis, name):
    return next(each for each in analysis.clusters() if each.name == name)


def test_each_heading_follows_its_parent_and_lists_canonical_paths():
    seen = {""}
    for heading in eu_law():
        assert heading.parent in seen, heading.name
        assert [canonical(path) for path in heading.provisions] == list(heading.provisions)
        seen.add(heading.name)


@pytest.mark.parametrize(
    ("keyword", "heading"),
    [
        ("Sixth VAT Directive", "Value added tax"),
        ("Aids granted by States", "State aid"),
        ("Aides d’État", "State aid"),
        ("Aiuti di Stato", "State aid"),
        ("Staatliche Beihilfen", "State aid"),
        ("Urban waste water", "Water"),
    ],
)
def test_the_courts_keywords_old_new_and_translated_name_one_heading(keyword, heading):
    assert [eu_law()[at].name for at in keyword_matches(eu_law(), [keyword]).indices] == [heading]


def test_each_broadest_area_of_the_sample_has_one_subject(sample):
    subjects = sample.corpus.subjects.groupby("id")["subject"].first().reindex(sample.corpus.ids)
    for name in ("Value added tax", "Trade marks", "Asylum", "Air transport and passengers"):
        assert subjects.iloc[named(sample, name).rows].nunique() == 1
    lines = sample.clusters().children(named(sample, "Trade marks").id)
    assert {each.name for each in lines} == {
        "Genuine use (trade marks)",
        "Likelihood of confusion (trade marks)",
    }


def test_raising_k_only_adds_clusters(sample):
    more = sample.clusters(90)
    assert len({each.name.lower() for each in more}) == 90
    for cluster in sample.clusters(20):
        same = more.get(cluster.id)
        assert (same.name, set(same.rows)) == (cluster.name, set(cluster.rows))
    for cluster in more:
        if parent := more.get(cluster.parent):
            assert set(cluster.rows) <= set(parent.rows)


def test_every_further_area_has_a_reason_to_quote(sample):
    clusters = sample.clusters()
    cells = clusters.weights.tocoo()
    further = np.flatnonzero(cells.data <= FURTHER)
    assert len(further) > 20
    for at in further:
        reason = ground(sample, cells.row[at], clusters.items[cells.col[at]])
        assert "keyword “" in reason or "citations of" in reason


def test_a_second_area_needs_the_judgments_own_evidence():
    passing = judgment("vat", 20) + " The carrier recalls Article 107 TFEU."
    both = judgment("vat", 21, "Value added tax — State aid") + " See Article 107 TFEU." * 5
    fitted = analyse(corpus(three_areas() | {"passing": passing, "both": both}), k=4)
    assert names_of(fitted, "passing") == {"Value added tax"}
    assert names_of(fitted, "both") == {"Value added tax", "State aid"}
    reason = ground(fitted, fitted.corpus.row("both"), named(fitted, "State aid"))
    assert reason == "the Court’s keyword “State aid”; 5 citations of Article 107 TFEU"


def test_a_judgment_without_evidence_goes_with_its_like_and_a_stranger_with_no_area():
    extra = {"plain": text("asylum", 30, cites=False), "garden": f"{GARDEN} " * 12}
    fitted = analyse(corpus(three_areas() | extra), k=3)
    assert names_of(fitted, "plain") == {"Asylum"}
    assert names_of(fitted, "garden") == set()


def test_a_collection_that_the_outline_does_not_cover_is_clustered_unguided():
    plain = corpus(texts("vat", 9, cites=False) | texts("flights", 9, cites=False))
    fitted = analyse(plain)
    assert fitted.settings.method == "multiscale"
    assert groups(fitted) == groups(analyse(plain, "multiscale"))


def test_zooming_in_on_an_area_goes_straight_to_its_lines(sample):
    area = named(sample, "Air transport and passengers")
    part = zoom(sample, area.rows)
    assert set(part.corpus.ids) == set(sample.corpus.ids[area.rows])
    assert {each.name.partition(" (")[0] for each in part.clusters(2)} == {
        "Extraordinary circumstances",
        "Long delay of connecting flights",
    }
    with pytest.raises(MostaError, match="at least 4"):
        zoom(sample, area.rows[:3])


def test_an_added_judgment_joins_the_area_of_its_keywords(tmp_path):
    mosta_core.save(analyse(corpus(three_areas()), k=3), tmp_path / "a")
    new = corpus({"new": judgment("flights", 40)})
    after = add(tmp_path / "a", new).analysis
    assert names_of(after, "new") == {"Air transport and passengers"}
    assert names_of(after, "vat-1") == {"Value added tax"}
