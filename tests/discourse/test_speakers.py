from dataclasses import replace

import pytest

from mosta_core.discourse.speakers import speakers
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
        ("For the Polish Government, the rule is justified.", "party"),
        ("The applicant’s case is that the fee is a tax.", "party"),
        ("The position of the Council is that it had a choice.", "party"),
        ("For the Commission to be able to act, a complaint is needed.", "court"),
        ("For the purposes of that directive, a fee is a tax.", "court"),
        ("Thus, Mr Farkas cannot claim the right to deduct that VAT.", "court"),
        ("However, Mr Farkas may claim reimbursement of the tax.", "court"),
        ("The appellant cannot validly maintain that it was not heard.", "court"),
        ("The Commission has neither contended nor shown that it was misled.", "court"),
        ("Next, inasmuch as, by those arguments, Acme and Beta challenge the facts, no.", "court"),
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


def test_an_argument_recounted_among_the_findings_is_still_a_partys():
    lines = ("The Council argues however that it had a choice.", "That cannot be accepted.")
    assert spoken("# Findings of the Court", *lines) == ["party", "court"]


@pytest.mark.parametrize(
    ("rest", "speaker"),
    [
        ("However, even if that were so, the plea would be ineffective.", "court"),
        ("It must be noted that no such plea was raised below.", "court"),
        ("However, it accepts that the time had run out.", "party"),
    ],
)
def test_among_the_findings_an_argument_with_its_answer_is_the_courts(rest, speaker):
    lines = ("# Findings of the Court", f"The appellant submits that it was not heard. {rest}")
    assert spoken(*lines) == [speaker]


def test_costs_are_not_the_courts_reasoning():
    assert spoken(
        "# The first question",
        "The costs of a transfer are borne by the seller.",
        "# Costs of the transfer",
        "They are not part of the price.",
        "Since these proceedings are, for the parties, a step in the action pending before the"
        " national court, the decision on costs is a matter for that court.",
        "# V. Costs",
        "The Commission has been unsuccessful.",
    ) == ["court", "court", "costs", "costs"]


def test_a_footnote_ends_nobodys_turn():
    written = judgment(
        "# Substance", "The Council argues that it is late.", "See.", "It adds more."
    )
    blocks = [*written.blocks]
    blocks[2] = blocks[2]._replace(kind="footnote")
    assert speakers(replace(written, markup=tuple(blocks)))[1:] == ["party", "unknown", "party"]
