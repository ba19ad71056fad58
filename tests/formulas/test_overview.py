import io
import re

import docx
import lxml.html
import numpy as np

import mosta_core
from mosta_core.explore.register import held
from mosta_core.export.report.brief import MOST_WORDS, overview_report
from mosta_core.export.report.scope import of_cluster, of_collection
from mosta_core.formulas.index import index_of_rows, sentence_index
from mosta_core.formulas.lines import lines_inside
from mosta_core.formulas.overview import abridged, overview, provision_list
from mosta_core.formulas.scopes import scope_of
from mosta_core.profiles import profile
from tests.formulas import reports


def assert_exact(analysis, page):
    """Each quotation stands in the paragraph or point that is cited, in order. Returns how many."""
    quotes = page.xpath("//p[@class='quote']")
    for quote in quotes:
        cited = quote.getnext().text_content().split(" [set aside")[0]
        cited = re.sub(
            r"( \(\d+ more points? not quoted\))?\.( \d+ of these judgments .*)?$", "", cited
        )
        whole, place, number = re.fullmatch(
            r"(.*?), (paragraph|operative part)(?:(?:, point)? (\d+))?(?: \(fictional\))?", cited
        ).groups()
        [row] = [
            e.index for e in held(analysis) if e.citation().removesuffix(" (fictional)") == whole
        ]
        judgment = analysis.corpus.judgments[row]
        pieces = quote.text_content()[1:-1].split(" […]")
        assert any(
            re.search(".*".join(map(re.escape, pieces)), " ".join(judgment.quote(block).split()))
            for block in judgment.blocks
            if place.startswith(block.kind) and block.number == (number or "")
        ), cited
    return len(quotes)


def check_report(scope):
    page = lxml.html.fromstring(overview_report(scope))
    assert len(page.body.text_content().split()) <= MOST_WORDS
    assert len(page.xpath("//img")) == 1
    return assert_exact(scope.analysis, page)


def test_each_line_has_its_own_test_its_cases_and_its_provisions():
    analysis = reports.fitted()
    found = overview(analysis, analysis.clusters(), np.arange(6), "All")
    tax, asylum = sorted(found.lines, key=lambda line: line.rows[0])
    assert [tax.tests[0].text, asylum.tests[0].text] == [reports.DEDUCTION, reports.REFUGE]
    assert tax.tests[0].stating.tolist() == [0, 1, 2] and tax.cases[0] == 2
    assert provision_list(tax.provisions) == "Directive 2006/112, Article 2"
    assert found.latest["row"].tolist() == [0, 1, 2]
    assert found.read_first[0] == (2, f"echoes a test of “{tax.name}”; cited by 2 of these")
    assert found.read_first[1].row in asylum.rows


def test_a_large_collection_finds_the_tests_of_some_judgments_without_reading_all(monkeypatch):
    monkeypatch.setattr("mosta_core.formulas.scopes.LARGEST_WHOLE", 4)
    analysis, rows = reports.fitted(), np.arange(3, 6)
    assert np.frombuffer(scope_of(analysis, rows, others=1).rows, np.int32).tolist() == [0, 3, 4, 5]
    [line] = overview(analysis, analysis.clusters(), rows, "Asylum").lines
    assert line.tests[0].text == reports.REFUGE
    assert line.tests[0].stating.tolist() == [3, 4, 5]
    assert not sentence_index.ready(analysis)


def test_some_judgments_have_the_same_sentences_whether_or_not_all_were_read():
    analysis, rows = reports.fitted(), np.array([0, 3, 5], np.int32)
    read = index_of_rows(analysis, rows)
    sentence_index(analysis)
    taken = index_of_rows(analysis, rows)
    assert taken.sentences.equals(read.sentences) and set(taken.sentences["row"]) == {0, 3, 5}
    assert taken.vocabulary == read.vocabulary
    for name in ("words", "bounds", "uses"):
        np.testing.assert_array_equal(getattr(taken, name), getattr(read, name))


def test_a_count_from_a_sample_of_very_many_judgments_says_so(monkeypatch):
    monkeypatch.setattr("mosta_core.formulas.scopes.LARGEST_WHOLE", 5)
    analysis = reports.fitted()
    sampled = scope_of(analysis, np.arange(6), others=0)
    assert np.frombuffer(sampled.rows, np.int32).tolist() == [0, 3]

    def standings(rows):
        found = overview(analysis, analysis.clusters(), rows, "All")
        return {test.standing for line in found.lines for test in line.tests}

    assert standings(np.arange(3)) == {"3 of these judgments have a similar sentence"}
    assert standings(np.arange(6)) == {"At least 3 of these judgments have a similar sentence"}


def test_what_to_read_first_states_the_tests_and_spans_the_lines():
    analysis, rows = reports.fitted(), np.arange(6)
    for stating in (3, 4, 5):
        strands = [
            profile.Strand("Tax", rows[:3], rows[:3]),
            profile.Strand("Asylum", rows[3:], np.array([stating])),
        ]
        first = profile.read_first(analysis, rows, 0.5, strands)
        assert {each.row for each in first[:2]} == {2, stating}
        assert len({each.row for each in first}) == 5


def test_one_judgment_has_no_test_that_recurs():
    analysis = reports.fitted()
    [line] = overview(analysis, analysis.clusters(), np.array([0]), "One").lines
    assert line.tests == [] and line.cases == [0]
    assert line.ruling["text"].item().endswith("settling point 1.")


def test_lines_come_from_a_higher_k_if_this_one_shows_none(sample):
    clusters = sample.clusters(2)
    area = clusters.children(None)[0]
    k, lines = lines_inside(sample, clusters, area.rows)
    assert k > 2 and len(lines) > 1
    for cluster, rows in lines:
        assert sample.clusters(k).get(cluster.id) is cluster and set(rows) < set(area.rows)


def test_an_abridged_ruling_shows_each_gap():
    ruling = (
        "Article 17 of Council Directive 77/388/EEC of 17 May 1977 on the harmonisation of the laws"
        " on turnover taxes, as amended by Directive 91/680, must be interpreted as binding."
    )
    kept = "Article 17 of Council Directive 77/388/EEC […] must"
    assert abridged(ruling, 100) == f"{kept} be interpreted as binding."
    assert abridged(ruling, 8) == f"{kept} […]"
    held = f"Article 1 must be interpreted as meaning that {ruling}"
    assert abridged(held, 100) == held


def test_the_command_writes_two_pages(mosta, saved, tmp_path):
    analysis = mosta_core.load(saved)
    assert check_report(of_collection(analysis, analysis.clusters())) >= 3
    area = analysis.clusters().children(None)[0]
    for _ in ("new", "over the last"):
        done = mosta("report", saved, "--overview", "--cluster", area.id, "-o", tmp_path / "o.docx")
        assert done.exit_code == 0
    file = docx.Document(io.BytesIO((tmp_path / "o.docx").read_bytes()))
    assert len(file.inline_shapes) == 1 and file.paragraphs[0].text == f"{area.name} (fictional)"


def test_every_quotation_and_pinpoint_of_real_overviews_is_exact(real_data):
    zips = ("intact-2017-2018.zip", "data-protection-2019-2025.zip")
    analysis = mosta_core.analyse(mosta_core.read(*(real_data / "cjeu" / name for name in zips)))
    # The picture needs only some map, and a real one takes long.
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: analysis.vectors()[:, :2])
    clusters = analysis.clusters()
    areas = [of_cluster(analysis, clusters, each.id) for each in clusters.children(None)[:5]]
    assert sum(map(check_report, [of_collection(analysis, clusters), *areas])) >= 30
