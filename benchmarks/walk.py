"""A longer random walk, on any analysis: python -m benchmarks.walk DIR [CLICKS] [SEED]"""

import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import mosta_core
from mosta_core.workspace.preparing import prepare
from tests.browser import driver
from tests.browser.walk import answered, walk
from tests.pages.test_pages import PAGES


def main(folder: str, clicks: str = "10", seed: str = "0") -> None:
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, driver.chromium() as browser:
        prepare(mosta_core.load(shutil.copytree(folder, Path(home, "analyses", "walked"))))
        with driver.dashboard(home) as url:
            page = driver.new_page(browser)
            for name in PAGES:
                with answered(page):
                    driver.visit(page, f"{url}/{name.replace('map', '')}?analysis=walked")
                tally += walk(page, Random(name + seed), int(clicks))
    print("Checks passed:", dict(tally))


if __name__ == "__main__":
    main(*sys.argv[1:])
