import re
import shlex
from io import BytesIO

import docx
import numpy as np
import pytest
from lxml import html

import mosta_core
from mosta_core import curation
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.explore.quoting import full_citations
from mosta_core.explore.rulings import digest
from mosta_core.export.report import html as html_file
from mosta_core.export.report import law, report, scope, word
from mosta_core.export.report.document import Paragraph, Report, Run
from tests.export.awkward import AWKWARD, awkward_analysis, edit_awkwardly


def words(content):
    """The text of a report in either format."""
    if content.startswith(b"PK"):
        paragraphs = docx.Document(BytesIO(content)).element.xpath("//w:p")
        return "\n".join("".join(each.xpath(".//w:t/text()")) for each in paragraphs)
    return html.fromstring(content).body.text_content()


@pytest.mark.parametrize("suffix", [".html", ".docx"])
def test_a_cluster_report_has_its_judgments_rulings_notes_and_settings(mosta, saved, suffix):
    analysis = mosta_core.load(saved)
    cluster = analysis.clusters().children(None)[0]
    ids, citations = analysis.corpus.ids, full_citations(analysis)["citation"]
    outsider = np.setdiff1d(np.arange(len(ids)), cluster.rows)[0]
    curation.rename(analysis, analysis.clusters(), cluster.id, "My line", "Why it matters")
    curation.add_note(analysis, ids[cluster.rows[0]], "Helps us")
    curation.add_note(analysis, ids[outsider], "On another matter")
    path = saved.parent / f"report{suffix}"

    assert mosta("report", saved, "-o", path, "--cluster", "my line", "--notes").exit_code == 0

    text = words(path.read_bytes())
    assert all(citation in text for citation in citations.iloc[cluster.rows])
    assert digest(analysis, cluster.rows)["text"].iloc[-1] in text
    for expected in ("My line", "Why it matters", "Helps us", "Read first", FICTION_NOTICE):
        assert expected in text
    assert "On another matter" not in text
    if suffix == ".docx":
        assert len(docx.Document(path).inline_shapes) >= 2
        return
    again = shlex.split(re.search(r"mosta report DIR -o FILE (.*)", text)[1])
    mosta("report", saved, "-o", path, *again)
    assert words(path.read_bytes()) == text


def test_the_html_file_fetches_nothing_and_names_every_cluster(sample):
    page = html.fromstring(report(scope.of_collection(sample, sample.clusters())))
    sources = page.xpath("//@src")
    assert len(sources) >= 2
    assert all(source.startswith("data:image/png") for source in sources)
    assert not page.xpath("//script | //link | //iframe")
    assert all(cluster.name in page.text_content() for cluster in sample.clusters())


def test_awkward_text_stays_text(tmp_path):
    analysis = awkward_analysis()
    mosta_core.save(analysis, tmp_path / "awkward")
    cluster = edit_awkwardly(analysis)
    chosen = scope.of_cluster(analysis, analysis.clusters(), cluster)
    page = report(chosen, ".html")
    assert not html.fromstring(page).xpath("//img[@src='x']")
    for content in (page, report(chosen, ".docx")):
        assert words(content).count(AWKWARD) > len(chosen.rows)


@pytest.mark.parametrize("writer", [html_file, word])
def test_characters_that_xml_forbids_leave_a_mark_and_links_lead_on(writer):
    text = ["a\x00b\x0cc", Run("Case", link="https://a.example/?a=1&b=2")]
    content = writer.render(Report("T\x01", "", "", [Paragraph(text)]))
    assert "a\ufffdb cCase" in words(content)
    if writer is word:
        fields = docx.Document(BytesIO(content)).element.xpath("//w:fldSimple/@w:instr")
        assert fields == ['HYPERLINK "https://a.example/?a=1&b=2"']
    else:
        assert html.fromstring(content).xpath("//p/a/@href") == ["https://a.example/?a=1&b=2"]


def test_a_provision_report_and_rulings_that_are_cut_say_so(sample, monkeypatch):
    monkeypatch.setattr(law, "MOST_POINTS", 1)
    (act,) = scope.provisions_in("directive 93/13")
    chosen = scope.of_provisions(sample, sample.clusters(), [act])
    text = words(report(chosen))
    assert f"covers {len(sample.features.nodes.holders(act))} judgments" in text
    assert "that cite Directive 93/13" in text
    assert f"The latest 1 of {len(digest(sample, chosen.rows, [act]))} points" in text


def test_authorities_are_linked_and_a_decision_that_was_set_aside_is_flagged():
    cites = (
        "1. The fine is at issue (see judgment of 2 May 2005, Alpha v Beta, C-5/04, EU:C:2005:1,"
        " paragraph 7)."
    )
    appeal = (
        f"{cites}\nOn those grounds, the Court hereby:\n1. Sets aside the judgment of the General"
        " Court of 3 June 2010, Gamma v Commission (T-1/08, EU:T:2010:2);"
    )
    judgments = [
        Judgment("62008TJ0001", cites, case_numbers=("T-1/08",)),
        Judgment("62010CJ0002", appeal, case_numbers=("C-2/10 P",)),
    ]
    analysis = mosta_core.analyse(Corpus.of(judgments))
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: np.eye(2))
    page = html.fromstring(report(scope.of_collection(analysis, analysis.clusters())))
    assert "Gamma v Commission, T-1/08, EU:T:2010:2 [set aside by C-2/10 P]" in page.text_content()
    links = page.xpath("//a[contains(., 'C-5/04')]/@href")
    assert [link[-11:] for link in links] == ["62004CJ0005"] * 2


def test_a_list_of_one_and_a_kept_cluster_are_reported(saved):
    analysis = mosta_core.load(saved)
    small = min(analysis.clusters(), key=lambda cluster: cluster.size)
    curation.rename(analysis, analysis.clusters(), small.id, "Narrow")
    curation.add_to_list(analysis, "One", [analysis.corpus.ids[0]])
    coarse = analysis.clusters(k=1)
    assert "no longer finds" in words(report(scope.of_cluster(analysis, coarse, "Narrow")))
    assert "covers 1 judgment " in words(report(scope.of_list(analysis, coarse, "One")))


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("r.pdf", [], "Use .html or .docx"),
        ("r.html", ["--cluster", "Nothing"], "no cluster “Nothing”"),
        ("r.html", ["--list", "Nothing"], "no reading list"),
        ("r.html", ["--provision", "hello"], "names no provision"),
        ("r.html", ["--provision", "Directive 70/1"], "no judgment to report on"),
        ("r.html", ["--list", "a", "--cluster", "b"], "at most one"),
    ],
)
def test_mistakes_are_named_and_write_nothing(mosta, saved, name, options, message):
    result = mosta("report", saved, "-o", saved.parent / name, *options)
    assert result.exit_code != 0
    assert message in result.stderr
    assert not (saved.parent / name).exists()
