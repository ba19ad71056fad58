import pytest

from mosta_core.readers.documents import read_document


@pytest.mark.parametrize(
    ("heading", "citing"),
    [
        ("Approved JUDGMENT", "This appeal turns on Case C-131/12 Google Spain,"),
        ("JUDGMENT OF THE COURT", "Following the ruling in Case C-131/12,"),
        ("JUDGMENT", "Case C-131/12 Google Spain v AEPD"),
    ],
)
def test_a_national_judgment_does_not_become_the_case_that_its_head_cites(heading, citing):
    lines = ["IN THE COURT OF APPEAL", heading, "12 March 2020", citing, "1. The appeal fails."]
    read = read_document("\n".join(lines).encode(), "national.txt").judgment
    assert (read.id, read.case_numbers, read.court, read.parties) == ("national", (), "", "")
