"""Walk through every page in Chromium, and time each control."""

import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.workbench import STOPWATCH
from tests.browser import driver

PAGES = ("Cluster", "Judgment", "Provisions", "Issues", "Overlaps", "Subjects", "Notes", "Data")
Timings = Iterator[tuple[str, float]]


def stopwatch(page, action: Callable[[], object]) -> float:
    page.evaluate(STOPWATCH)
    start = time.perf_counter()
    action()
    seconds = page.evaluate("window.took")
    driver.settle(page)
    # Work that outlasts the stopwatch in the page is timed from outside.
    return seconds if seconds < 1000 else time.perf_counter() - start


def _map(page) -> Timings:
    for name, key in (("Number of clusters", "ArrowRight"), ("Group judgments by", "ArrowLeft")):
        slider = page.get_by_role("slider", name=name)
        moves = [stopwatch(page, lambda s=slider, key=key: s.press(key)) for _ in range(3)]
        yield f"Map: move {'k' if key == 'ArrowRight' else 'λ'}", statistics.median(moves)
    for _ in range(3):
        stopwatch(page, lambda: slider.press("ArrowRight"))
    yield "Map: choose an area", stopwatch(page, page.locator(".st-key-areas a").first.click)
    box = page.get_by_role("textbox", name="Search")
    for name, query in (("words", "national tax"), ("a phrase", '"legal certainty"')):
        box.fill(query)
        yield f"Map: search {name}", stopwatch(page, lambda: box.press("Enter"))
    yield "Map: open a hit", stopwatch(page, page.locator(".st-key-hits a").first.click)


def _parts(page, title: str) -> Timings:
    parts = page.get_by_test_id("stMain").get_by_test_id("stButtonGroup").first.get_by_role("radio")
    for name in parts.all_inner_texts()[1:]:
        yield f"{title}: {name}", stopwatch(page, parts.filter(has_text=name).first.click)


def _pages(page) -> Timings:
    links = page.get_by_test_id("stTopNavLink").locator("visible=true")
    for title in (*PAGES, "Topics", "Tune"):
        if title not in PAGES:
            page.get_by_test_id("stTopNavSection").locator("visible=true").last.click()
        link = page.get_by_role("link", name=title, exact=True) if title not in PAGES else links
        yield f"{title}: open", stopwatch(page, link.filter(has_text=title).first.click)
        if title == "Provisions":
            first = page.get_by_test_id("stMain").locator("a[data-go*='provision=']").first
            yield "Provisions: choose an act", stopwatch(page, first.click)
        yield from _parts(page, title)


def walk(folder: Path, home: Path, everywhere: bool) -> Timings:
    """A page's first visit may build what it needs, so the pages are visited twice."""
    with driver.chromium() as browser:
        page = driver.new_page(browser)
        page.set_default_timeout(1_800_000)
        start = time.perf_counter()
        with driver.dashboard(home, "--open", folder) as url:
            page.goto(url)
            page.wait_for_selector(".m-map .main-svg")
            yield "mosta --open, to the map", time.perf_counter() - start
            driver.wait_until_idle(page)
            start = time.perf_counter()
            page.reload()
            page.wait_for_selector(".m-map .main-svg")
            yield "Map: open", time.perf_counter() - start
            driver.settle(page)
            yield from _map(page)
            if everywhere:
                yield from ((f"{name}, first time", seconds) for name, seconds in _pages(page))
                driver.visit(page, url)
                yield from _pages(page)
