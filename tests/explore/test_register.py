import datetime
from dataclasses import replace

import pandas as pd
import pytest

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.identifiers import case_numbers, stage_of
from mosta_core.explore import missing, register, rulings
from mosta_core.explore.cases import case_graph, case_rows
from mosta_core.explore.quoting import citation, missing_fields, pinpoint, quotation
from mosta_core.explore.register.decision import listed
from mosta_core.explore.register.lookup import look_up
from mosta_core.export.report.scope import of_collection
from mosta_core.readers.parties import short_parties
from mosta_core.readers.titles import from_title
from tests.explore.casebook import judgment

DAY = datetime.date.fromisoformat
PLANET = "judgment of 1 October 2019, Planet49, C‑673/17, EU:C:2019:801"
FULL = "Judgment of 1 October 2019, Planet49, C-673/17, EU:C:2019:801"
HELD = judgment(
    "Consent must be active.",
    id="62017CJ0673",
    date=DAY("2019-10-01"),
    case_numbers=("C-673/17",),
    parties="Bundesverband der Verbraucherzentralen",
    title="Bundesverband der Verbraucherzentralen v Planet49 GmbH",
)


def collection(*citations, held=()):
    """Each citation stands in a judgment of its own, after those that are held."""
    citing = [
        judgment(f"That rule is settled ({each}).", id=f"citing-{number}")
        for number, each in enumerate(citations)
    ]
    filler = judgment("Other words on another matter.", id="filler")
    return mosta_core.analyse(Corpus.of([*held, *citing, filler]), k=2)


def cited(analysis, wanted):
    return [each.citation() for each in look_up(analysis, wanted)]


def decided(heading, date, number, *points):
    return "\n".join(
        [heading, f"{date} (*)", f"In Case {number},", "Alpha Ltd,", "v", "European Commission,"]
        + ["gives the following", "Judgment", f"1 The matter of {date} is ready for a decision."]
        + ["On those grounds, the Court hereby:"]
        + [f"{at}. {point}" for at, point in enumerate(points or ["Dismisses the action."], 1)]
    )


def read(folder, *texts):
    for number, text in enumerate(texts):
        (folder / f"file-{number}.txt").write_text(text, encoding="utf-8")
    return mosta_core.analyse(mosta_core.read(folder), k=2)


@pytest.fixture(scope="module")
def planet():
    return collection(f"{PLANET}, paragraph 1", "Case 327/82 Ekro [1984] ECR 107", held=[HELD])


def test_the_usual_name_and_a_lacking_ecli_come_from_those_who_cite_it(planet):
    assert citation(planet, 0, HELD.blocks[0]) == f"{FULL}, paragraph 1"
    assert register.names(planet)[0] == "C-673/17 Planet49"
    assert register.decision(planet, 0).borrowed() == ["name", "ECLI"]
    assert register.decision(planet, 0).sources["date"] == "the decision"


def test_a_report_cites_from_the_register(planet):
    scope = of_collection(planet, planet.clusters())
    assert scope.cite(0)[0].text == FULL
    assert scope.name(0).text == "C-673/17 Planet49"


@pytest.mark.parametrize(
    "wanted",
    [
        "C‑673/17",
        "case c-673/17",
        "EU:C:2019:801",
        "ECLI:EU:C:2019:801",
        "62017CJ0673",
        "planet49",
        "Verbraucherzentralen",
    ],
)
def test_a_decision_is_looked_up_by_any_of_its_names(planet, wanted):
    assert cited(planet, wanted) == [FULL]


@pytest.mark.parametrize("wanted", ["", " ", "Planet", "C-673/18", "EU:C:2019:80", "(*", "0/00"])
def test_nothing_else_finds_it(planet, wanted):
    assert cited(planet, wanted) == []


def test_joined_cases_are_found_by_each_of_their_numbers():
    analysis = collection("judgment of 8 April 2014, Rights, C‑293/12 and C‑594/12, EU:C:2014:238")
    whole = ["Judgment of 8 April 2014, Rights, C-293/12 and C-594/12, EU:C:2014:238"]
    assert cited(analysis, "C-594/12") == cited(analysis, "62012CJ0594") == whole
    assert cited(analysis, "62012CO0594") == []


@pytest.mark.parametrize(
    "words",
    [
        "Free movement of goods - Quantitative restrictions - Beer",
        "Reference for a preliminary ruling: Finanzgericht Hamburg - Germany",
        "Demande de décision préjudicielle, introduite par le Conseil d’État",
        "Two APPEALS under Article 56 of the Statute",
    ],
)
def test_keywords_and_the_procedure_are_no_name(words):
    fields = from_title(f"Judgment of the Court of 12 March 1987.#{words}.#Case 178/84.")
    assert pinpoint(judgment(**fields)) == "Judgment of 12 March 1987, 178/84"
    assert pinpoint(judgment(title=words, parties=words)) == "Judgment, x"


