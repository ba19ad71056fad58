"""Walk through every page in Chromium, and time each control."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.common import timed, watching_memory
from benchmarks.stopwatch import LONGEST, stopwatch
from tests.browser import driver

PAGES = ("Cluster", "Judgment", "Provisions", "Issues", "Overlaps", "Subjects", "Notes", "Data")
STARTS = 5
DRAFT = "The bank relied on an unfair term, contrary to Article 3(1) of Directive 93/13."
Timings = Iterator[tuple[str, float]]


def _shown(page, role: str, name: str):
    return page.get_by_role(role, name=name).locator("visible=true").last


def _click(page, role: str, name: str) -> float:
    return stopwatch(page, _shown(page, role, name).click)


def _type(page, name: str, words: str) -> float:
    (box := _shown(page, "textbox", name)).fill(words)
    return stopwatch(page, partial(box.press, "Enter"))


def _submit(page, name: str, words: str, button: str) -> float:
    _shown(page, "textbox", name).fill(words)
    return _click(page, "button", button)


def _follow(page, selector: str) -> float:
    return stopwatch(page, page.locator(selector).first.click)


def _file(page, button: str) -> float:
    def download() -> None:
        with page.expect_download(timeout=LONGEST) as started:
            _shown(page, "button", button).click()
        started.value.path()

    return timed(download)[0]


def _slide(page, name: str, key: str) -> float:
    slider = page.get_by_role("slider", name=name)
    return statistics.median(stopwatch(page, partial(slider.press, key)) for _ in range(3))


def _report(page, key: str) -> Timings:
    yield "open Report", _follow(page, f".st-key-report-{key} button:visible")
    yield "Word report", _file(page, "Word")
    page.keyboard.press("Escape")
    driver.settle(page)


def _parts(page, group: int = 0) -> Timings:
    parts = page.get_by_test_id("stMain").get_by_test_id("stButtonGroup").nth(group)
    names = parts.get_by_role("radio").all_inner_texts()
    for name in [*names[1:], *names[:1]]:
        yield name, stopwatch(page, parts.get_by_role("radio", name=name, exact=True).click)


def _sliders(page) -> Timings:
    yield "move k", _slide(page, "Number of clusters", "ArrowRight")
    # λ moves away from the end that it is near, and back.
    is_low = float(page.get_by_test_id("stSliderThumbValue").nth(1).inner_text()) < 0.5
    away, back = ("ArrowRight", "ArrowLeft") if is_low else ("ArrowLeft", "ArrowRight")
    yield "move λ", _slide(page, "Group judgments by", away)
    yield "move λ back", _slide(page, "Group judgments by", back)


def _lasso(page) -> float:
    page.locator(".m-map").hover()
    page.locator('[data-title="Lasso Select"]').click()
    box = page.locator(".m-map").bounding_box()
    first, *others = (
        (box["x"] + x * box["width"], box["y"] + y * box["height"])
        for x, y in ((0.1, 0.2), (0.6, 0.2), (0.6, 0.8), (0.1, 0.8))
    )
    page.mouse.move(*first)
    page.mouse.down()
    for corner in others:
        page.mouse.move(*corner, steps=3)
    return stopwatch(page, page.mouse.up)


def _map(page) -> Timings:
    yield from ((f"colour by {name}", seconds) for name, seconds in _parts(page))
    yield "choose an area", _follow(page, ".st-key-areas a")
    yield "back to all areas", _click(page, "link", "All areas")
    yield "lasso", _lasso(page)
    yield "clear the selection", _click(page, "link", "Clear the selection")
    yield "open Filters", _click(page, "button", "Filters")
    yield "filter", _type(page, "Cites", "Charter")
    _type(page, "Cites", "")
    page.keyboard.press("Escape")
    driver.settle(page)
    driver.navigate(page, "My draft")
    yield "check a draft", _submit(page, "Paste a draft", DRAFT, "Check the draft")
    yield "like a draft", _click(page, "button", "Similar judgments on the map")
    yield "search words", _type(page, "Search", "national tax")
    yield "search a provision", _type(page, "Search", "Directive 2006/112")
    yield "search a phrase", _type(page, "Search", '"legal certainty"')
    yield from ((f"hits as {name}", seconds) for name, seconds in _parts(page, 1))
    yield "Excel of the hits", _file(page, "Excel")
    yield "open a hit", _follow(page, ".st-key-hits a")


def _cluster(page) -> Timings:
    yield from _report(page, "cluster")
    _click(page, "button", "Edit")
    yield "rename", _submit(page, "Name", "My line", "Save")
    page.keyboard.press("Escape")
    yield "undo", _click(page, "button", "Undo")


def _judgment(page) -> Timings:
    yield "choose a paragraph", _follow(page, ".m-para a[data-go*='panel=Paragraph'] >> nth=-3")
    yield "more like it", stopwatch(page, page.get_by_text("More like this passage").click)
    _click(page, "radio", "Notes")
    yield "save a note", _submit(page, "Your note", "To read.", "Save the note")


def _provisions(page) -> Timings:
    yield "go to an act", _type(page, "Go to a provision", "Directive 2006/112")
    yield from _report(page, "provision")


def _issues(page) -> Timings:
    yield "search", _type(page, "Search issues", "tax")


def _notes(page) -> Timings:
    yield from ((f"{name} on everything", s) for name, s in _report(page, "collection"))


def _topics(page) -> Timings:
    yield "move the number of topics", _slide(page, "Number of topics", "ArrowRight")


def _contexts(page) -> Timings:
    yield "proposals", _click(page, "link", "Unresolved references that may mean it")
    yield "paste a sentence", _type(page, "Find passages that use a provision", DRAFT)


CONTROLS = {
    "Cluster": _cluster,
    "Judgment": _judgment,
    "Provisions": _provisions,
    "Issues": _issues,
    "Notes": _notes,
    "Topics": _topics,
    "Contexts": _contexts,
}


def _page(page, title: str) -> Timings:
    links = page.get_by_test_id("stTopNavLink").locator("visible=true")
    if title not in PAGES:
        page.get_by_test_id("stTopNavSection").locator("visible=true").last.click()
        links = page.locator("a[href*='/']:visible")
    yield "open", stopwatch(page, links.filter(has_text=title).first.click)
    if title in CONTROLS:
        yield from CONTROLS[title](page)
    yield from _parts(page)


def _everything(page) -> Timings:
    yield from ((f"Map: {name}", seconds) for name, seconds in _map(page))
    for title in (*PAGES, "Topics", "Contexts", "Tune"):
        yield from ((f"{title}: {name}", seconds) for name, seconds in _page(page, title))


def time_to_map(home: Path, *arguments: object, **environment: str) -> float:
    """From the command to the map, in a browser that has nothing cached."""
    with driver.chromium() as browser:
        page, start = driver.new_page(browser), time.perf_counter()
        with driver.dashboard(home, *arguments, **environment) as url:
            driver.sign_in(page, url)
            page.goto(url)
            page.wait_for_selector(".m-map .main-svg")
            return time.perf_counter() - start


def walk(folder: Path, home: Path, everywhere: bool) -> Timings:
    """A first use may build what it needs, so everything is done twice."""
    starts = [time_to_map(home, "--open", folder) for _ in range(STARTS)]
    yield "mosta --open, to the map", statistics.median(starts)
    yield "mosta --open, the slowest", max(starts)
    with driver.chromium() as browser:
        page = driver.new_page(browser)
        page.set_default_timeout(20_000)
        with (
            driver.dashboard(home, "--open", folder) as url,
            watching_memory(driver.server_process()) as peak,
        ):
            driver.visit(page, url)
            yield "work in the background", timed(partial(driver.wait_until_idle, page))[0]
            start = time.perf_counter()
            page.reload()
            page.wait_for_selector(".m-map .main-svg")
            yield "Map: open", time.perf_counter() - start
            driver.settle(page)
            yield from ((f"Map: {name}", seconds) for name, seconds in _sliders(page))
            if everywhere:
                yield from ((f"{name}, first time", seconds) for name, seconds in _everything(page))
                driver.visit(page, url)
                yield from _everything(page)
            yield "dashboard, GB", peak() / 1e9
