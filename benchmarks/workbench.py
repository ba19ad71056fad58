"""How long a search and each click take in Chromium.

`python -m benchmarks.workbench [DIR]` uses a saved analysis, or fits the 3,975 judgments.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np

import mosta_core
from benchmarks.common import shared, timed
from mosta_core.explore.search import ranking
from mosta_core.explore.search.index import phrase_index
from mosta_core.explore.search.query import parse
from mosta_core.explore.search.snippets import snippet
from tests.browser import driver

QUERIES = (
    "unfair terms consumer",
    '"legal certainty"',
    '"of the court"',
    "Directive 2006/112 fraud",
    "Article 47 of the Charter",
    "C-131/12",
)
# From the next input until the script has ended, the map is drawn and a frame is painted.
STOPWATCH = """() => {
  const running = () => document.querySelector('[data-test-script-state="running"]');
  const drawing = () => document.querySelector(".m-map[aria-busy]");
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.took = new Promise((done) => {
    const start = async ({ timeStamp }) => {
      let quiet = 0, last = 0;
      for (let seen = false; quiet < 10; await frame()) {
        seen ||= running() || performance.now() - timeStamp > 5000;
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


def searches(analysis):
    everything = np.ones(len(analysis.corpus), bool)

    def search(query):
        hits = ranking.find_judgments(analysis, parse(analysis, query), everything)
        return [snippet(analysis, hits, hit) for hit in range(min(len(hits), 6))]

    print(f"phrase index, once: {timed(lambda: phrase_index(analysis))[0]:.1f} s")
    search("warm")
    scan, _ = timed(lambda: [j.text.lower().count("legal cert") for j in analysis.corpus.judgments])
    print(f"baseline, scanning the texts for a phrase: {scan:.2f} s")
    for query in QUERIES:
        seconds, _ = timed(lambda query=query: search(query))
        print(f"{query}, with six snippets: {seconds:.3f} s, {seconds / scan:.2f} of the baseline")


def clicks(page):
    def watch(action):
        page.evaluate(STOPWATCH)
        action()
        return page.evaluate("window.took")

    def report(name, action):
        print(f"{name}: {watch(action):.2f} s")

    slider = page.get_by_role("slider", name="Number of clusters")
    moves = [watch(lambda: slider.press("PageUp")) for _ in range(5)]
    print(f"k: median {statistics.median(moves):.2f} s, slowest {max(moves):.2f} s")
    report("choose an area", page.locator(".st-key-areas a").first.click)
    box = page.get_by_role("textbox", name="Search")
    for query in ("national court", '"referring court"'):
        box.fill(query)
        report(f"search {query}", lambda: box.press("Enter"))
    report("open a hit", page.locator(".st-key-hits a").first.click)
    for panel in ("Why", "Provisions", "Cases", "Similar"):
        report(panel, page.get_by_role("radio", name=panel).click)
    report("compare", page.get_by_role("link", name="Compare").first.click)


def main():
    with tempfile.TemporaryDirectory() as home:
        folder = Path(sys.argv[1] if sys.argv[1:] else Path(home, "judgments"))
        if not sys.argv[1:]:
            corpus = mosta_core.read(shared("data/cjeu/judgments-2007-2018.parquet"))
            mosta_core.save(mosta_core.analyse(corpus), folder)
        searches(mosta_core.load(folder))
        with driver.dashboard(home, "--open", folder) as url, driver.chromium() as browser:
            page = driver.new_page(browser)
            driver.visit(page, url)
            # The dashboard warms UMAP and reads the texts after its first page.
            page.wait_for_timeout(25_000)
            clicks(page)


if __name__ == "__main__":
    main()
