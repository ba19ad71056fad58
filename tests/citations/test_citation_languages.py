import pytest

from mosta_core.citations.languages import LANGUAGES
from tests.citations.reading import read

ARTICLES = [
    ("fr", "l’article 3, paragraphe 1, sous a), de la directive 93/13/CEE", "31993L0013/3/1/a"),
    (
        "fr",
        "l’article 1er, premier alinéa, du règlement (CE) n° 44/2001",
        "32001R0044/1[first subparagraph]",
    ),
    (
        "fr",
        "les articles 3, paragraphe 1, et 5 de la directive 93/13",
        "31993L0013/3/1 31993L0013/5",
    ),
    (
        "fr",
        "l’article 6, paragraphes 1 à 3, du RGPD",
        "32016R0679/6/1 32016R0679/6/2 32016R0679/6/3",
    ),
    ("fr", "le règlement no 1/2003. L’article 2 dudit règlement", "32003R0001 32003R0001/2"),
    ("fr", "la décision-cadre 2002/584 et l’article 5 du code civil", "32002F0584 ?"),
    ("fr", "l’article 4, paragraphe 3, TUE et l’article 47 de la Charte", "TEU/4/3 CHARTER/47"),
    ("it", "l’art. 6, n. 2, lett. a), della direttiva 2001/42/CE", "32001L0042/6/2/a"),
    ("it", "l’art. 13, parte B, lett. d), punto 6, della sesta direttiva", "31977L0388/13/b/d/6"),
    ("it", "gli artt. 87, nn. 1 e 3, 88 e 89 CE", "EC/87/1 EC/87/3 EC/88 EC/89"),
    ("it", "il regolamento (CE) del Consiglio 12 ottobre 1992, n. 2913", "31992R2913"),
    ("it", "gli artt. 43 CE e 49 CE", "EC/43 EC/49"),
    (
        "it",
        "l’articolo 2, paragrafi 1 e 2, del regolamento n. 987/2009",
        "32009R0987/2/1 32009R0987/2/2",
    ),
    ("it", "la direttiva del Consiglio 5 aprile 1993, 93/13/CEE", "31993L0013"),
    ("it", "la direttiva 93/13. L’articolo 3 di detta direttiva", "31993L0013 31993L0013/3"),
    ("it", "l’articolo 42, comma 2, della legge n. 25/2006", "?"),
    ("de", "Art. 6 Abs. 1 Buchst. f der Verordnung (EU) 2016/679", "32016R0679/6/1/f"),
    ("de", "Art. 4 Nr. 6 des Rahmenbeschlusses 2002/584/JI", "32002F0584/4/6"),
    ("de", "Art. 20 Abs. 2 Unterabs. 2 AEUV", "TFEU/20/2[subparagraph 2]"),
    ("de", "Art. 12 der VO Nr. 1408/71", "31971R1408/12"),
    ("de", "Art. 306 ff. MwStSystRL", "32006L0112/306[et seq.]"),
    ("de", "Die Richtlinie 93/13/EWG. Art. 3 dieser Richtlinie", "31993L0013 31993L0013/3"),
]
GERMAN_LAW = [
    ("§ 312 Abs. 1 Nr. 2 BGB", "DE:BGB/312/1/2"),
    ("Art. 3 Abs. 1 GG", "DE:GG/3/1"),
    ("§ 14 Abs. 2 Satz 2 TzBfG", "DE:TzBfG/14/2[sentence 2]"),
    ("§ 276 Abs 1 S 1 SGB V", "DE:SGB-V/276/1[sentence 1]"),
    ("§ 823 I 1 BGB", "DE:BGB/823/1[sentence 1]"),
    ("§ 35 a GmbHG", "DE:GmbHG/35a"),
    ("§§ 1 bis 3 PatG", "DE:PatG/1 DE:PatG/2 DE:PatG/3"),
    ("§§ 280 Abs. 1, 283 BGB", "DE:BGB/280/1 DE:BGB/283"),
    ("Art. 2 Abs. 1, 20 Abs. 3 GG", "DE:GG/2/1 DE:GG/20/3"),
    ("§ 5 Abs. 1 und 2 AO", "DE:AO/5/1 DE:AO/5/2"),
    ("§§ 812 ff. BGB", "DE:BGB/812[et seq.]"),
    ("§ 9 Abs. 1 i. V. m. § 42 MarkenG", "DE:MarkenG/9/1 DE:MarkenG/42"),
    ("§ 113 Abs. 3 iVm. Abs. 1 BetrVG", "DE:BetrVG/113/3 DE:BetrVG/113/1"),
    ("§ 4 des Einkommensteuergesetzes", "DE:EStG/4"),
    ("§ 3 der Satzung", "?"),
    ("Art. 5 UN-BRK", "?"),
    ("Kommentar zum BGB, § 823 Rn. 5", ""),
    ("BGH, Urteil vom 12. Juli 1996 - V ZR 117/95, BGHZ 133, 246", "DE:V ZR 117/95"),
    ("BVerfGE 43, 130 <136>; 93, 266", "DE:BVerfGE 43, 130 DE:BVerfGE 93, 266"),
    ("BSG SozR 4-2500 § 109 Nr 51", "DE:SozR 4-2500 § 109 Nr 51"),
    ("BGH NJW 1993, 1941; dazu der Aufsatz NJW 1994, 12", "DE:NJW 1993, 1941"),
    ("EuGH, C-131/12, NJW 2014, 2257", "C-131/12"),
]
ACTS = {
    "bg": "Директива 95/46/ЕО и Регламент (ЕО) № 44/2001",
    "cs": "směrnice 95/46/ES a nařízení (ES) č. 44/2001",
    "da": "direktiv 95/46/EF og forordning (EF) nr. 44/2001",
    "el": "της οδηγίας 95/46/ΕΚ και του κανονισμού (ΕΚ) αριθ. 44/2001",
    "es": "la Directiva 95/46/CE y el Reglamento (CE) n.º 44/2001",
    "et": "direktiivi 95/46/EÜ ja määruse (EÜ) nr 44/2001",
    "fi": "direktiivin 95/46/EY ja asetuksen (EY) N:o 44/2001",
    "ga": "Treoir 95/46/CE agus Rialachán (CE) Uimh. 44/2001",
    "hr": "Direktive 95/46/EZ i Uredbe (EZ) br. 44/2001",
    "hu": "a 95/46/EK európai parlamenti és tanácsi irányelv és a 44/2001 rendelet",
    "lt": "Direktyvos 95/46/EB ir Reglamento (EB) Nr. 44/2001",
    "lv": "Direktīvas 95/46/EK un Regulas (EK) Nr. 44/2001",
    "mt": "id-Direttiva 95/46/KE u r-Regolament (KE) Nru 44/2001",
    "nl": "richtlijn 95/46/EG en verordening (EG) nr. 44/2001",
    "pl": "dyrektywy 95/46/WE i rozporządzenia (WE) nr 44/2001",
    "pt": "a Diretiva 95/46/CE e o Regulamento (CE) n.o 44/2001",
    "ro": "Directiva 95/46/CE și Regulamentul (CE) nr. 44/2001",
    "sk": "smernice 95/46/ES a nariadenia (ES) č. 44/2001",
    "sl": "Direktive 95/46/ES in Uredbe (ES) št. 44/2001",
    "sv": "direktiv 95/46/EG och förordning (EG) nr 44/2001",
}


@pytest.mark.parametrize(("language", "text", "expected"), ARTICLES)
def test_articles(language, text, expected):
    assert read(text, language) == expected


@pytest.mark.parametrize(("text", "expected"), GERMAN_LAW)
def test_german_law(text, expected):
    assert read(text, "de") == expected


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en", "fr", "it", "de"}))
def test_numbers_in_every_other_official_language(language):
    assert read(f"{ACTS[language]}, C‑131/12", language) == "31995L0046 32001R0044 C-131/12"


def test_an_unknown_language_is_read_as_english():
    assert read("Article 3 of Directive 93/13", "xx") == "31993L0013/3"
