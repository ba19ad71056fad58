"""Walk through every page in Chromium, and time each control."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tests.browser import driver

PAGES = ("Cluster", "Judgment", "Provisions", "Issues", "Overlaps", "Subjects", "Notes", "Data")
# From the next input until the script has ended, the map is drawn and a frame is painted.
STOPWATCH = """() => {
  const running = () => document.querySelector('[data-test-script-state="running"]');
  const drawing = () => document.querySelector(".m-map[aria-busy]");
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let ran = false;
  new MutationObserver(() => (ran = true)).observe(document.querySelector(".stApp"), {
    attributeFilter: ["data-test-script-state"],
  });
  window.took = new Promise((done) => {
    const start = async ({ timeStamp }) => {
      let quiet = 0, last = 0;
      for (let seen = false; quiet < 10; await frame()) {
        seen ||= ran || running() || performance.now() - timeStamp > 5000;
        quiet = !seen || running() || drawing() ? 0 : quiet + 1;
        if (quiet === 2) last = performance.now();
      }
      done((last - timeStamp) / 1000);
    };
    const first = { once: true, capture: true };
    for (const kind of ["keydown", "pointerup"]) addEventListener(kind, start, first);
    setTimeout(() => done(Infinity), 20000);
  });
}"""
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
    def moves(name: str, key: str) -> list[float]:
        slider = page.get_by_role("slider", name=name)
        return [stopwatch(page, partial(slider.press, key)) for _ in range(3)]

    yield "Map: move k", statistics.median(moves("Number of clusters", "ArrowRight"))
    # λ moves away from the end that it is near, and back.
    is_low = float(page.get_by_test_id("stSliderThumbValue").nth(1).inner_text()) < 0.5
    away, back = ("ArrowRight", "ArrowLeft") if is_low else ("ArrowLeft", "ArrowRight")
    yield "Map: move λ", statistics.median(moves("Group judgments by", away))
    moves("Group judgments by", back)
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
        link = links if title in PAGES else page.locator("a[href*='/']:visible")
        yield f"{title}: open", stopwatch(page, link.filter(has_text=title).first.click)
        if title == "Provisions":
            box = page.get_by_role("textbox", name="Go to a provision")
            box.fill("Directive 2006/112")
            yield "Provisions: go to an act", stopwatch(page, partial(box.press, "Enter"))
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
