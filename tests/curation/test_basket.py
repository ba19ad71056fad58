import io
import zipfile
from dataclasses import replace

import docx
import pytest

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.curation import basket
from mosta_core.export.report import report
from mosta_core.export.report.basket import basket_report, quotation
from mosta_core.export.report.scope import of_collection
from mosta_core.export.standalone import standalone_page
from mosta_core.workspace import removing, sharing
from tests.explore.casebook import judgment
from tests.formulas import reports

FIRST, SECOND, THIRD = (f"62015CJ000{number}" for number in (1, 2, 3))


@pytest.fixture
def analysis(tmp_path):
    mosta_core.save(fitted := reports.fitted(), tmp_path / "saved")
    return fitted


def held(analysis):
    return {
        name: [(each.judgments[0], each.passage, each.text) for each in edits]
        for name, edits in basket.headings(analysis.folder).items()
    }


def test_collecting_noting_and_taking_out_can_each_be_undone(analysis):
    basket.collect(analysis, "Deduction", [(FIRST, "2"), (THIRD, "2")], "cite")
    basket.collect(analysis, "Deduction", [(FIRST, "2")])
    both = {"Deduction": [(FIRST, "2", "cite"), (THIRD, "2", "cite")]}
    assert held(analysis) == both
    first, third = basket.headings(analysis.folder)["Deduction"]
    basket.write_note(analysis, first, "better")
    basket.take_out(analysis, third)
    assert held(analysis) == {"Deduction": [(FIRST, "2", "better")]}
    for edit in curation.history(analysis.folder)[:2]:
        curation.undo(analysis, edit.id)
    assert held(analysis) == both


@pytest.mark.parametrize(
    ("heading", "places", "message"),
    [
        (" ", [(FIRST, "2")], "A name needs"),
        ("A", [], "at least one"),
        ("A", [("nowhere", "2")], "no judgment"),
        ("A", [(FIRST, "2"), (FIRST, "99")], "No paragraph 99"),
    ],
)
def test_what_cannot_be_collected_is_refused_whole(analysis, heading, places, message):
    with pytest.raises(MostaError, match=message):
        basket.collect(analysis, heading, places)
    assert not held(analysis)


def test_the_word_file_quotes_cites_and_lists_authorities(analysis, mosta, tmp_path):
    basket.collect(analysis, "Deduction", [(FIRST, "2"), (THIRD, "2")], "SECRET")
    basket.collect(analysis, "Against us", [(SECOND, "3"), (FIRST, "1")])
    assert mosta("report", analysis.folder, "--basket", "-o", tmp_path / "q.docx").exit_code == 0
    file = docx.Document(tmp_path / "q.docx")
    texts = ["".join(each._p.xpath(".//w:t/text()")) for each in file.paragraphs]
    at = texts.index(f"‘Moreover, {reports.DEDUCTION}.’")
    assert texts[at - 1].endswith("EU:C:2017:3, paragraph 2") and texts[at + 1] == "Against us"
    assert "Not the Court’s reasons: a party’s argument." in texts
    cases, acts = ([[cell.text for cell in row.cells] for row in t.rows[1:]] for t in file.tables)
    assert [row[1:] for row in cases] == [
        ["paragraph 1; paragraph 2", "1, 4"],
        ["paragraph 3", "3"],
        ["paragraph 2", "2"],
    ]
    assert acts == [["Directive 2006/112, Article 2", "4"]]
    assert "SECRET" not in "".join(texts)
    assert b"SECRET" in basket_report(analysis, ".html", notes=True)


def test_the_basket_leaves_only_when_asked_and_then_only_as_it_is_now(analysis):
    basket.collect(analysis, "HEADING", [(FIRST, "2")], "EARLIER")
    basket.write_note(analysis, basket.headings(analysis.folder)["HEADING"][0], "LATER")

    def shared(notes):
        return zipfile.ZipFile(io.BytesIO(sharing.share(analysis.folder, notes))).read("edits.json")

    clusters = analysis.clusters()
    files = shared(False), report(of_collection(analysis, clusters))
    for content in (*files, standalone_page(analysis, clusters)):
        assert b"HEADING" not in content and b"LATER" not in content
    assert b"LATER" in shared(True) and b"EARLIER" not in shared(True)


def test_a_paragraph_is_found_again_by_its_words_or_else_by_its_number(analysis):
    basket.collect(analysis, "A", [(THIRD, "2")])
    [edit] = basket.headings(analysis.folder)["A"]
    assert basket.locate(judgment("New.", "Newer.", edit.words), edit).block.number == "3"
    assert basket.locate(judgment("Alone."), edit) is None
    revised = [
        replace(e, text=e.text.replace("Moreover,", "Besides, ")) for e in reports.judgments()
    ]
    mosta_core.save(mosta_core.analyse(Corpus.of(revised), k=2), analysis.folder)
    found = quotation(mosta_core.load(analysis.folder), edit)
    assert found.words.startswith("Besides, a trader") and "has changed" in found.warning


def test_a_removed_judgment_keeps_its_quotation_with_a_warning(analysis):
    basket.collect(analysis, "A", [(THIRD, "2")])
    page = basket_report(removing.remove(analysis.folder, [THIRD]), ".html").decode()
    assert reports.DEDUCTION in page and "was removed from this analysis" in page
