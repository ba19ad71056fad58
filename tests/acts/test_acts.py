import io
import re

import pytest
from lxml import etree

import mosta_core
from mosta_core import MostaError
from mosta_core.acts.lookup import loaded_act
from mosta_core.acts.parsing import parse
from mosta_core.readers.documents import read_file
from mosta_core.readers.reading import gather
from mosta_core.workspace import loading, sharing
from tests import planted
from tests.acts import specimen_acts
from tests.acts.specimen_acts import ARTICLES, CELEX
from tests.readers import specimens

PAGE = specimen_acts.xhtml()


def act_in(page, name="act.html"):
    return parse(read_file(page.encode(), name))


@pytest.mark.parametrize("layout", ["xhtml", "old_html", "formex"])
def test_each_line_has_its_citation_path(layout):
    act = act_in(getattr(specimen_acts, layout)())
    assert (act.celex, act.title) == (CELEX, " ".join(specimen_acts.TITLE))
    found = [("/".join(c.levels), c.text) for clauses in act.articles.values() for c in clauses]
    assert found == [line for line in ARTICLES if line[0]]
    assert act.headings == {"1": "Definitions"}
    assert list(act.recitals) == ["1", "2"]
    assert act.recitals["2"] == "It is therefore necessary that they are marked,"


def test_a_provision_is_looked_up_with_its_parts():
    act = act_in(PAGE)
    assert act.words(f"{CELEX}/2/1/h") == "(h) the owner’s:\n(i) name;\n(ii) address;"
    assert [each.text for each in act.lead_in(f"{CELEX}/2/1/h/ii")] == [
        "1. A mark shall show:",
        "(h) the owner’s:",
    ]
    assert act.lead_in(f"{CELEX}/2/2") == []
    absent = {"2/3": f"{CELEX}/2", "2/1/j/i": f"{CELEX}/2/1", "6": CELEX, "2a": CELEX}
    for levels, nearest in absent.items():
        assert (act.words(f"{CELEX}/{levels}"), act.nearest(f"{CELEX}/{levels}")) == ("", nearest)
    assert act.words("31990L0001/2") == ""


@pytest.mark.parametrize(
    ("title", "celex"),
    [
        (["COUNCIL REGULATION (EC) No 44/2001", "of 22 December 2000"], "32001R0044"),
        (["COMMISSION IMPLEMENTING DECISION (EU) 2016/1250", "of 12 July 2016"], "32016D1250"),
        (["COUNCIL FRAMEWORK DECISION", "of 13 June 2002", "(2002/584/JHA)"], "32002F0584"),
        (["COMMISSION DECISION", "under Directive 95/46/EC", "(2010/87/EU)"], "32010D0087"),
        (["COUNCIL DIRECTIVE of 25 July 1985 on products (85/374/EEC)"], "31985L0374"),
    ],
)
def test_an_act_is_named_by_its_own_number(title, celex):
    page = specimen_acts.each("<p>{}</p>", [*title, *specimen_acts.BODY])
    assert act_in(page).celex == celex


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.html", PAGE.replace("Official Journal", "01999L0999 — EN — 01.01.2005"), "consolid"),
        ("a.html", PAGE.replace(" 1999/999/EC", ""), "shows no number"),
        ("a.txt", "\n".join(specimen_acts.TITLE + specimen_acts.BODY), "from HTML or Formex"),
        ("a.docx", specimens.word(specimen_acts.TITLE + specimen_acts.BODY), "from HTML"),
    ],
    ids=["consolidated", "proposal", "text", "word"],
)
def test_an_act_that_cannot_be_kept_is_still_no_judgment(name, content, reason):
    with pytest.raises(MostaError, match=reason):
        gather([(name, specimens.encoded(content))]).corpus()


def test_a_judgment_that_quotes_an_act_is_a_judgment():
    quoted = "\n".join(specimen_acts.TITLE + specimen_acts.BODY)
    text = specimens.plain().replace("Costs\n", f"{quoted}\nCosts\n")
    assert gather([(f"{CELEX}.txt", text.encode())]).corpus().ids.tolist() == [specimens.CELEX]


