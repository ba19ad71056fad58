"""Operative parts, speakers and the digest of Article 82 GDPR; with `clicks`, the page's speed.

speakers.csv has 200 model-labelled paragraphs, drawn at random from the intact judgments whose id
has an odd CRC-32. The rules for speakers were developed on the others.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pandas as pd

import mosta_core
from benchmarks.common import shared, timed
from mosta_core.explore.findings import findings
from mosta_core.explore.missing import missing_authorities
from mosta_core.explore.provisions import titles
from mosta_core.explore.rulings import digest, treatment
from mosta_core.explore.speakers import speakers
from tests.browser import driver

ARTICLE_82 = ["32016R0679/82"]


def quality() -> None:
    corpus = mosta_core.read(shared("data/cjeu/intact-2017-2018.zip"))
    found = sum(any(b.kind == "operative" for b in each.blocks) for each in corpus.judgments)
    print(f"Operative part found: {found} of {len(corpus)} ({found / len(corpus):.1%})")

    labels = pd.read_csv(Path(__file__).with_name("speakers.csv"), dtype=str)
    marks = {
        (each.id, block.number): speaker.value
        for each in corpus.judgments
        for block, speaker in zip(each.blocks, speakers(each), strict=True)
        if block.kind == "paragraph"
    }
    marked = pd.Series(map(marks.get, zip(labels["id"], labels["paragraph"], strict=True)))
    print(pd.crosstab(labels["speaker"], marked.rename("marked")))
    print(f"Right speaker: {(marked == labels['speaker']).mean():.1%} of {len(labels)}")
    courts = labels.loc[marked == "court", "speaker"]
    print(
        f"A party's, of those marked as the Court's: {(courts == 'party').sum()} of {len(courts)}"
    )

    analysis = mosta_core.analyse(
        mosta_core.read(shared("data/cjeu/data-protection-2019-2025.zip"))
    )
    print("Cite Article 82 GDPR:", len(treatment(analysis, ARTICLE_82)))
    print("Rule on it:", *digest(analysis, provisions=ARTICLE_82)["id"].unique())
    print(missing_authorities(analysis, provisions=ARTICLE_82, size=3)[["name", "count"]])


def clicks(folder: Path) -> None:
    """Each click, until the page has been drawn, beside a click that has nothing to compute."""
    with (
        tempfile.TemporaryDirectory() as home,
        driver.dashboard(home, "--open", folder) as url,
        driver.chromium() as browser,
    ):
        page = driver.new_page(browser)
        driver.visit(page, f"{url}/provisions")
        driver.wait_until_idle(page)

        def click(name: str, act: Callable[[], object], shown: str) -> None:
            start = time.perf_counter()
            act()
            page.wait_for_selector(shown)
            seconds[name] = time.perf_counter() - start
            driver.settle(page)

        def part(name: str, shown: str) -> None:
            click(name, page.get_by_role("radio", name=name).click, shown)

        def look_up(words: str, shown: str) -> None:
            page.get_by_label("Go to a provision").fill(words)
            click(f"Type “{words}”", lambda: page.keyboard.press("Enter"), shown)

        seconds: dict[str, float] = {}
        look_up("Directive 2006/112", ".m-point:has-text('2006/112')")
        look_up("nothing", "text=does not name one provision")
        part("Cited by", ".st-key-citing li")
        part("Key paragraphs", "text=/cite most near|No citation of a case/")
        part("Missing authorities", "text=/not in your collection\\.|is missing from/")
        part("Timeline", "text=Add as successor")
        part("Rulings", ".m-point")
        click("Open a point", page.locator(".m-point a").first.click, ".st-key-quotation")
        click("Cases that cite it", page.get_by_role("radio", name="Cases").click, "text=Cites")
        driver.navigate(page, "Provisions")
        click("Report", page.locator(".st-key-report-provision button").click, "text=Word")
        with page.expect_download() as download:
            start = time.perf_counter()
            page.get_by_role("button", name="Word").click()
        download.value.path()
        seconds["Word file"] = time.perf_counter() - start
        baseline = seconds["Type “nothing”"]
        for name, taken in seconds.items():
            print(f"{name:28} {taken:5.2f} s  {taken / baseline:4.1f} × the empty click")


def speed(folder: Path) -> None:
    corpus = mosta_core.read(shared("data/cjeu/judgments-2007-2018.parquet"))
    fit, _ = timed(lambda: mosta_core.save(mosta_core.analyse(corpus), folder))
    analysis = mosta_core.load(folder)
    first, _ = timed(lambda: (findings(analysis), titles(analysis)))
    print(f"First use, once for an analysis: {first:.1f} s, {first / fit:.2f} × the fit")
    clicks(folder)


if __name__ == "__main__":
    if "clicks" in sys.argv:
        with tempfile.TemporaryDirectory() as scratch:
            speed(Path(scratch) / "judgments")
    else:
        quality()