@pytest.mark.parametrize(
    ("parties", "name"),
    [
        ("Criminal proceedings against R. Lambert", "R. Lambert"),
        ("‘go fair’ Zeitarbeit v Finanzamt Altona", "go fair Zeitarbeit v Finanzamt Altona"),
        (
            "Minister Finansów v Aviva Towarzystwo Ubezpieczeń na Życie w Warszawie",
            "Minister Finansów v Aviva Towarzystwo Ubezpieczeń na Życie w Warszawie",
        ),
    ],
)
def test_without_a_usual_name_the_telling_party_is_kept(parties, name):
    assert short_parties(parties) == name


def test_a_case_before_1989_has_no_letter(planet):
    absent = missing.missing_authorities(planet).iloc[0]
    assert absent[["case", "name", "celex"]].tolist() == ["327/82", "327/82 Ekro", "61982CJ0327"]


def test_words_that_follow_a_date_are_no_name():
    stayed = (
        "by decision of 3 May 2022, the President of the Court stayed the present proceedings"
        " pending final judgment in Case C‑673/17"
    )
    assert citation(collection(stayed, held=[HELD]), 0) == pinpoint(HELD)


def test_a_misprinted_ecli_does_not_lend_another_cases_name():
    ours = replace(HELD, ecli="ECLI:EU:C:2019:80")
    other = "judgment of 26 July 2019, Ouhrami, C‑225/16, EU:C:2019:80"
    analysis = collection(other, held=[ours])
    assert "Ouhrami" not in citation(analysis, 0)
    assert cited(analysis, "Ouhrami") == ["Judgment of 26 July 2019, Ouhrami, C-225/16"]
    assert case_graph(analysis).nnz == 0


@pytest.mark.parametrize(
    "misprint", [("801", "810"), ("1 October", "11 October"), ("673", "637"), ("49", "94")]
)
@pytest.mark.parametrize("held", [[], [HELD]])
def test_one_wrong_fact_is_outvoted(misprint, held):
    analysis = collection(PLANET.replace(*misprint), PLANET, PLANET, held=held)
    assert cited(analysis, "C-673/17") == [FULL]
    assert register.register(analysis).citations["decision"].nunique() == 1


def test_a_decisions_own_head_beats_any_number_of_citations():
    wrong = PLANET.replace("1 October", "2 October")
    assert citation(collection(wrong, wrong, held=[HELD]), 0) == FULL


def test_a_misprinted_number_alone_does_not_rename_a_judgment():
    analysis = collection("Case C-673/17 Bosman [2019] ECR I-4921", held=[HELD])
    assert citation(analysis, 0) == pinpoint(HELD)


def test_the_decisions_in_one_case_are_missing_one_by_one():
    analysis = collection(
        "judgment of 8 May 2012, Yoshida v OHIM, T‑331/10, EU:T:2012:220",
        "judgment of 21 May 2015, Yoshida v OHIM, T‑331/10 RENV, EU:T:2015:302",
        "order of 3 June 2013, Yoshida v OHIM, T‑331/10, EU:T:2013:7",
    )
    found = missing.missing_authorities(analysis).sort_values("date")
    assert found["celex"].tolist() == ["62010TJ0331", "62010TO0331", ""]
    assert [link.partition("uri=")[2] for link in found["link"]] == [
        "CELEX:62010TJ0331",
        "ecli:ECLI:EU:T:2013:7",
        "ecli:ECLI:EU:T:2015:302",
    ]
    assert cited(analysis, "T-331/10 RENV") == [
        "Judgment of 21 May 2015, Yoshida v OHIM, T-331/10 RENV, EU:T:2015:302"
    ]


def test_an_appeal_sets_aside_one_decision_and_not_its_case(tmp_path):
    order = "the order of the General Court of 11 March 2016, Alpha v Commission (T‑94/15)"
    analysis = read(
        tmp_path,
        decided("ORDER OF THE GENERAL COURT", "11 March 2016", "T-94/15"),
        decided("JUDGMENT OF THE COURT", "20 December 2017", "C-268/16 P", f"Sets aside {order};"),
        decided("JUDGMENT OF THE GENERAL COURT", "5 May 2020", "T-94/15 RENV"),
    )
    assert [[by.row for by in rulings.set_aside_by(analysis, row)] for row in (0, 2)] == [[1], []]


