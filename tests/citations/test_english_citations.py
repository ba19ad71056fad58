import pytest

from tests.citations.reading import citations, read

TERMS = "31993L0013"
VAT = "32006L0112"
VAT_IN_FULL = "Council Directive 2006/112/EC of 28 November 2006 on VAT (OJ 2006 L 347, p. 1)"

NUMBERS = [
    ("Council Directive 93/13/EEC", TERMS),
    ("Directive (EU) 2015/2366", "32015L2366"),
    ("Regulation (EEC) No 1408/71", "31971R1408"),
    ("Regulation No 2016/2003", "32003R2016"),
    ("Regulation (EU, Euratom) 2018/1046", "32018R1046"),
    ("Regulation No 2015/848", "32015R0848"),
    ("Regulation No 136/66/EEC", "31966R0136"),
    ("Article 15(2) of Regulation No 17", "31962R0017/15/2"),
    ("Decision No 1600/2002/EC", "32002D1600"),
    ("Commission Decision No 2794/80/ECSC", "31980S2794"),
    ("Framework Decision 2008/909/JHA", "32008F0909"),
    ("Recommendation 2003/361/EC", "32003H0361"),
    ("Regulations No 17 and 1/2003", "31962R0017 32003R0001"),
    ("Article 7 of Decision No 1/80", "INT:TURKEY-1-80/7"),
    ("Regulations Nos 883/2004 and 987/2009", "32004R0883 32009R0987"),
    ("Article 4 of [Regulation No 6/2002]", "32002R0006/4"),
    ("ARTICLE 5C ( 1 ) OF REGULATION ( EEC ) NO 804/68 .", "31968R0804/5c/1"),
    ("Directive 87/states that Regulation No 44/applies", ""),
    ("Directive 45/12", ""),
    ("Government Decision No 1391/2006 and Ministerial Regulation No 4/2010", ""),
    ("Article 5 of Decision No 1/95 of the Association Council", "?"),
]
PINS = [
    ("Article 3(1) and (3)", "/3/1 /3/3"),
    ("Articles 7 to 9", "/7 /8 /9"),
    ("Articles 7-9", "/7 /8 /9"),
    ("Articles 4a to 4c", "/4a /4b /4c"),
    ("Articles 3 to 7000", "/3 ? /7000"),
    ("Article 7(1)(b) and (2)", "/7/1/b /7/2"),
    ("Article 2(a)(i) to (iii) and (b)", "/2/a/i /2/a/ii /2/a/iii /2/b"),
    ("Article 2(h) and (i)", "/2/h /2/i"),
    ("Article 9(1)(a), (b) (d)", "/9/1/a /9/1/b /9/1/d"),
    ("Article 11A(1)(a)", "/11/a/1/a"),
    ("Article 13 B(d)", "/13/b/d"),
    ("Article 4 bis", "/4a"),
    ("Article 3.1", "/3/1"),
    ("Article 1(2)(a)(ii)(3)(b)", "/1/2/a/ii/3"),
    ("Article 5, points 1 and 3,", "/5/1 /5/3"),
    ("points (a) and (b) of Article 5(1)", "/5/1/a /5/1/b"),
    ("point (b) of the first subparagraph of Article 5(1)", "/5/1/b[first subparagraph]"),
    ("the fourth paragraph of Article 2", "/2[fourth paragraph]"),
    ("Article 7(2), second indent,", "/7/2[second indent]"),
    ("points 1 and 2 of Article 13B(d)", "/13/b/d/1 /13/b/d/2"),
    ("Article 9, first paragraph, (a) and (b),", "/9/a[first paragraph] /9/b[first paragraph]"),
    ("Article 3 et seq.", "/3[et seq.]"),
    ("Article 3, read in conjunction with Article 6(1),", "/3 /6/1"),
    ("recitals 4 to 6", "[recital 4] [recital 5] [recital 6]"),
    ("the sixteenth recital", "[recital 16]"),
    ("Annexes I to III", "[Annex I] [Annex II] [Annex III]"),
    ("Article 2 of Annex VII", "[Annex VII, Article 2] [Annex VII]"),
    ("Article 8 of Chapter II", "/8 [Chapter II]"),
]
CONTEXT = [
    (
        "Directive 77/388 was replaced by Directive 2006/112, Article 2 of which applies.",
        f"31977L0388 {VAT} {VAT}/2",
    ),
    ("Directive 93/13 and the TFEU, in particular Article 34 thereof", f"{TERMS} TFEU/34"),
    (
        "Article 6 of Directive 93/13 provides, in paragraph 1 thereof, that",
        f"{TERMS}/6 {TERMS}/6/1",
    ),
    ("Article 6 of Directive 93/13 binds. Paragraph 2 of that article", f"{TERMS}/6 {TERMS}/6/2"),
    ("Articles 6 and 7 of Directive 93/13, in paragraph 1 thereof", f"{TERMS}/6 {TERMS}/7"),
    (
        "Framework Decision 2002/584: a final decision. Article 4 of that framework decision",
        "32002F0584 32002F0584/4",
    ),
    (f"{VAT_IN_FULL} (‘the Tax Directive’). Article 9 of the Tax Directive", f"{VAT} {VAT}/9"),
    (
        f"{VAT_IN_FULL}, as amended by Directive 2010/45/EU (‘the basic directive’). Article 2 of"
        " the basic directive",
        f"{VAT} 32010L0045 {VAT}/2",
    ),
    (
        "Directive 2002/21/EC of 7 March 2002 on networks (Framework Directive) (OJ 2002 L 108,"
        " p. 33). Article 8 of the Framework Directive",
        "32002L0021 ~32002L0021 32002L0021/8",
    ),
    (
        "Regulation (EU) 2016/679 of 27 April 2016 on data, and repealing Directive 95/46/EC"
        " (OJ 2016 L 119, p. 1). Article 4 of that regulation",
        "32016R0679 ~31995L0046 32016R0679/4",
    ),
    ("Directive 93/13 applies. That directive, in Article 6 thereof, says", f"{TERMS} {TERMS}/6"),
    (
        "Directive 95/46 is not in point. According to Article 1 thereof, Directive 93/13 applies.",
        f"31995L0046 {TERMS}/1 {TERMS}",
    ),
    ("Directive 93/13, Article 4(1) of which provides", f"{TERMS} {TERMS}/4/1"),
    ("Directive 93/13\n3\nArticle 9 provides:", f"{TERMS} {TERMS}/9"),
    (
        "(Directive 93/13 — Consumers — Article 3 — Charter of Fundamental Rights — Article 47)",
        f"{TERMS} {TERMS}/3 CHARTER/47",
    ),
    (
        "Article 4 of Directive 93/13 provides:\n‘1. Subject to Article 7 and to Directive 85/577,"
        " Article 2 of this Directive applies.’\n5\nArticle 5 of that directive",
        f"{TERMS}/4 {TERMS}/7 31985L0577 {TERMS}/2 {TERMS}/5",
    ),
    ("Article 6(1) of Directive 93/13 binds. Article 6(2) adds", f"{TERMS}/6/1 {TERMS}/6/2"),
    (
        "Title I of Directive 93/13 comprises Articles 1 and 2.",
        f"{TERMS}[Title I] {TERMS}/1 {TERMS}/2",
    ),
    ("Article 6(3) of the Habitats Directive", "31992L0043/6/3"),
    ("Article 263, fourth paragraph, TFEU", "TFEU/263[fourth paragraph]"),
    ("Article 65 CS and Article 30 EA", "ECSC/65 EURATOM/30"),
    ("Articles 81(1) EC, 82 EC and 53 EEA, and 20 MB", "EC/81/1 EC/82 INT:EEA/53"),
    ("Article 5(3) of the Brussels Convention", "INT:BRUSSELS/5/3"),
    ("the Charter and the EC Treaty", ""),
]
# No article here is one of the directive's.
NOT_THE_ACT = [
    "Directive 93/13. A pact (‘the Rome Convention’). Article 13 of the Rome Convention",
    "Directive 93/13 is at odds with the LEC, in particular Article 7 thereof.",
    "Directive 93/13 provides:\n‘Article 8 of the Directive applies.’",
    "Directive 93/13 applies. The bank invokes the Mortgage Law, notably Article 114 thereof.",
    "The Law on credit, which implements Directive 93/13, provides, in Article 2 thereof:",
    "The Code, intended to transpose Directive 93/13, provides in Article 205:",
    "Directive 93/13\nSpanish law\n7\nArticle 83 provides:",
    "Directive 93/13 applies. Article 6 of the Civil Code provides:\n‘Article 7 applies.’",
    "Paragraph 3 of the BGB, like Directive 93/13, provides:\n‘Article 7 applies.’",
    "Directive 93/13 and Article 7:666(1) of the BW",
    "Directive 93/13, Article 82 LEC",
    "Directive 93/13 gave way to Directive 2011/on rights. Article 3 of that directive",
    "Directive 93/13 and Article 3 of the directive of 5 May on prices",
    "Law No 5 transposing Directive 93/13 (‘the LCC’). Article 3 of the LCC",
    "The Agreement approved by Directive 93/13 (‘the Agreement’). Article 2 of the Agreement",
    "Directive 93/13. The European Social Charter (‘the Charter’). Article 4 of the Charter",
    "Directive 93/13. Article 138 of the Rules of Procedure, by virtue of Article 184 thereof",
    "Directive 93/13. Article 51 of the Charter of the United Nations",
]
TREATIES = [
    ("Directive 88/361 provides:\n‘Article 67 of the Treaty applies.’", 2017, "31988L0361 EEC/67"),
    ("Directive 88/361 provides:\n‘Article [56] of the Treaty applies.’", 2008, "31988L0361 ?"),
    ("Article 30 of the Treaty", 1980, "EEC/30"),
    ("Article 33 of the Treaty", 1956, "ECSC/33"),
    ("Under the ECSC Treaty, as Article 33 of the Treaty shows", 1980, "ECSC/33"),
    ("Article 87 of the Treaty", 2017, "?"),
    ("Article 87 EC applies. Article 87(1) of the Treaty", 2017, "EC/87 EC/87/1"),
    ("Article 48 of the EC Treaty", 1997, "EEC/48"),
    ("Article 48 of the EC Treaty", 2008, "EC/48"),
    ("Article 52 of the EC Treaty (now, after amendment, Article 43 EC)", 2008, "EEC/52 EC/43"),
    ("Article 6 of the Treaty on European Union", 2005, "EU/6"),
    ("Article 6 of the Treaty on European Union", 2015, "TEU/6"),
    (
        "Regulation (EC) No 1/2003 of 16 December 2002 on Article 81 of the Treaty (OJ 2003 L 1)",
        2017,
        "32003R0001 ~EC/81",
    ),
]
CASES = [
    ("Case C‑131/12", "C-131/12"),
    ("Case C\u00ad131/12, Case C – 131/12", "C-131/12"),
    ("T-201/04 P and F‑1/05", "T-201/04 F-1/05"),
    ("Joined Cases 56 and 58/64", "C-56/64 C-58/64"),
    ("Joined Cases C-397/01 to C-399/01", "C-397/01 C-398/01 C-399/01"),
    ("Simmenthal, 106/77, EU:C:1978:49", "C-106/77"),
    ("Opinion 1/75, EU:C:1975:145", "?"),
    ("order of 5 May 2011, A, C-1/10; judgment of 6 May 2011, B, C-2/10", "C-1/10[order] C-2/10"),
    ("Opinion of Advocate General in A, C-1/10", "C-1/10[opinion]"),
    ("a ratio of 60/55, and aid C-38/03 (ex NN 5/03)", ""),
    ("JUDGMENT\nIn Joined Cases C-1/15 and C-2/15,\nas in C-2/15 and in C-9/10", "C-9/10"),
]


