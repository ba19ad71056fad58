import pytest
from playwright.sync_api import expect

TWINS = "<p>stale</p><p>fresh</p>"


def test_a_stale_twin_is_waited_out_but_a_lasting_one_fails(page):
    page.set_content(TWINS)
    with pytest.raises(AssertionError, match="strict mode violation"):
        expect(page.locator("p")).to_have_text("fresh", timeout=200)
    page.evaluate("setTimeout(() => document.querySelector('p').remove(), 300)")
    expect(page.locator("p")).to_have_text("fresh")
