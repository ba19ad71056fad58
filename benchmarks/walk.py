"""A longer random walk, on any analysis: python -m benchmarks.walk DIR [CLICKS] [SEED]"""

import shutil
import sys
import tempfile
from pathlib import Path

import mosta_core
from mosta_core.workspace.preparing import prepare
from tests.browser import driver
from tests.browser.walk import answered, walk_everywhere


def main(folder: str, clicks: str = "10", seed: str = "0") -> None:
    with tempfile.TemporaryDirectory() as home, driver.chromium() as browser:
        prepare(mosta_core.load(shutil.copytree(folder, Path(home, "analyses", "walked"))))
        with driver.dashboard(home) as url:
            page = driver.new_page(browser)
            with answered(page):
                driver.visit(page, f"{url}/notes?analysis=walked")
            print("Checks passed:", dict(walk_everywhere(page, seed, int(clicks))))


if __name__ == "__main__":
    main(*sys.argv[1:])
