"""What stands around the body of a PDF's pages: running heads and feet, and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator

from mosta_core.readers.formats import footnotes
from mosta_core.readers.formats.footnotes import RAISED
from mosta_core.readers.formats.pdf_lines import Printed

Page = list[Printed]
_MARK = re.compile(f"[{RAISED}]+")
_OWN_NUMBER = re.compile(rf"\(?(?:([{RAISED}]+)\)? ?|(\d{{1,4}})[.)]? ?(?!\d| ?ECLI:))(?=\S)")
# Running heads and feet are looked for among this many lines at each end of a page.
MARGIN = 3


def body_size(pages: list[Page]) -> float:
    """The largest common size of type. Footnotes may well have more words than the body."""
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[round(line.size, 1)] += len(line.text)
    least = min(0.2 * sizes.total(), max(sizes.values()))
    return max(size for size, count in sizes.items() if count >= least)


def _openings(pages: list[Page], size: float) -> Iterator[dict[Printed, re.Match[str]]]:
    """Each page's first lines of footnotes. A note may be pushed to the page after its mark."""
    waiting: set[str] = set()
    for page in pages:
        called = set(waiting)
        yield _page_openings(page, size, called)
        waiting = called - waiting


def _page_openings(page: Page, size: float, called: set[str]) -> dict[Printed, re.Match[str]]:
    """Two of three signs will do: small, raised, called. `called` keeps the unanswered marks."""
    found = {}
    for line in page:
        if number := _OWN_NUMBER.match(line.text):
            label = footnotes.lowered(number[1] or number[2])
            if (label in called) + bool(number[1]) + (line.size < 0.95 * size) >= 2:
                found[line] = number
                called.discard(label)
                continue
        called.update(map(footnotes.lowered, _MARK.findall(line.text)))
    return found


def _shapes(line: Printed, page: int) -> Iterator[tuple[object, ...]]:
    """What a running head keeps from page to page: all but one number, which may count them."""
    letters = "".join(sorted(re.sub(r"[\d\s]", "", line.text)))
    numbers = sorted(map(int, re.findall(r"\d{1,9}", line.text)))
    yield letters, round(line.baseline), *numbers
    for at, number in enumerate(numbers):
        yield number - page, letters, round(line.baseline), *numbers[:at], *numbers[at + 1 :]


def without_running_lines(pages: list[Page], size: float) -> tuple[list[Page], list[str]]:
    """A running head or page number recurs at one height on many pages."""
    edges = []
    for number, (page, notes) in enumerate(zip(pages, _openings(pages, size), strict=True)):
        ordered = sorted(page, key=lambda line: line.baseline)
        lines = (line for line in ordered[:MARGIN] + ordered[-MARGIN:] if line not in notes)
        edges.append({line: set(_shapes(line, number)) for line in lines})
    seen = Counter(shape for page in edges for shape in set().union(*page.values()))
    least = max(2, 0.6 * (len(pages) - 1))
    running = [
        {line for line, shapes in page.items() if max(map(seen.__getitem__, shapes)) >= least}
        for page in edges
    ]
    kept = [[x for x in page if x not in gone] for page, gone in zip(pages, running, strict=True)]
    return kept, sorted(line.text for page in running for line in page)


def without_footnotes(pages: list[Page], size: float) -> tuple[Page, list[tuple[str, Page]]]:
    """The lines of the body with their calls, and each footnote's number and lines."""
    bodies: list[Page] = []
    notes: list[tuple[str, Page]] = []
    for page, openings in zip(pages, _openings(pages, size), strict=True):
        earlier = len(notes)
        rest = _take_notes(page, openings, notes)
        bodies.append(_take_continuation(rest, notes[earlier - 1][1], size) if earlier else rest)
        for number, _ in notes[earlier:]:
            _call(bodies[-2:], number)
    return [line for body in bodies for line in body], notes


def _take_notes(
    page: Page, openings: dict[Printed, re.Match[str]], notes: list[tuple[str, Page]]
) -> Page:
    rest = []
    above: Printed | None = None
    for line in page:
        if own := openings.get(line):
            above = line._replace(text=line.text[own.end() :])
            notes.append((footnotes.lowered(own[1] or own[2]), [above]))
        elif above and _runs_on(above, line):
            notes[-1][1].append(above := line)
        else:
            rest.append(line)
            above = None
    return rest


def _runs_on(above: Printed, line: Printed) -> bool:
    return line.size < 1.05 * above.size and 0 < above.baseline - line.baseline < 2.2 * above.size


def _take_continuation(page: Page, note: Page, size: float) -> Page:
    """The small lines that end a page finish the note which the page before broke off."""
    if note[-1].size >= 0.95 * size or note[-1].text.rstrip("’”\"')").endswith((".", "?", "!")):
        return page
    start = len(page)
    while start and abs(page[start - 1].size - note[-1].size) < 0.1:
        start -= 1
    if not start:
        return page
    note += page[start:]
    return page[:start]


def _call(pages: list[Page], number: str) -> None:
    for page in reversed(pages):
        for at, line in enumerate(page):
            if mark := re.search(footnotes.raised_mark(number), line.text):
                page[at] = line._replace(text=footnotes.with_call(mark, number))
                return
