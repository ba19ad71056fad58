import pytest

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.curation import basket
from mosta_core.export.report.bulletin import bulletin_text
from mosta_core.profiles import bulletin
from mosta_core.workspace.adding import add
from tests.formulas import reports

CITED = "62015CJ0003"


@pytest.fixture
def earlier(tmp_path):
    """Without the latest judgment, whose paragraph 2 cites paragraph 2 of CITED."""
    analysis = mosta_core.analyse(Corpus.of(reports.judgments()[1:]), k=2)
    mosta_core.save(analysis, tmp_path / "saved")
    return analysis


def add_latest(analysis):
    return add(analysis.folder, Corpus.of(reports.judgments()[:1]))


def test_it_names_each_new_judgment_with_its_line_and_ruling(earlier):
    added = add_latest(earlier)
    printed = bulletin_text(added.analysis, added.rows)
    assert "EU:C:2019:1" in printed and "settling point 1.’" in printed
    assert f"Line: {earlier.clusters().holding(0)[0][0].name}" in printed
    assert "settling point 2" not in printed and "your lists" not in printed


def test_it_tells_what_cites_her_lists_and_the_very_paragraphs_in_her_basket(earlier):
    curation.add_to_list(earlier, "Matter A", [CITED, "62015CJ0004"])
    basket.collect(earlier, "Deduction", [(CITED, "2")])
    basket.collect(earlier, "Rates", [(CITED, "3")])
    added = add_latest(earlier)
    assert bulletin.watched(added.analysis, added.rows) == [
        (5, "2", 1, "", "Matter A"),
        (5, "2", 1, "2", "Deduction"),
    ]


def test_its_file_names_her_lists_only_when_asked(earlier, mosta, tmp_path):
    command = ("report", earlier.folder, "--bulletin", "-o", file := tmp_path / "new.html")
    assert "Nothing has been added" in mosta(*command).stderr
    curation.add_to_list(earlier, "Matter A", [CITED])
    add_latest(earlier)
    mosta(*command)
    assert b" cites " in file.read_bytes() and b"Matter A" not in file.read_bytes()
    mosta(*command, "--notes")
    assert b"Matter A" in file.read_bytes()
