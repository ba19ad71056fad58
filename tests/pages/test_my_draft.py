import pytest

import mosta_core
from tests.checking.reports import LARK, RULE, collection
from tests.pages.test_downloads import click
from tests.readers.cellar.standin import serving, work

WRONG = RULE.replace("not ", "")


@pytest.fixture
def check(app, home):
    mosta_core.save(mosta_core.analyse(collection().corpus, k=2), home / "analyses" / "Cases")

    def run(text):
        test = app("draft", analysis="Cases")
        test.text_area[0].set_value(text)
        return click(test, "Check the draft")

    return run


def verdicts(test):
    (_, checks) = test.session_state["my-draft"]._results["checks"]
    return [each.kind or each.verdict for each in checks]


def test_a_pasted_draft_is_checked_and_can_be_changed(check):
    test = check(text := f"It held “{WRONG}” ({LARK}, para 11).")
    assert verdicts(test) == ["altered quotation"]
    assert "consent" not in str(test.query_params)
    assert click(test, "Change the draft").text_area[0].value == text


def test_an_empty_form_says_what_it_needs(check):
    assert check(" ").error[0].value == "Paste a text or choose a file."


def test_one_click_downloads_the_missing_cases_and_checks_again(check, monkeypatch):
    with serving([work(7)]) as server:
        monkeypatch.setenv("MOSTA_CELLAR", server.url)
        test = check("See Case C-7/14, paragraph 900, and Case C-999/09.")
        assert verdicts(test) == ["not in collection"] * 2
        test = click(test, "Download 2 missing cases, and check again")
    assert verdicts(test) == ["no such paragraph", "not in collection"]
    assert "62009CJ0999" in test.info[0].value