@pytest.mark.parametrize(("text", "expected"), NUMBERS + CONTEXT + CASES)
def test_texts(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(("written", "expected"), PINS)
def test_pins(written, expected):
    assert read(f"See {written} of Directive 93/13.").replace(TERMS, "") == expected


@pytest.mark.parametrize("text", NOT_THE_ACT)
def test_other_law_is_reported_and_never_attached(text):
    assert set(read(text).split()) == {TERMS, "?"}


@pytest.mark.parametrize(("text", "year", "expected"), TREATIES)
def test_treaties_keep_the_numbering_of_their_time(text, year, expected):
    assert read(text, year=year) == expected


def test_a_range_too_long_to_be_meant_is_not_expanded():
    assert len(citations("Articles 3 to 70000000 of Directive 93/13")) <= 2
    for text in ("Articles 3 to 700 TFEU", "C-1/10, paragraphs 9 to 4", "Cases C-9/10 to C-2/11"):
        assert [each.rule for each in citations(text) if not each.path] == ["range not expanded"]


def test_a_citation_keeps_its_span_and_rule():
    text = "Under the second sentence of Article 3(1) of Directive 93/13, and Article 4 thereof."
    assert [(text[each.start : each.end], each.rule) for each in citations(text)] == [
        ("second sentence of Article 3(1) of Directive 93/13", "number"),
        ("Article 4 thereof", "thereof"),
    ]


@pytest.mark.parametrize(
    ("text", "ecli", "paragraphs"),
    [
        (
            "C‑131/12, EU:C:2014:317, paragraphs 68 to 70 and 74",
            "ECLI:EU:C:2014:317",
            (68, 69, 70, 74),
        ),
        ("(C‑1/10 P, not published, EU:C:2011:5), paragraph 9", "ECLI:EU:C:2011:5", (9,)),
        ("C-6/90 and C-9/90 Francovich [1991] ECR I-5357, paragraph 35", "", (35,)),
        ("C-1/10, paragraph 4, and 5 May 2012", "", (4,)),
    ],
)
def test_cases_carry_their_ecli_and_paragraphs(text, ecli, paragraphs):
    assert {(each.ecli, each.paragraphs) for each in citations(text)} == {(ecli, paragraphs)}


def test_an_ecli_alone_means_the_case_it_was_given_with():
    last = citations("A, C-1/10, EU:C:2011:5. See A, EU:C:2011:5, paragraph 8.")[-1]
    assert (last.path, last.rule, last.paragraphs) == ("C-1/10", "ECLI", (8,))


@pytest.mark.parametrize("own", [{"id": "62010CJ0001"}, {"case_numbers": ("C‑1/10 P",)}])
def test_a_judgment_does_not_cite_itself(own):
    assert read("The appeal in C-1/10 P is against T-5/08.", **own) == "T-5/08"
