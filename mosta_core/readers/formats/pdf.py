"""PDF files with a text layer. Printed lines are joined back into paragraphs."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import reduce
from itertools import pairwise

import pypdfium2

from mosta_core.corpus import identifiers, limits
from mosta_core.corpus.lines import MARKER, Role
from mosta_core.errors import MostaError
from mosta_core.readers.entries import Document
from mosta_core.readers.formats import footnotes, pdf_margins
from mosta_core.readers.formats.hyphens import Joiner
from mosta_core.readers.formats.markup import document_of
from mosta_core.readers.formats.pdf_lines import Printed, printed_lines

# PDFium must not be used by two threads at once, and the dashboard has many.
_LOCK = threading.Lock()
_ENUMERATED = re.compile(rf"{MARKER}\s")
_BROKEN = re.compile(r"[^\W\d_]-$")
_CLOSED = re.compile(r"[.:;?][’”»)]?$")


def parse(content: bytes) -> Document:
    with _LOCK, closing(pypdfium2.PdfDocument(content)) as file:
        if len(file) > limits.PDF_PAGES:
            raise MostaError(f"it has {len(file):,} pages, and the limit is {limits.PDF_PAGES:,}")
        pages = [printed_lines(page) for page in file]
    if not any(pages):
        raise MostaError("it has no text, and may be a scan that needs OCR first")
    joiner = Joiner(" ".join(line.text for page in pages for line in page))
    size = pdf_margins.body_size(pages)
    inner, running = pdf_margins.without_running_lines(pages, size)
    body, printed_notes = pdf_margins.without_footnotes(inner, size)
    notes = [
        footnotes.Note(number, reduce(joiner.join, (line.text for line in lines)))
        for number, lines in printed_notes
    ]
    document = document_of(_paragraphs(_in_one_column(body), joiner), notes)
    document.fields["ecli"] = identifiers.find_ecli(" ".join(m for m in running if "ECLI:" in m))
    if blank := sum(not page for page in pages):
        document.warning = f"{blank} of its {len(pages)} pages have no text, and may be scans"
    return document


def _in_one_column(lines: list[Printed]) -> list[Printed]:
    """The second of two columns is moved onto the first, so that their margins are the same."""
    if not lines:
        return lines
    left = min(line.left for line in lines)
    middle = (left + max(line.right for line in lines)) / 2
    second = [line.left for line in lines if line.left > middle]
    crossing = sum(line.left < middle < line.right for line in lines)
    if len(second) < 0.15 * len(lines) or crossing > 0.25 * len(lines):
        return lines
    shift = min(second) - left
    return [
        line._replace(left=line.left - shift, right=line.right - shift)
        if line.left > middle
        else line
        for line in lines
    ]


def _paragraphs(lines: list[Printed], joiner: Joiner) -> Iterator[tuple[Role, str]]:
    steps = [round(a.baseline - b.baseline) for a, b in pairwise(lines)]
    common = Counter(step for step in steps if step > 4)
    leading = min((step for step, n in common.items() if n * 10 >= common.total()), default=12)
    right = sorted(line.right for line in lines)[len(lines) * 9 // 10] if lines else 0
    is_spaced = sum(step > 1.25 * leading for step in steps) * 20 > len(steps)
    text = lines[0].text if lines else ""
    for above, line, step in zip(lines, lines[1:], steps, strict=False):
        if _runs_on(above, line, right, is_spaced and step <= 1.25 * leading):
            text = joiner.join(text, line.text)
        elif step > 1.25 * leading or _breaks(above, line, right, new_page=step < -leading):
            yield "", text
            text = line.text
        else:
            text = joiner.join(text, line.text)
    yield "", text


def _runs_on(above: Printed, line: Printed, right: float, is_close: bool) -> bool:
    """A broken word; or, where paragraphs are set apart, a sentence that goes on below."""
    if _BROKEN.search(above.text):
        return line.text[0].islower()
    if not is_close:
        return False
    if above.text[-1].isalpha() and line.text[0].islower():
        return above.right > (above.left + right) / 2 and not _ENUMERATED.match(line.text)
    # "p." and "57", but not a paragraph's end and the number at the top of the next page.
    is_full = above.right + 4 * above.size > right and line.left >= above.left - 1
    is_below = line.baseline < above.baseline
    return is_full and is_below and above.text[-1] == "." and line.text[0].isdigit()


def _breaks(above: Printed, line: Printed, right: float, new_page: bool) -> bool:
    """Where spacing does not tell, a line ends its paragraph if the next word would have fitted."""
    letter = abs(line.right - line.left) / len(line.text)
    roomy = above.right + letter * (len(line.text.split()[0]) + 8) < right
    closed = bool(_CLOSED.search(footnotes.take_calls(above.text, 0)[0]))
    if _ENUMERATED.match(line.text):
        return closed or roomy or line.left < above.left - letter
    return roomy or (new_page and closed and line.left < above.left - letter)
