"""Citations as briefs, articles and old judgments write them."""

import pytest

import mosta_core
from mosta_core.citations.engine import cite
from mosta_core.citations.names import path_name
from mosta_core.citations.query import paths_in, references_in
from mosta_core.citations.table import citation_table, with_all_columns
from mosta_core.corpus.judgment import Judgment
from tests.citations.reading import citations, read

TERMS, UCPD, GDPR = "31993L0013", "32005L0029", "32016R0679"
BOSMAN = "Case C-415/93 Bosman [1995] ECR I-4921"
GOOGLE = "Case C-131/12 Google Spain SL v AEPD EU:C:2014:317"

PROVISIONS = [
    # Footnote marks
    ("Article 7¹² of Directive 93/13³ applies", f"{TERMS}/7"),
    ("Article 5(1)⁴ GDPR⁵ and Regulation No 1/2003²", f"{GDPR}/5/1 32003R0001"),
    ("Articles 101² and 102 TFEU.³", "TFEU/101 TFEU/102"),
    ("Article 17 GDPR12 and Articles 101/102 TFEU", f"{GDPR}/17 TFEU/101 TFEU/102"),
    # "EU" that begins a name
    ("Art. 82 of the EU GDPR", f"{GDPR}/82"),
    ("Article 2 EC Merger Regulation", "?"),
    ("Article 50 of the EU-UK Withdrawal Agreement", "?"),
    ("Article 9 EU Taxonomy Regulation", "?"),
    ("Article 6 EU ETS Directive", "?"),
    ("Article 3 of the EEC–Morocco Cooperation Agreement", "?"),
    ("Article 47 EU Charter", "CHARTER/47"),
    ("Under Article 10 EC Member States must cooperate", "EC/10"),
    # National law
    ("Article 2 of the Decree implementing Directive 2005/29", f"? {UCPD}"),
    ("Article 3 of the Belgian law transposing Directive 93/13", f"? {TERMS}"),
    ("Article 9 of the national regulation implementing Directive 93/13", f"? {TERMS}"),
    ("Article 30 of the Dutch GDPR Implementation Act", "?"),
    ("Article 5 of the Habitats Directive Implementation Order", "?"),
    ("Article 6 of the GDPR implementing law", "?"),
    ("Article 6 UK GDPR", "?"),
    ("Article 1 of the measures giving effect to Directive 93/13", f"? {TERMS}"),
    # Official Journal numbers
    ("Notice on the relevant market [1997] OJ C372/05", ""),
    ("Charter of Fundamental Rights, OJ 2012 C326/02", ""),
    ("Guidelines (2011/C 11/01), OJ No C31/05 and O.J. C-83/47", ""),
    # Short ranges
    ("Articles 107–09 TFEU", "TFEU/107 TFEU/108 TFEU/109"),
    ("arts 12-4 GDPR", f"{GDPR}/12 {GDPR}/13 {GDPR}/14"),
    ("recitals 42–3 GDPR", f"{GDPR}[recital 42] {GDPR}[recital 43]"),
    ("Articles 9–11 TEU", "TEU/9 TEU/10 TEU/11"),
    # Asides
    (
        "Directive 93/13 (unlike Directive 2005/29) is mild. Article 8 of that directive says so.",
        f"{TERMS} {UCPD} {TERMS}/8",
    ),
    (
        "Directive 2006/112, replacing Directive 77/388, governs. Article 2 thereof is wide.",
        "32006L0112 31977L0388 32006L0112/2",
    ),
    (
        "Regulation No 1215/2012, which repealed and replaced Regulation No 44/2001, applies."
        " Article 7 of that regulation is special.",
        "32012R1215 32001R0044 32012R1215/7",
    ),
    (
        "Directive 93/13 applies (see also Directive 2005/29 and Directive 2011/83). Article 3 of"
        " the directive defines unfairness.",
        f"{TERMS} {UCPD} 32011L0083 {TERMS}/3",
    ),
    (
        "Directive 93/13 applies (see Directive 2005/29 and Article 5 of that directive).",
        f"{TERMS} {UCPD} {UCPD}/5",
    ),
    (
        "Directive 93/13 – like Directive 2005/29 – protects. Article 6 of that directive binds.",
        f"{TERMS} {UCPD} {TERMS}/6",
    ),
    (
        "Directive 2004/38, which consolidates Directive 64/221 and Directive 68/360, applies."
        " Article 2 of that directive defines.",
        "32004L0038 31964L0221 31968L0360 32004L0038/2",
    ),
    # Ibid and notes
    ("Article 4 TEU. Article 17 GDPR; ibid art 4(7).", f"TEU/4 {GDPR}/17 {GDPR}/4/7"),
    ("Article 9 GDPR. Ibid., recital 51.", f"{GDPR}/9 {GDPR}[recital 51]"),
    ("Article 9 GDPR. Craig, EU Law (OUP 2020) 5. Ibid, Art 9.", f"{GDPR}/9 ?"),
    ("Article 5 TEU. Article 3 of the Civil Code. Ibid, Article 5.", "TEU/5 ?"),
    ("1 Directive 93/13.\n2 Article 5 TEU.\n3 Directive (n 1) art 5.", f"{TERMS} TEU/5 {TERMS}/5"),
    ("GDPR (n 2) art 6(1)(a)", f"{GDPR}/6/1/a"),
    # Numbers in the other order
    ("Regulation (EU) No 2019/1020", "32019R1020"),
    ("Regulation (EU) No. 2016/2012", "32016R2012"),
    ("Regulation No 2019/6", "32019R0006"),
    ("Regulation (EU) No 2019/88", "32019R0088"),
    ("Regulation (EC) No 2016/2003", "32003R2016"),
    ("Regulation 848/2015", "32015R0848"),
    ("Regulation (EU) No 1725/2018", "32018R1725"),
    ("EU Regulation 679/2016", GDPR),
    # Lower case
    ("see art 267 TFEU", "TFEU/267"),
    ("Charter, arts 7 and 8", "CHARTER/7 CHARTER/8"),
    ("art 5 of the contract", "?"),
    ("Consolidated Version of the Treaty on European Union [2008] OJ C115/13, art 4(3)", "TEU/4/3"),
    (
        "Regulation (EU) 2016/679 of the European Parliament and of the Council of 27 April 2016 on"
        " the protection of persons and repealing Directive 95/46/EC [2016] OJ L119/1, art 6",
        f"{GDPR}/6 ~31995L0046",
    ),
    ("Directive 93/13/EEC, OJ L 95, 21.4.1993, p. 29, Art. 4(2)", f"{TERMS}/4/2"),
    # Continental levels
    ("Art. 9 para. 2 lit. a GDPR", f"{GDPR}/9/2/a"),
    ("Art. 4 n. 7 GDPR and art. 6.1.a. GDPR", f"{GDPR}/4/7 {GDPR}/6/1/a"),
    ("Art. 4 No. 11 GDPR", f"{GDPR}/4/11"),
    ("Art. 6 (1) sentence 1 lit. b) GDPR", f"{GDPR}/6/1/b[sentence 1]"),
    ("Article 5.1.c) of the GDPR", f"{GDPR}/5/1/c"),
    ("Article 6.1(a) GDPR", f"{GDPR}/6/1/a"),
    ("Art. 6 (1) f GDPR", f"{GDPR}/6/1/f"),
    ("Article 6 § 1 ECHR", "INT:ECHR/6/1"),
    ("Article 17, par. 3, lett. b), GDPR", f"{GDPR}/17/3/b"),
    ("Article 6(1) GDPR. Under Article 6(1) a DPO must act", f"{GDPR}/6/1"),
    # Levels and annexes apart from their article or act
    ("Article 58 of the GDPR lists, in paragraph 1, the powers", f"{GDPR}/58 {GDPR}/58/1"),
    ("Article 16 TFEU, paragraph 2 of which provides", "TFEU/16 TFEU/16/2"),
    ("Article 58(2) GDPR, notably point (d) of that provision", f"{GDPR}/58/2 {GDPR}/58/2/d"),
    ("On Article 5 GDPR the Court held, in paragraph 12, that it binds", f"{GDPR}/5"),
    ("Annex IV(a) to the Habitats Directive", "31992L0043[Annex IV]"),
    (
        "Directive 93/13 binds. By Article 4(2), that directive spares prices",
        f"{TERMS} {TERMS}/4/2",
    ),
    ("article 13b(d) of the Sixth Directive", "31977L0388/13/b/d"),
]
# Each case as path[detail]@paragraphs.
CASES = [
    # Another source's paragraph
    ("Case C-6/90 was refined in Brasserie du Pêcheur [1996] ECR I-1029, para 51", "C-6/90 ?@51"),
    ("After Case C-267/91, Familiapress [1997] ECR I-3689, paragraph 8, followed", "C-267/91 ?@8"),
    ("Case C-131/12 (EU:C:2014:317), paragraph 12 of the Guidelines", "C-131/12"),
    ("Case C-131/12, para 80, 2015 WL 123", "C-131/12@80"),
    ("Case C-131/12 and Lindqvist, paragraph 25", "C-131/12 ?@25"),
    ("Case C-131/12[4] says so", "C-131/12"),
    # Opinions
    (f"AG Jääskinen in {GOOGLE}, point 5", "C-131/12[opinion]@5"),
    (
        "Case C-131/12 Google Spain (Opinion of Advocate General Jääskinen) [7]",
        "C-131/12[opinion]@7",
    ),
    ("Case C-415/93, AG's Opinion, para 9", "C-415/93[opinion]@9"),
    (f"{BOSMAN}, para 203, per AG Lenz.", "C-415/93[opinion]@203"),
    ("Opinion of AG Lenz, Case C-415/93, point 4", "C-415/93[opinion]@4"),
    ("Case C-1/10, para 3, and Opinion of AG Bot in Case C-2/10", "C-1/10@3 C-2/10[opinion]"),
    ("As the Advocate General noted, in Case C-1/10, paragraph 3, the Court agreed", "C-1/10@3"),
    (f"{BOSMAN}. Bosman (n 1), Opinion of AG Lenz, para 4", "C-415/93 C-415/93[opinion]@4"),
    # Joined cases
    ("Joined Cases T-305/94, 306/94 and 307/94", "T-305/94 T-306/94 T-307/94"),
    ("Joined Cases T-25, 26 & 30/95", "T-25/95 T-26/95 T-30/95"),
    ("Joined Cases T-79/89–81/89", "T-79/89 T-80/89 T-81/89"),
    ("Cases C-46 & 48/93 Brasserie", "C-46/93 C-48/93"),
    ("Joined Cases C-402 and 415/05 P Kadi", "C-402/05 C-415/05"),
    ("Joined Cases C-397-399/01 Pfeiffer", "C-397/01 C-398/01 C-399/01"),
    ("C-293 and 594/12", "C-293/12 C-594/12"),
    ("Cases C-6/90 and 26/62", "C-6/90 C-26/62"),
    ("Joined Cases 6 & 7/73 Commercial Solvents", "C-6/73 C-7/73"),
    # A name after the number
    (
        "Case C-362/14 Schrems v Data Protection Commissioner ECLI:EU:C:2015:650, para 7",
        "C-362/14@7",
    ),
    ("Case C-311/18, Facebook Ireland and Schrems, EU:C:2020:559, paras. 8 and 9", "C-311/18@8,9"),
    ("Case 120/78 Rewe-Zentral AG (‘Cassis de Dijon’) [1979] ECR 649, para 8", "C-120/78@8"),
    ("Case C-26/13 Kásler [2014] ECLI:EU:C:2014:282, paras 71–2", "C-26/13@71,72"),
    ("C-617/10 Åkerberg Fransson, judgment of 26 February 2013, para 21", "C-617/10@21"),
    # Other pinpoints
    (f"{GOOGLE} [80], [88]", "C-131/12@80,88"),
    (f"{GOOGLE} at paras 100-02", "C-131/12@100,101,102"),
    ("Case C-131/12, EU:C:2014:317, §§ 45-46", "C-131/12@45,46"),
    ("Case C-415/93, Bosman, 1995 E.C.R. I-4921, ¶¶ 95–96", "C-415/93@95,96"),
    ("paragraphs 4 and 5 of the judgment in Bosman (C-415/93)", "C-415/93@4,5"),
    ("Case C-2/10, paragraph 5, and paragraph 9", "C-2/10@5,9"),
    ("Case C-2/10, paragraph 5, and paragraph 9 of the Notice", "C-2/10@5"),
    ("ECJ, Case C-131/12 – Google Spain, para. 80", "C-131/12@80"),
    (
        "Costa v ENEL (6/64); Dassonville (8/74, para 5); Directive (64/221), para 1",
        "C-6/64 C-8/74@5",
    ),
    # References back
    (
        f"In {BOSMAN} it said so (at [81]). See paragraph 2 of that judgment.",
        "C-415/93 C-415/93@81 C-415/93@2",
    ),
    (f"{BOSMAN} was misread in the judgment under appeal (paragraph 81).", "C-415/93"),
    (f"{BOSMAN} concerns Article 45 TFEU (paragraph 2).", "C-415/93"),
    ("C-362/14, EU:C:2015:650 (Schrems I), para 4. Schrems I (n 1) [9]", "C-362/14@4 C-362/14@9"),
    (f"{BOSMAN}. {GOOGLE}. Bosman (n 3) [57]", "C-415/93 C-131/12 C-415/93@57"),
    (f"{GOOGLE}. Google Spain, supra note 2, at para. 9", "C-131/12 C-131/12@9"),
    (f"{GOOGLE}. In Google Spain, at paragraph 9, it held", "C-131/12 C-131/12@9"),
    (f"{BOSMAN}. See Bosman, cited in paragraph 20 above, paragraph 9", "C-415/93 C-415/93@9"),
    (f"{BOSMAN}. Bosman, n 4 above, para 9; Bosman, § 8", "C-415/93 C-415/93@9 C-415/93@8"),
    (f"{BOSMAN}. Bosman (see n 13) [9]", "C-415/93 C-415/93@9"),
    (f"{BOSMAN}. Bosman (above n 1) at [9]", "C-415/93 C-415/93@9"),
    (f"{BOSMAN}. Bosman, op. cit., para 9. Id. at ¶ 10.", "C-415/93 C-415/93@9 C-415/93@10"),
    (f"{BOSMAN}. It said so in paragraph 9 of the Bosman judgment", "C-415/93 C-415/93@9"),
    (f"{BOSMAN}, para 4. It read Article 45 TFEU widely (ibid, para 5).", "C-415/93@4 C-415/93@5"),
    (f"1 {BOSMAN}, para 4.\n2 Craig, EU Law, 5.\n3 ibid, para 5.", "C-415/93@4 ?@5"),
    (f"1 {BOSMAN}; Craig, EU Law (OUP 2020).\n2 Craig (n 1) para 5.", "C-415/93"),
    (f"1 {BOSMAN}.\n2 {GOOGLE}.\n3 Supra note 1, para 5.", "C-415/93 C-131/12 C-415/93@5"),
    (f"¹ {BOSMAN}.\n² ibid [5].", "C-415/93 C-415/93@5"),
    (
        "Case C-1/10 Italy v Council. Case C-2/10 Italy v Council. Italy v Council, para 5",
        "C-1/10 C-2/10 ?@5",
    ),
    ("Case C-1/10 Italy v Commission. Spain v Commission, paragraph 5", "C-1/10 ?@5"),
    ("Case C-1/10 Italy v Commission. For the Commission, paragraph 5 is wrong", "C-1/10"),
    (
        "Case C-142/87 Belgium v Commission (‘Tubemeuse’). See Tubemeuse, paragraph 43",
        "C-142/87 C-142/87@43",
    ),
    ("Notwithstanding paragraph 2, Paragraph 8 of the UWG applies. However, paragraph 3 not.", ""),
]
# The whole of each text is the citation: name, date, kind of document and number.
CLAIMS = [
    (
        "judgment of 13 May 2014, Google Spain and Google, C‑131/12, EU:C:2014:317, paragraph 80",
        ("Google Spain and Google", "2014-05-13", "judgment", "C-131/12"),
    ),
    (
        "paragraph 5 of the order of the President of the Court of 7 June 2018, A v B"
        " (C‑1/18 P(R), not published, EU:C:2018:5)",
        ("A v B", "2018-06-07", "order", "C-1/18 P(R)"),
    ),
    (
        "Opinion of Advocate General Campos Sánchez-Bordona in Planet49 (C‑673/17, EU:C:2019:246)",
        ("Planet49", "", "opinion", "C-673/17"),
    ),
    ("Case T-331/10 RENV Yoshida v OHIM", ("Yoshida v OHIM", "", "", "T-331/10 RENV")),
    ("Case 327/82 Ekro [1984] ECR 107, paragraph 11", ("Ekro", "", "", "327/82")),
    ("Case C-213/89 R v Secretary of State", ("R v Secretary of State", "", "", "C-213/89")),
    (
        "judgment of 16 June 2016, EURO 2004. Hungary, C‑291/15",
        ("EURO 2004. Hungary", "2016-06-16", "judgment", "C-291/15"),
    ),
    (
        "judgment of 22 October 1998, IN. CO. GE.’90 and Others, C‑10/97",
        ("IN. CO. GE.’90 and Others", "1998-10-22", "judgment", "C-10/97"),
    ),
    (
        "judgment of 15 July 2021, The Department in Northern Ireland, C‑709/20",
        (
            "The Department in Northern Ireland",
            "2021-07-15",
            "judgment",
            "C-709/20",
        ),
    ),
    (
        "CJEU 13 May 2014, C-131/12, ECLI:EU:C:2014:317 (Google Spain), para. 80",
        ("Google Spain", "2014-05-13", "", "C-131/12"),
    ),
    ("Case C-8/08 SA Binon v AMP", ("SA Binon v AMP", "", "", "C-8/08")),
    ("Google Spain (Case C-131/12) [2014] QB 1022 at [80]", ("Google Spain", "", "", "C-131/12")),
    (
        "Case C-216/18 PPU, LM, ECLI:EU:C:2018:586, ¶ 60 (July 25, 2018)",
        ("LM", "2018-07-25", "", "C-216/18 PPU"),
    ),
    ("CJEU, 13.5.2014, Google Spain, C-131/12", ("Google Spain", "2014-05-13", "", "C-131/12")),
    (
        "CJEU, Judgment of 1 October 2019, Case C-673/17, Planet49, para. 5",
        ("Planet49", "2019-10-01", "judgment", "C-673/17"),
    ),
]


