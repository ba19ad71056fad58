import mosta_core
from mosta_core.workspace.preparing import prepare
from tests.browser.walk import answered, walk_everywhere
from tests.pages.test_pages import PAGES


def test_a_random_walk_from_every_page(show, page, saved):
    # Or work in the background would add to a page between a click and Back.
    prepare(mosta_core.load(saved))
    with answered(page):
        show("notes")
    tally = walk_everywhere(page, seed=0, clicks=2)
    assert tally["reload"] == len(PAGES)
    assert tally["back"] >= len(PAGES)
    assert tally["lists"] >= 5
