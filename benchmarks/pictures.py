"""The manual's screenshots: python -m benchmarks.pictures [NAME...]

Without names it takes them all. The analyses that they show are fitted in MOSTA's data folder
unless they are there, so set MOSTA_HOME. The question needs the model, which is downloaded.
"""

import io
import sys
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
from PIL import Image

import mosta_core
from benchmarks.common import shared
from mosta_core.runtime.resources import home
from mosta_core.search import encoder
from tests.browser import driver

DOCS = driver.ROOT / "docs"
SMALL, LARGE = "EU case law", "Court of Justice"
INPUTS = {
    SMALL: ("intact-2017-2018.zip", "data-protection-2019-2025.zip"),
    LARGE: ("judgments-2007-2018.parquet",),
}
# Each picture's page and view. A cluster is given by its name.
VIEWS = {
    "map": ("", {"analysis": LARGE}),
    "area": ("", {"analysis": LARGE, "cluster": "Freedom, security and justice"}),
    "question": ("", {"q": "Can my client be paid for being afraid after a data leak?"}),
    "judgment": ("judgment", {"judgment": "62021CJ0300", "paragraph": "32"}),
    "overview": ("cluster", {"cluster": "Competition"}),
    "formula": ("", {"q": "autonomous and uniform interpretation", "find": "Formula"}),
    "provision": ("provisions", {"provision": "32016R0679/82"}),
    "overlaps": ("overlaps", {}),
    "issues": ("issues", {"point": "non-material damage"}),
    "report": ("cluster", {"cluster": "Value added tax", "part": "Rulings"}),
    "edit": ("cluster", {"cluster": "Data protection", "part": "Judgments"}),
    "contexts": ("contexts", {"provision": "TFEU/49"}),
    "topics": ("topics", {}),
    "tune": ("tune", {}),
    "download": ("data", {}),
    "files": ("data", {}),
    "draft": ("draft", {}),
}
# The second citation has the wrong paragraph, and the third quotation has a word changed.
DRAFT = """\
The three conditions for compensation are cumulative (judgment of 4 May 2023, Österreichische \
Post, C-300/21, EU:C:2023:370, paragraph 32).

But ‘the mere infringement of the provisions of that regulation is not sufficient to confer a \
right to compensation’ (Österreichische Post, paragraph 24).

Compensation is full and effective if it ‘allows the damage allegedly suffered as a result of the \
infringement of that regulation to be compensated in its entirety’ (ibid, paragraph 58).
"""


def analysis_named(name: str) -> mosta_core.Analysis:
    folder = home() / "analyses" / name
    if not folder.exists():
        corpus = mosta_core.read(*(shared(f"data/cjeu/{each}") for each in INPUTS[name]))
        mosta_core.save(mosta_core.analyse(corpus), folder)
    return mosta_core.load(folder)


def address(name: str) -> str:
    page, view = VIEWS[name]
    view = {"analysis": SMALL} | view
    clusters = analysis_named(view["analysis"]).clusters()
    if "cluster" in view:
        view["cluster"] = next(each.id for each in clusters if each.name == view["cluster"])
    return f"/{page}?{urlencode(view)}"


def check_the_draft(page) -> None:
    page.get_by_role("textbox", name="Paste a draft").fill(DRAFT)
    page.get_by_role("button", name="Check the draft").click()
    page.get_by_role("button", name="Change the draft").wait_for()


def read_files(page) -> None:
    page.get_by_role("tab", name="Your files").click()
    page.locator("input[type=file]").set_input_files(shared(f"data/cjeu/{INPUTS[SMALL][1]}"))
    driver.settle(page)
    page.get_by_role("button", name="Read the uploaded files").click()
    page.get_by_role("button", name="Start again").wait_for()


def press(label: str, page) -> None:
    page.get_by_test_id("stMain").get_by_role("button", name=label).first.click()


STEPS = {
    "draft": check_the_draft,
    "files": read_files,
    "report": partial(press, "Report"),
    "edit": partial(press, "Edit"),
}
# Pictures that end above the window's foot.
HEIGHTS = {"download": 570, "report": 450, "edit": 620}
HEIGHTS |= dict.fromkeys(("draft", "files", "topics", "tune"), 720)


def with_palette(picture: Image.Image) -> Image.Image:
    """The commonest colours stay exact, since an octree takes pale backgrounds for white."""
    reduced = picture.quantize(128, Image.Quantize.FASTOCTREE)
    pixels, indices, palette = np.asarray(picture), np.array(reduced), reduced.getpalette()
    for _, colour in sorted(picture.getcolors(2**24), reverse=True)[:16]:
        indices[(pixels == colour).all(2)] = len(palette) // 3
        palette += colour
    result = Image.fromarray(indices)
    result.putpalette(palette)
    return result


def take(page, name: str, file: Path) -> None:
    driver.settle(page)
    if name in STEPS:
        STEPS[name](page)
        driver.settle(page)
    page.mouse.move(0, 0)
    # Charts are drawn, and their names placed, after the script has ended.
    page.wait_for_timeout(4000)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture = picture.crop((0, 0, picture.width, HEIGHTS.get(name, picture.height)))
    with_palette(picture).save(file, optimize=True)
    print(f"{file.relative_to(driver.ROOT)}: {file.stat().st_size // 1000} kB", flush=True)


def main(*names: str) -> None:
    addresses = {name: address(name) for name in names or VIEWS}
    if "question" in addresses and not encoder.available():
        encoder.download()
    (DOCS / "pictures").mkdir(exist_ok=True)
    with driver.dashboard(home()) as url, driver.chromium() as browser:
        page = driver.new_page(browser)
        page.set_viewport_size({"width": 1400, "height": 850})
        for name, path in addresses.items():
            driver.visit(page, url + path)
            take(page, name, DOCS / ("map.png" if name == "map" else f"pictures/{name}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