def cases(text):
    written = (
        (each.path or "?")
        + (f"[{each.detail}]" if each.detail else "")
        + ("@" + ",".join(map(str, each.paragraphs)) if each.paragraphs else "")
        for each in citations(text)
        if each.kind == "case"
    )
    return " ".join(written)


@pytest.mark.parametrize(("text", "expected"), PROVISIONS)
def test_provisions(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_cases(text, expected):
    assert cases(text) == expected


@pytest.mark.parametrize(("written", "expected"), CLAIMS)
def test_a_case_carries_what_the_text_claims(written, expected):
    text = f"It is settled (see {written}), as all agree."
    (found,) = citations(text)
    assert text[found.start : found.end] == written
    assert (found.name, found.date, found.document, found.number) == expected


def test_a_reference_back_points_to_the_full_citation_and_claims_only_its_own_words():
    text = f"See {GOOGLE}, para 3. Ibid. Google Spain (n 1) [4]."
    full, ibid, short = citations(text)
    assert (ibid.antecedent, ibid.paragraphs, ibid.rule) == (full.start, (3,), "ibid")
    assert (short.antecedent, short.ecli) == (full.start, full.ecli)
    assert (short.name, short.number) == ("Google Spain", "")
    assert text[short.start : short.end] == "Google Spain (n 1) [4]"


@pytest.mark.parametrize("written", ["13B(d)", "11A(1)(a)", "28c(A)(a)", "17(2)(a)"])
def test_the_sixth_directives_articles_are_written_as_it_writes_them(written):
    (path,) = paths_in(f"Article {written} of the Sixth Directive")
    assert path_name(path) == f"Directive 77/388, Article {written}"


def test_words_beside_a_case_in_a_query_stay_words():
    for query in ("c-131/12 right to be forgotten", "Consent C-131/12", "C-131/12 Privacy"):
        (found,) = references_in(query)
        assert query[found.start : found.end].upper() == "C-131/12"


def test_footnotes_are_read_where_they_are_called(tmp_path):
    (tmp_path / "brief.txt").write_text(
        "Directive 93/13 protects consumers.[1] Article 6 of that directive binds.[2] Directive"
        " 2011/83 adds to it.[3] So the Court has held.[4][5][6][7]\n\n"
        "[1] Compare Directive 2005/29.\n"
        "[2] See also Article 7 of that directive.\n"
        "[3] Case C-26/13, EU:C:2014:282, para 71.\n"
        "[4] ibid [72].\n"
        "[5] Craig, EU Law, ch 3.\n"
        "[6] ibid, para 4.\n"
        "[7] Kásler (n 3) [73].\n",
        encoding="utf-8",
    )
    (brief,) = mosta_core.read(tmp_path / "brief.txt").judgments
    assert [(each.path, *each.paragraphs) for each in cite(brief)] == [
        *((TERMS,), (f"{TERMS}/6",), ("32011L0083",), (UCPD,), (f"{TERMS}/7",)),
        *(("C-26/13", 71), ("C-26/13", 72), (None, 4), ("C-26/13", 73)),
    ]


def test_a_table_saved_without_the_claims_gets_their_columns():
    table = citation_table([Judgment("a", BOSMAN)])
    filled = with_all_columns(
        table.drop(columns=["name", "date", "document", "number", "antecedent"])
    )
    assert filled.dtypes.to_dict() == table.dtypes.to_dict()
    assert filled[["path", "name", "antecedent"]].to_numpy().tolist() == [["C-415/93", "", -1]]
