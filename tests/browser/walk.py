"""Click at random, and check Back, reload and downloads after each click."""

import csv
import io
import re
from collections import Counter
from contextlib import contextmanager
from itertools import zip_longest
from operator import ne
from pathlib import Path
from random import Random
from urllib.parse import parse_qs

from tests.browser.driver import settle
from tests.pages.test_pages import PAGES

MAIN = '[data-testid="stMain"]'
# What can be clicked. Each kind is as likely as the others, however many of it a page has.
KINDS = (
    f"{MAIN} a[data-go^='?']",
    f"{MAIN} a[data-go]:not([data-go^='?'])",
    f"{MAIN} [data-testid='stButtonGroup'] [role='radio'][aria-checked='false']",
    f"{MAIN} [class*='st-key-pager-'] button:enabled:last-child",
)
SCREEN = f"""() => [location.href, ...[...document.querySelectorAll(`
    {MAIN} :is(.m-title, .m-linked, .m-note, [role=radio][aria-checked=true]),
    [data-testid=stSliderThumbValue]`)].map((each) => each.textContent)]"""
BOXES = f"[...document.querySelectorAll(`{MAIN}, .st-key-side, .m-reader`)]"
TOPS = f"{BOXES}.map((box) => box.scrollTop)"
# A page has come to rest once its scroll positions are noted.
NOTED = "sessionStorage.getItem(location.pathname + location.search)"
LISTS = f"""() => [...document.querySelectorAll(`{MAIN} ul[data-count]`)].map((list) => [
    list.closest("[class*=st-key-]").className.match(/st-key-(\\S+)/)[1],
    Number(list.dataset.count),
    [...list.children].map((entry) => entry.querySelector("a")?.dataset.go ?? ""),
])"""
OPEN = """(path) => {
    history.pushState({}, "", path + location.search);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
# A few recommendations, which are no result to hand over.
WITHOUT_DOWNLOAD = ("read-first", "latest", "proposed")


@contextmanager
def answered(page):
    """Wait for the run that an action starts, however long it takes to start."""
    before = page.evaluate("window.mostaRun")
    yield
    page.wait_for_function("(run) => (window.mostaRun ?? run) !== run", arg=before)
    settle(page)


def downloaded(page, key):
    with page.expect_download() as started:
        # Not a click of the mouse, which would scroll the page.
        page.locator(f".st-key-download-{key}-csv button").first.dispatch_event("click")
    content = Path(started.value.path()).read_text(encoding="utf-8-sig")
    return list(csv.DictReader(io.StringIO(content)))


def check_lists(page, seen, tally):
    """A download has a line for each entry of its list, or several for each of its judgments."""
    for key, count, targets in page.evaluate(LISTS):
        if not count or (key, count, *targets) in seen:
            continue
        seen.add((key, count, *targets))
        ids = {parse_qs(each.partition("?")[2]).get("judgment", [""])[0] for each in targets}
        if not page.locator(f".st-key-download-{key}-csv").count():
            assert "" in ids or key in WITHOUT_DOWNLOAD, f"no download of {key} at {page.url}"
            continue
        lines = downloaded(page, key)
        column = "id" if "id" in lines[0] else next(iter(lines[0]))
        held = {line[column] for line in lines}
        assert count in (len(lines), len(held)), f"{key} at {page.url}"
        assert column != "id" or ids - {""} <= held, f"{key} at {page.url}"
        if count > len(targets):
            pager = page.locator(f".st-key-pager-{key} .m-note").inner_text()
            assert re.search(f" of {count:,}$", pager)
        tally["lists"] += 1


def check_restored(page, screen, tops):
    page.wait_for_function("(url) => location.href === url", arg=screen[0])
    differences = [pair for pair in zip_longest(screen, page.evaluate(SCREEN)) if ne(*pair)]
    assert not differences, differences[0]
    page.wait_for_function(
        f"(tops) => {TOPS}.every((top, at) => Math.abs(top - tops[at]) < 2)", arg=tops
    )


def walk(page, random, clicks):
    """From the page that is open. Returns how many checks of each kind were made."""
    tally, seen = Counter(), set()
    check_lists(page, seen, tally)
    for _ in range(clicks):
        kinds = [found for kind in KINDS if (found := page.locator(f"{kind}:visible")).count()]
        if not kinds:
            break
        kind = random.choice(kinds)
        control = kind.nth(random.randrange(kind.count()))
        # A key ends the scrolling that follows Back, and focus brings the control into sight.
        page.keyboard.press("Shift")
        control.focus()
        screen, tops = page.evaluate(SCREEN), page.evaluate(TOPS)
        with answered(page):
            page.keyboard.press("Enter" if control.get_attribute("href") else "Space")
        assert not page.locator(f"{MAIN} [data-testid='stAlertContentError']").count(), page.url
        check_lists(page, seen, tally)
        if page.url == screen[0]:
            continue
        page.wait_for_function(NOTED)
        after = page.evaluate(SCREEN), page.evaluate(TOPS)
        with answered(page):
            page.go_back()
        check_restored(page, screen, tops)
        with answered(page):
            page.go_forward()
        check_restored(page, *after)
        tally["back"] += 1
    screen = page.evaluate(SCREEN), page.evaluate(TOPS)
    with answered(page):
        page.reload()
    check_restored(page, *screen)
    tally["reload"] += 1
    return tally


def walk_everywhere(page, seed, clicks):
    """From each page in turn. The view is taken along, as the top bar takes it."""
    tally = Counter()
    for name in PAGES:
        with answered(page):
            page.evaluate(OPEN, "/" if name == "map" else f"/{name}")
        tally += walk(page, Random(f"{name}{seed}"), clicks)
    return tally
