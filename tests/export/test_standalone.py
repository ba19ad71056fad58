import json

import lxml.html
import pytest

import mosta_core
from mosta_core import curation
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.explore.register import names
from mosta_core.explore.rulings import digest


def data_of(path):
    return json.loads(lxml.html.parse(path).find(".//script[@id='data']").text)


def test_the_page_holds_the_map_the_clusters_and_the_rulings(mosta, saved, tmp_path):
    mosta("share", saved, "-o", page := tmp_path / "map.html", "-k", 5)
    analysis, data = mosta_core.load(saved), data_of(page)
    assert [each["name"] for each in data["judgments"]] == names(analysis)
    assert data["judgments"][7]["at"] == pytest.approx(analysis.layout()[7], abs=1e-3)
    assert sum(len(each["ruling"]) for each in data["judgments"]) == len(digest(analysis)) > 0
    found = {each.name: each.rows.tolist() for each in analysis.clusters(5)}
    assert {each["name"]: each["rows"] for each in data["clusters"]} == found
    for cluster in data["clusters"]:
        assert set() < set(cluster["tree"][0]["rows"]) <= set(cluster["rows"])
    assert FICTION_NOTICE in page.read_text(encoding="utf-8")
    assert not lxml.html.parse(page).xpath("//*[@src] | //link")


def test_notes_go_in_only_when_asked_and_stay_text(mosta, saved, tmp_path):
    analysis, note = mosta_core.load(saved), "SECRET </script><script>alert(1)</script>"
    curation.add_note(analysis, analysis.corpus.ids[0], note)
    curation.rename(analysis, analysis.clusters(), analysis.clusters().items[0].id, text=note)
    mosta("share", saved, "-o", page := tmp_path / "map.html")
    assert b"SECRET" not in page.read_bytes()
    mosta("share", saved, "-o", page, "--notes")
    assert data_of(page)["judgments"][0]["notes"] == [note]
    assert note in [each["description"] for each in data_of(page)["clusters"]]
    assert len(lxml.html.parse(page).xpath("//script")) == 2


def test_the_page_is_not_read_back_as_a_judgment(mosta, saved, tmp_path):
    mosta("share", saved, "-o", page := tmp_path / "map.html")
    with pytest.raises(mosta_core.MostaError):
        mosta_core.read(page)
