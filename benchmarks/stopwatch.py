"""Time one input in Chromium, up to the painted page."""

import time
from collections.abc import Callable

from tests.browser import driver

# In milliseconds.
LONGEST = 1_800_000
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


def stopwatch(page, action: Callable[[], object]) -> float:
    page.evaluate(STOPWATCH)
    start = time.perf_counter()
    action()
    seconds = page.evaluate("window.took")
    page.wait_for_selector('[data-test-script-state="notRunning"]', timeout=LONGEST)
    driver.settle(page)
    # Work that outlasts the stopwatch in the page is timed from outside.
    return seconds if seconds < 1000 else time.perf_counter() - start
