from collections import Counter
from random import Random

import mosta_core
from mosta_core.workspace.preparing import prepare
from tests.browser.walk import answered, walk
from tests.pages.test_pages import PAGES


def test_a_random_walk_from_every_page(show, page, saved):
    # Or work in the background would add to a page between a click and Back.
    prepare(mosta_core.load(saved))
    tally = Counter()
    for name in PAGES:
        with answered(page):
            show(name)
        tally += walk(page, Random(name), clicks=3)
    assert tally["reload"] == len(PAGES)
    assert tally["back"] >= 2 * len(PAGES)
    assert tally["lists"] >= 8
