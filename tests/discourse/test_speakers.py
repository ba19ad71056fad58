import datetime

import pytest

from mosta_core.discourse.speakers import speakers
from mosta_core.explore.quoting import missing_fields, pinpoint, quotation
from tests.explore.casebook import judgment


def spoken(*lines, **fields):
    written = judgment(*lines, **fields)
    pairs = zip(written.blocks, speakers(written), strict=True)
    return [speaker.value for block, speaker in pairs if block.kind != "heading"]


@pytest.mark.parametrize(
    ("opening", "speaker"),
    [
        ("The Commission submits that the tax is unlawful.", "party"),
        ("Acme Ltd, supported by the Council, contends that the plea is new.", "party"),
        ("According to the German Government, the rule is justified.", "party"),
        ("According to Acme Ltd, the rule is not justified.", "party"),
        ("In the appellant’s view, the reasons are inadequate.", "party"),
        ("The applicants in the main proceedings take the view that it is a service.", "party"),
        ("By its second ground of appeal, Acme alleges distortion.", "party"),
        ("THE DEFENDANT MAINTAINS THAT THE APPLICATION IS OUT OF TIME .", "party"),
        ("By its first question, the referring court asks whether a fee is a tax.", "facts"),
        ("The national court is uncertain whether the rule applies.", "facts"),
        ("As the Commission rightly submits, the tax is unlawful.", "court"),
        ("Contrary to what Acme claims, the plea is new.", "court"),
        ("Even if, as Acme contends, the plea is new, it is admissible.", "court"),
        ("According to Article 5 of the directive, terms must be plain.", "court"),
        ("According to national law, the period is two years.", "court"),
        ("That is the rule, according to which, in principle, a tax is due.", "court"),
        ("According to settled case-law, a derogation is construed strictly.", "court"),
        ("The dispute in the main proceedings concerns a claim that was assigned.", "court"),
        ("It is for the referring court to verify those facts.", "court"),
    ],
)
def test_in_the_grounds_the_opening_words_decide(opening, speaker):
    assert spoken("# The first question", opening) == [speaker]


def test_headings_decide_and_subheadings_end_only_a_partys_turn():
    assert spoken(
        "# I – Legal context",
        "# Directive 93/13",
        "Article 3 provides as follows.",
        "# The dispute in the main proceedings and the questions referred",
        "The bank submits that the term is fair.",
        "# Arguments of the parties",
        "The term was negotiated.",
        "# Findings of the Court",
        "The term was not negotiated.",
        "# Arguments of the parties",
        "The term is plain.",
        "# The effects in time",
        "A ruling has effect from the start.",
        points=["The term is unfair."],
    ) == ["legislation", "facts", "party", "court", "party", "court", "ruling"]


def test_a_party_goes_on_speaking_until_the_court_answers():
    assert spoken(
        "# Admissibility",
        "The Council contends that the action is late.",
        "It adds that no excuse was given.",
        "It should be recalled that time runs from publication.",
    ) == ["party", "party", "court"]


def test_where_rules_cannot_tell_the_speaker_is_unknown():
    assert spoken("A farm was sold.", "It must be held that tax is due.") == ["unknown", "court"]
    after = spoken("# Substance", "The Council argues that it is late.", "No excuse was given.")
    assert after == ["party", "unknown"]
    assert spoken("La Commissione sostiene il contrario.", language="it") == ["unknown"]


def test_a_quotation_is_verbatim_and_cited_in_the_courts_style():
    written = judgment(
        "Data are\n   protected.",
        id="62012CO0293",
        date=datetime.date(2014, 4, 8),
        parties="Digital Rights",
        case_numbers=("C-293/12", "C-594/12"),
        ecli="ECLI:EU:C:2014:238",
    )
    assert quotation(written, written.blocks[0]) == (
        "‘Data are protected.’\n"
        "(Order of 8 April 2014, Digital Rights, C-293/12 and C-594/12, EU:C:2014:238, paragraph 1)"
    )
    assert missing_fields(written, written.blocks[0]) == []


def test_a_name_that_was_cut_short_is_not_cited():
    assert pinpoint(judgment(parties="Mill v Regional Directorate…")) == "Judgment, Mill, x"


def test_what_a_citation_lacks_is_named_and_fiction_is_marked():
    written = judgment("Words.", fictional=True)
    unnumbered = written.blocks[0]._replace(number="")
    assert pinpoint(written, unnumbered) == "Judgment, x (fictional)"
    assert "no authority" in quotation(written, unnumbered)
    lacking = ["date", "name", "case number", "ECLI", "paragraph number"]
    assert missing_fields(written, unnumbered) == lacking


def test_an_argument_recounted_among_the_findings_is_still_a_partys():
    lines = ("The Council argues however that it had a choice.", "That cannot be accepted.")
    assert spoken("# Findings of the Court", *lines) == ["party", "court"]
