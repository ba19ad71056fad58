"""The dashboard's memory over 200 slider moves, on the 3,975 judgments.

It uses the analysis that `python -m benchmarks.scale fit 4000` keeps.
"""

import random
import tempfile

from benchmarks.corpora import KEPT
from tests.browser import driver

MOVES = 200


def main() -> None:
    chance = random.Random(0)
    with (
        tempfile.TemporaryDirectory() as home,
        driver.dashboard(home, "--open", KEPT / "analysis-4000") as url,
        driver.chromium() as browser,
    ):
        page = driver.new_page(browser)
        driver.visit(page, url)
        driver.wait_until_idle(page)
        for move in range(1, MOVES + 1):
            # λ sweeps down and up again, and k wanders.
            if move % 5:
                name, key = (
                    "Number of clusters",
                    chance.choice(("PageUp", "ArrowRight", "PageDown")),
                )
            else:
                name, key = "Group judgments by", ("ArrowLeft", "ArrowRight")[move // 50 % 2]
            page.get_by_role("slider", name=name).press(key)
            driver.settle(page)
            if move % 25 == 0:
                megabytes = driver.server_process().memory_info().rss / 1e6
                print(f"after {move} moves: {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