def test_later_decisions_in_a_case_are_kept_and_not_linked_to_the_first(tmp_path):
    analysis = read(
        tmp_path,
        decided("JUDGMENT OF THE GENERAL COURT", "5 May 2020", "T-94/15 RENV"),
        decided("JUDGMENT OF THE GENERAL COURT", "4 April 2016", "T-94/15"),
        decided("ORDER OF THE GENERAL COURT", "3 March 2021", "T-94/15 REC"),
        decided("ORDER OF THE GENERAL COURT", "2 February 2016", "T-94/15"),
        decided("ORDER OF THE GENERAL COURT", "1 October 2015", "T-94/15"),
    )
    held = register.held(analysis)
    assert [each.id for each in held[:3]] == [
        "62015TJ0094 (RENV)",
        "62015TJ0094",
        "62015TO0094 (REC)",
    ]
    assert held[2].citation() == "Order of 3 March 2021, Alpha v Commission, T-94/15 REC"
    links = [each.link.rpartition("?")[2] for each in held]
    assert links == ["num=T-94/15", "uri=CELEX:62015TJ0094", *["num=T-94/15"] * 3]
    assert case_rows(analysis) == {"T-94/15": 1}


def test_an_analysis_that_was_saved_without_names_gets_them(planet):
    claimed = ["name", "date", "document", "number", "antecedent"]
    old = planet.with_corpus(planet.corpus, planet.features, planet.citations.drop(columns=claimed))
    assert citation(old, 0) == FULL


def test_a_saved_register_is_read_back_the_same(tmp_path):
    mosta_core.save(collection(PLANET, held=[HELD]), tmp_path / "saved")
    first, second = (mosta_core.load(tmp_path / "saved") for _ in range(2))
    assert register.quick_names(first)[0].endswith("Verbraucherzentralen")
    assert register.held(first) == register.held(second)
    assert register.quick_names(second)[0] == "C-673/17 Planet49"


@pytest.mark.parametrize(
    ("head", "written"),
    [
        ("In Joined Cases C‑622/16 P to C‑624/16 P,", "C-622/16 P to C-624/16 P"),
        ("In Joined Cases C‑293/12 and C‑594/12,", "C-293/12 and C-594/12"),
        ("Joined cases 15 and 16/76", "15/76 and 16/76"),
        ("Joined cases 40 to 48, 50 and 114-73", "40/73 to 48/73, 50/73 and 114/73"),
        ("In Case C‑334/12 RX‑II,", "C-334/12 RX-II"),
        ("In Case C‑1/10 P(R),", "C-1/10 P(R)"),
        ("In Case C‑1/10 P‑DEP,", "C-1/10 P-DEP"),
    ],
)
def test_case_numbers_keep_their_ranges_and_suffixes(head, written):
    assert listed(case_numbers(head)) == written


def test_only_a_later_stage_sets_a_decision_apart():
    suffixes = ["", " P", " PPU", " P(R)", " RENV", " P-DEP", " R"]
    assert [stage_of(f"C-1/10{each}") for each in suffixes] == ["", "", "", "", "RENV", "DEP", "R"]


def test_a_quotation_is_verbatim_and_says_what_its_citation_lacks():
    written = judgment("Data are\n   protected.", fictional=True)
    analysis, block = collection(held=[written]), written.blocks[0]
    quoted, cites, notice = quotation(analysis, 0, block).split("\n")
    assert (quoted, cites) == ("‘Data are protected.’", "(Judgment, x, paragraph 1 (fictional))")
    assert "no authority" in notice
    lacking = ["date", "name", "case number", "ECLI", "paragraph number"]
    assert missing_fields(analysis, 0, block._replace(number="")) == lacking


def test_a_name_that_was_cut_short_is_not_cited():
    assert pinpoint(judgment(parties="Mill v Regional Directorate…")) == "Judgment, Mill, x"


def test_real_judgments_are_cited_as_the_court_lists_them(real_data):
    corpus = mosta_core.read(real_data / "cjeu/data-protection-2019-2025.zip")
    analysis = mosta_core.analyse(corpus)
    key = pd.read_parquet(real_data / "cjeu/register.parquet").dropna()
    eclis = set(zip(key["case"], key["ecli"], strict=True))
    found = [each for each in register.held(analysis) if each.ecli]
    assert len(found) > 15
    assert all((each.number.split()[0][2:], each.ecli) in eclis for each in found)
    assert [each.id for each in look_up(analysis, "EU:C:2023:370")] == ["62021CJ0300"]
    assert look_up(analysis, "C-252/21")[0].name.startswith("Meta Platforms")
