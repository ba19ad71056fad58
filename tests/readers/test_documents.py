import datetime

import pytest

from mosta_core import MostaError, read
from mosta_core.readers.documents import read_document, read_text, text_of
from tests.readers import specimens
from tests.readers.specimens import blocks, encoded

SUMMARY = (
    '<P class="S73Alineacentregras">Case C-901/99</P><P class="S40Titre">Summary</P>'
    '<P class="S01PointAltN">1. Supplies are taxed.</P>'
)
SITE = (
    '<html><head><meta name="WT.z_docID" content="61999CJ0901"></head><body><nav>Menu</nav>'
    '<div class="EurlexContent"><div id="PP1Contents">ECLI:EU:C:2001:999</div>'
    '<div id="PPClass_Contents"><a href="?CT_1_CODED=X">Taxes, duties and levies</a></div>'
    '<div id="PPLinked_Contents"><dl><dt>Instruments cited in case law:</dt>'
    '<dd><a data-celex="32006L0112">x</a></dd></dl></div><div id="document1">{}</div></div>'
)
LAYOUTS = {
    "current.html": specimens.xhtml,
    "earlier.xml": lambda: specimens.xhtml(""),
    "curia.html": specimens.curia,
    "below a summary.html": lambda: specimens.curia(SUMMARY),
    "anchors.html": specimens.anchors,
    "site.html": lambda: SITE.format(specimens.xhtml()[12:-14]),
    "formex.xml": specimens.formex,
    "old formex.xml": lambda: specimens.formex("NP"),
    "word.docx": specimens.word,
    "printed.pdf": specimens.pdf,
    "no extension": specimens.pdf,
    "plain.txt": specimens.plain,
    "numbers apart.txt": lambda: specimens.plain("\n"),
    "dotted.txt": lambda: specimens.plain(dot="."),
    "windows.txt": lambda: specimens.plain().replace("\n", "\r\n\r\n").encode("utf-16"),
    "ansi.html": lambda: specimens.xhtml().replace("‑", "-").encode("cp1252"),
}


def judgment_in(content, name="page.html"):
    return read_document(encoded(content), name).judgment


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_format_gives_the_same_judgment(name):
    judgment = judgment_in(LAYOUTS[name](), name)
    assert (judgment.id, judgment.case_numbers) == (specimens.CELEX, ("C-901/99",))
    assert (judgment.date, judgment.language) == (datetime.date(2001, 3, 1), "en")
    assert (judgment.court, judgment.formation) == ("Court of Justice", "Third Chamber")
    assert (judgment.parties, judgment.advocate_general) == ("Example Trading v AITD", "X")
    assert judgment.procedure == "Reference for a preliminary ruling"
    assert judgment.keywords == specimens.KEYWORDS
    assert blocks(judgment, "heading") == [("", "Legal context"), ("", "Costs")]
    assert blocks(judgment, "paragraph") == specimens.PARAGRAPHS
    assert blocks(judgment, "operative") == list(zip("12", specimens.POINTS, strict=True))


def test_a_saved_site_page_keeps_its_panels_out_of_the_text():
    judgment, subjects, _ = read_document(LAYOUTS["site.html"]().encode(), "page.html")
    assert (judgment.ecli, judgment.cited_works) == ("ECLI:EU:C:2001:999", ("32006L0112",))
    assert subjects == ("Taxes, duties and levies",)
    assert judgment.text.startswith("JUDGMENT OF THE COURT")


def test_the_ecli_comes_from_a_name_or_a_running_head():
    assert judgment_in(specimens.xhtml(), "ECLI_EU_C_2001_999.xml").ecli == "ECLI:EU:C:2001:999"
    assert judgment_in(specimens.pdf(), "a.pdf").ecli == "ECLI:EU:C:2001:999"


@pytest.mark.parametrize("hyphen", ["-", "\u2011", "\xad", "–", "-\xad"])
def test_any_hyphen_gives_the_same_case(hyphen):
    assert judgment_in(specimens.xhtml().replace("C‑901", f"C{hyphen}901")).id == specimens.CELEX


def test_a_page_marker_is_no_part_of_a_citation():
    page = specimens.xhtml().replace("Article 2 of", 'Article <span class="page">*212</span> 2 of')
    assert blocks(judgment_in(page), "paragraph") == specimens.PARAGRAPHS


def test_a_heading_within_a_quotation_stays_in_its_paragraph():
    quoted = 'provides:</p><p class="coj-title-grseq-2">Scope</p>'
    judgment = judgment_in(specimens.xhtml().replace("provides:</p>", quoted))
    assert blocks(judgment, "paragraph")[1][1].endswith("Imports are too.’")


def test_a_judgment_printed_twice_in_a_file_is_read_once():
    again = f'<div class="listNotice"><h2>Grounds</h2><p>1. {specimens.BODY[0][1]}</p></div>'
    page = specimens.xhtml().replace("</body>", f"{again}</body>")
    assert judgment_in(page).text == judgment_in(specimens.xhtml()).text