def test_notes_that_are_named_after_an_act_do_not_pass_for_it():
    lines = ["Article 1", "Our client's kites have no frame, but the definition covers them. " * 4]
    notes = specimen_acts.each("<p>{}</p>", lines).encode()
    assert not loading.read_source([(f"{CELEX} notes.html", notes)]).acts


def words(folder):
    act = loaded_act(mosta_core.load(folder), f"{CELEX}/5")
    return act and act.words(f"{CELEX}/5")


@pytest.fixture
def given(tmp_path):
    (folder := tmp_path / "given").mkdir()
    for id_, text in (planted.texts("vat", 3) | planted.texts("asylum", 3)).items():
        (folder / f"{id_}.txt").write_text(text, encoding="utf-8")
    (tmp_path / "act.html").write_text(PAGE, encoding="utf-8")
    return folder


def test_an_act_stays_with_its_analysis_and_is_never_clustered(mosta, given, tmp_path):
    out = tmp_path / "out"
    fitted = mosta("fit", given, tmp_path / "act.html", "--out", out)
    assert "Saved 6 judgments" in fitted.stdout
    assert f"it is an act ({CELEX})" in fitted.stderr
    assert mosta("fit", given, "--out", out).exit_code == 0
    assert mosta("fit", out, "--out", tmp_path / "refitted").exit_code == 0
    mosta_core.save(mosta_core.load(out), tmp_path / "copy")
    received = sharing.receive(io.BytesIO(sharing.share(out)), "theirs.zip")
    for folder in (out, tmp_path / "refitted", tmp_path / "copy", received):
        assert words(folder) == ARTICLES[-1][1]


@pytest.mark.parametrize("with_judgments", [False, True])
def test_an_act_is_added(mosta, given, tmp_path, with_judgments):
    out = tmp_path / "out"
    mosta("fit", given, "--out", out)
    assert words(out) is None
    inputs = [tmp_path / "act.html", given] if with_judgments else [tmp_path / "act.html"]
    assert mosta("add", out, *inputs).exit_code == 0
    assert (words(out), len(mosta_core.load(out).corpus)) == (ARTICLES[-1][1], 6)


def test_an_unticked_act_is_not_kept():
    load = loading.read_source([("act.html", PAGE.encode()), ("a.txt", b"The tax is due.")])
    assert [each.celex for each in load.corpus.acts] == [CELEX]
    assert loading.tick(load, {"act.html": False}).corpus.acts == ()


@pytest.mark.parametrize("suffix", ["html", "fmx.xml"])
def test_the_gdpr_has_the_provisions_that_its_formex_marks(real_data, suffix):
    """The key comes from the nesting of Formex's elements, which the reader does not use."""
    folder = real_data / "formats"
    act = parse(read_file((folder / f"32016R0679.en.{suffix}").read_bytes(), f"a.{suffix}"))
    root = etree.parse(folder / "32016R0679.en.fmx.xml")
    etree.strip_elements(root, "NOTE", "TI.ART", "STI.ART", with_tail=False)
    key = {}
    for element in root.xpath("//ARTICLE | //ARTICLE//PARAG | //ARTICLE//NP"):
        labels = element.xpath(
            "ancestor-or-self::ARTICLE/@IDENTIFIER | ancestor-or-self::*/NO.PARAG/text()"
            " | ancestor-or-self::NP/NO.P/text()"
        )
        path = "/".join(["32016R0679", *(each.strip("().").lstrip("0") for each in labels)])
        key[path] = re.sub(r"\W", "", "".join(element.itertext()))
    assert (len(key), len(act.articles), len(act.headings), len(act.recitals)) == (856, 99, 99, 173)
    assert {path: re.sub(r"\W", "", act.words(path)) for path in key} == key
    found = {"/".join([act.celex, *c.levels]) for each in act.articles.values() for c in each}
    assert found <= set(key)
