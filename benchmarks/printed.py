"""PDF and Word files against the HTML that they were made from.

There is no real sample of either: Chromium prints the PDFs, and python-docx writes the rest.
"""

import io
import shutil
import sys

import docx
import lxml.html
from playwright.sync_api import sync_playwright

from benchmarks.common import shared
from benchmarks.reading import parts
from mosta_core.readers.documents import read_document

PAGES = (
    "62022CJ0128.en.html",
    "62023TJ0201.en.html",
    "62017CJ0258.pl.html",
    "62022CJ0182.en.curia-classes.html",
    "62010CJ0101.it.curia-classes.html",
)


def as_word(page: str) -> bytes:
    file, buffer = docx.Document(), io.BytesIO()
    for paragraph in lxml.html.fromstring(page.encode()).iter("p"):
        file.add_paragraph(" ".join(paragraph.text_content().split()))
    file.save(buffer)
    return buffer.getvalue()


def main() -> None:
    if not (chromium := shutil.which("chromium")):
        sys.exit("Skipped: there is no chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(java_script_enabled=False, offline=True)
        for name in PAGES:
            page = shared(f"data/formats/{name}").read_text(encoding="utf-8")
            original = read_document(page.encode(), name).judgment
            tab.set_content(page)
            margins = dict.fromkeys(("top", "bottom", "left", "right"), "2cm")
            printed = tab.pdf(format="A4", margin=margins, display_header_footer=True)
            for copy, content in (("copy.pdf", printed), ("copy.docx", as_word(page))):
                again = read_document(content, copy).judgment
                same = all(getattr(again, f) == getattr(original, f) for f in ("id", "date"))
                counts = (
                    f"{kind} {len(wanted & set(parts(again, kind)))}/{len(wanted)}"
                    for kind in ("keywords", "paragraph", "operative")
                    if (wanted := set(parts(original, kind)))
                )
                print(f"{name} as {copy}: same CELEX and date {same}; alike:", ", ".join(counts))


if __name__ == "__main__":
    main()
