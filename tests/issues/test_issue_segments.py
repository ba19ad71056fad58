import pytest

from mosta_core.citations.batches import Batch
from mosta_core.citations.table import citation_table
from mosta_core.issues.cutting import LONGEST
from mosta_core.issues.reading import paragraph_range
from mosta_core.issues.segments import cut_batch
from mosta_core.issues.wording import read_wording, without_authorities
from tests.issues.planted import ARGUMENT, COSTS, judgment, paragraphs


def numbers(lines):
    document = judgment("J", lines)
    cut = cut_batch(Batch([document], citation_table([document])), "en")
    return [cut.paragraphs["number"][cut.span(p)].astype(int).tolist() for p in range(len(cut))]


@pytest.mark.parametrize("points", [["leave"], ["leave", "mark"], ["flight", "asylum", "mark"]])
def test_the_number_of_points_is_found_without_headings(points):
    found = numbers([line for point in points for line in paragraphs(point, count=8)])
    assert found == [list(range(8 * at + 1, 8 * at + 9)) for at in range(len(points))]


def test_a_heading_or_the_courts_signposts_cut_where_wording_alone_would_not():
    same = paragraphs("mark", count=2)
    first = ["#The first question", *paragraphs("leave", count=2)]
    assert len(numbers([*first, *same])) == 1
    assert len(numbers([*first, "#The second question", *same])) == 2
    signposts = [
        "The answer to the first question is that the annual leave is kept.",
        "By its second question, the referring court asks, in essence, about the leave year.",
    ]
    assert [each[0] for each in numbers([*first, *signposts, *same])] == [1, 5]


def test_only_the_courts_reasoning_is_kept():
    law = paragraphs("leave", count=2)
    lines = [
        "The proceedings are between a worker and a city.",
        *("#Legal context", law[0]),
        *("#The dispute in the main proceedings", law[0]),
        *("#The request to reopen the oral procedure", "The Court has all that it needs."),
        *("#The question referred", ARGUMENT, *law),
        *("#Costs", COSTS),
    ]
    assert numbers(lines) == [[6, 7]]
    assert numbers([*law, COSTS]) == [[1, 2]]


def test_endless_reasoning_is_cut_and_none_is_lost():
    found = numbers(paragraphs("leave", count=1) * (LONGEST + 5))
    assert [len(each) for each in found] == [LONGEST, 5]


def test_noun_phrases_stop_at_verbs_names_punctuation_and_the_end_of_a_paragraph():
    texts = [
        "The burden of proof lies, as Mr Applicant held, on the data subject",
        "consent forms.",
    ]
    phrases = read_wording([*texts, ""], "en").phrases
    assert phrases.terms == ["burden of proof", "consent forms", "data subject"]
    assert phrases.matrix.toarray().tolist() == [[1, 0, 1], [0, 1, 0], [0, 0, 0]]


def test_cited_cases_are_no_part_of_the_wording():
    text = "Article 5(1) (as amended) applies (see A (Bees), C‑1/20, EU:C:2021:1, paragraph 3)."
    assert without_authorities([text]) == ["Article 5(1) (as amended) applies ,."]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("4", "paragraph 4"),
        ("4 5", "paragraphs 4 and 5"),
        ("4 5 6 9 11 12 13", "paragraphs 4 to 6, 9 and 11 to 13"),
        (" ", ""),
    ],
)
def test_a_range_names_only_the_paragraphs_given(given, expected):
    assert paragraph_range(given.split(" ")) == expected
