"""PDF files with a text layer. Printed lines are joined back into paragraphs."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2

from mosta_core.corpus import identifiers, limits
from mosta_core.corpus.lines import MARKER, Role
from mosta_core.errors import MostaError
from mosta_core.readers.entries import Document
from mosta_core.readers.formats.markup import document_of

# PDFium must not be used by two threads at once, and the dashboard has many.
_LOCK = threading.Lock()
_ENUMERATED = re.compile(rf"{MARKER}\s")
_CLOSED = re.compile(r"[.:;?][’”»)]?$")
# Running heads and feet are looked for among this many lines at each end of a page.
MARGIN = 3


class _Printed(NamedTuple):
    """One printed line, in points from the page's bottom left."""

    text: str
    left: float
    right: float
    baseline: float


def parse(content: bytes) -> Document:
    with _LOCK, closing(pypdfium2.PdfDocument(content)) as file:
        if len(file) > limits.PDF_PAGES:
            raise MostaError(f"it has {len(file):,} pages, and the limit is {limits.PDF_PAGES:,}")
        pages = [list(_printed(page)) for page in file]
    if not any(pages):
        raise MostaError("it has no text, and may be a scan that needs OCR first")
    body, margins = _without_margins(pages)
    document = document_of(_paragraphs(body))
    document.fields["ecli"] = identifiers.find_ecli(" ".join(m for m in margins if "ECLI:" in m))
    if blank := sum(not page for page in pages):
        document.warning = f"{blank} of its {len(pages)} pages have no text, and may be scans"
    return document


def _printed(page: Any) -> Iterator[_Printed]:
    with closing(page), closing(page.get_textpage()) as layer:
        # PDFium joins the halves of a hyphenated word, and marks the place with U+FFFE.
        for line in re.finditer(r"\S(?:[^\r\n]*\S)?", layer.get_text_range()):
            first, last = (layer.get_charbox(at, loose=True) for at in _ends(line, layer))
            yield _Printed(line[0].replace("\ufffe", "-"), first[0], last[2], first[1])


def _ends(line: re.Match[str], layer: Any) -> tuple[int, int]:
    last = layer.count_chars() - 1
    return min(line.start(), last), min(line.end() - 1, last)


def _without_margins(pages: list[list[_Printed]]) -> tuple[list[_Printed], list[str]]:
    """A running head or page number recurs, digits apart, at one height on many pages."""

    def key(line: _Printed) -> tuple[str, int]:
        return "".join(sorted(re.sub(r"[\d\s]", "", line.text))), round(line.baseline)

    def edges(page: list[_Printed]) -> list[_Printed]:
        ordered = sorted(page, key=lambda line: line.baseline)
        return ordered[:MARGIN] + ordered[-MARGIN:]

    seen = Counter(each for page in pages for each in set(map(key, edges(page))))
    least = max(2, 0.6 * (len(pages) - 1))
    lines = [line for page in pages for line in page]
    margins = {line for line in lines if seen[key(line)] >= least}
    return [line for line in lines if line not in margins], sorted(each.text for each in margins)


def _paragraphs(lines: list[_Printed]) -> Iterator[tuple[Role, str]]:
    steps = [round(a.baseline - b.baseline) for a, b in pairwise(lines)]
    common = Counter(step for step in steps if step > 4)
    leading = min((step for step, n in common.items() if n * 10 >= common.total()), default=12)
    right = sorted(line.right for line in lines)[len(lines) * 9 // 10] if lines else 0
    text = lines[0].text if lines else ""
    for above, line, step in zip(lines, lines[1:], steps, strict=False):
        if step > 1.25 * leading or _breaks(above, line, right, new_page=step < -leading):
            yield "", text
            text = line.text
        else:
            text += (
                line.text if text.endswith(("-", "‑")) and text[-2:] != " -" else f" {line.text}"
            )
    yield "", text


def _breaks(above: _Printed, line: _Printed, right: float, new_page: bool) -> bool:
    """Where spacing does not tell, a line ends its paragraph if the next word would have fitted."""
    letter = abs(line.right - line.left) / len(line.text)
    roomy = above.right + letter * (len(line.text.split()[0]) + 8) < right
    closed = bool(_CLOSED.search(above.text))
    if _ENUMERATED.match(line.text):
        return closed or roomy or line.left < above.left - letter
    return roomy or (new_page and closed and line.left < above.left - letter)