def test_an_unknown_layout_gives_its_text_in_order():
    prose = "The tribunal considered the claim and found that it was well founded in part. " * 3
    page = f"<body><nav>Home</nav><div><p>First<br>second</p>third<div>{prose}</div></div></body>"
    assert judgment_in(page, "ruling.html").text == f"First\nsecond\nthird\n{prose.strip()}"


COOKIES = "This site uses cookies to offer you a better browsing experience. " * 5


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("61999CJ0901.html", f"<ul><li>Home<li>Search</ul><p>{COOKIES}</p>", "no text"),
        ("a.html", '<div class="EurlexContent"><p class="alert">Not found</p></div>', "Not found"),
        ("a.html", "", "no text"),
        ("a.html", "<div>" * 5000 + specimens.xhtml(), "nested"),
        ("61999CC0901.html", specimens.xhtml(), "opinion"),
        ("a.txt", "OPINION OF ADVOCATE GENERAL\n1. The question is new.", "opinion"),
        ("61999CN0901.html", specimens.xhtml(), "notice"),
        ("61999CJ0901_SUM.html", specimens.xhtml(), "summary"),
        ("a.html", f"<body>{SUMMARY}</body>", "summary"),
        ("a.xml", specimens.formex()[:-40], "damaged"),
        ("a.pdf", b"%PDF-1.4 cut short", "damaged"),
        ("a.pdf", specimens.pdf().replace(b"Tj", b"  "), "OCR"),
        ("a.docx", specimens.zipped({"a": "b"}), "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_judgment_is_refused_with_its_reason(name, content, reason):
    with pytest.raises(MostaError, match=reason):
        judgment_in(content, name)


def test_xml_entities_are_not_resolved(tmp_path):
    (tmp_path / "other.txt").write_text("PRIVATE")
    entities = f'<!ENTITY a SYSTEM "{(tmp_path / "other.txt").as_uri()}"><!ENTITY b "INNER">'
    page = f"<!DOCTYPE JUDGMENT [{entities}]>" + specimens.formex().replace("Costs", "Costs&a;&b;")
    assert judgment_in(page, "a.xml").text == judgment_in(specimens.formex(), "a.xml").text


def test_words_own_numbering_is_written_out():
    lines = ["Judgment", ("The first.", "List Number"), ("The second.", "List Number")]
    judgment = judgment_in(specimens.word(lines), "a.docx")
    assert blocks(judgment, "paragraph") == [("1", "The first."), ("2", "The second.")]


def test_western_accents_survive_a_windows_code_page():
    text = specimens.plain().replace("‑", "-") + "Société, Liège, Coruña, Køge, Città."
    assert judgment_in(text.encode("cp1252"), "a.txt").text == text


@pytest.mark.parametrize(
    ("page", "sentence"),
    [
        ("cp1250", "Sąd odsyłający ma wątpliwości, czy łączne żądanie narusza prawo Unii. "),
        ("cp1250", "Předkládající soud se táže, zda směrnice brání vnitrostátní právní úpravě. "),
        (
            "cp1257",
            "Iesniedzējtiesa vēlas noskaidrot, vai šāds regulējums ir pretrunā tai. ",
        ),
        ("cp1253", "Το αιτούν δικαστήριο ερωτά αν η οδηγία αντιτίθεται στην εθνική ρύθμιση. "),
        ("cp1251", "Запитващата юрисдикция иска да се установи дали директивата допуска това. "),
        ("utf-16-le", "The referring court in Łódź asks whether the directive precludes that. "),
    ],
)
def test_each_language_survives_its_own_code_page(page, sentence):
    assert text_of((5 * sentence).encode(page), "a.txt") == 5 * sentence


def test_a_draft_may_be_anything_with_text(tmp_path):
    (tmp_path / "draft.docx").write_bytes(specimens.word(["OPINION OF ADVOCATE GENERAL", "Yes."]))
    assert read_text(tmp_path / "draft.docx") == "OPINION OF ADVOCATE GENERAL\nYes."
    with pytest.raises(MostaError, match=r"absent\.txt cannot be read"):
        read_text(tmp_path / "absent.txt")


@pytest.mark.parametrize(
    ("name", "date", "count"),
    [
        ("62013TO0488.cs", "2015-01-22", 41),
        ("62017CJ0258.pl", "2019-01-15", 71),
        ("62018CJ0311.lv", "2020-07-16", 203),
        ("62022CJ0128.el", "2023-12-05", 130),
        ("62023TJ0201.en", "2024-10-16", 144),
    ],
)
def test_real_html_and_formex_give_the_same_paragraphs(real_data, name, date, count):
    pair = [read(real_data / "formats" / f"{name}.{e}").judgments[0] for e in ("html", "fmx.xml")]
    assert {(f"{each.id}.{each.language}", str(each.date)) for each in pair} == {(name, date)}
    page, formex = (
        [(number, text.replace(" ", "")) for number, text in blocks(each, "paragraph")]
        for each in pair
    )
    assert page == formex
    assert len(page) == count
