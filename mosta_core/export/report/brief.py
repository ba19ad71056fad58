"""The overview: two pages on some judgments, in the Court's own words."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import pandas as pd

from mosta_core.corpus.dates import long_date
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.explore.quoting import place
from mosta_core.export.report.document import Heading, Paragraph, Part, Picture, Run, runs
from mosta_core.export.report.rendering import render
from mosta_core.export.report.scope import Scope
from mosta_core.formulas.overview import (
    INSTEAD,
    NO_TEST,
    WHOLE,
    Line,
    Overview,
    abridged,
    overview,
    provision_list,
)
from mosta_core.profiles import profile
from mosta_core.readers.own_files import REPORT_HEADING

MOST_WORDS = 1200
# For the title, the date, the foot of the page and the links at the top of a web page.
FRAME = 45
MOST_NAMED = 6
PICTURE_HEIGHT = 2.0


class Room(NamedTuple):
    """How many lines are set out, how many rulings are quoted, and the words of each of those."""

    lines: int
    rulings: int
    words: int


# The first that fits is taken.
ROOMS = [
    Room(8, 3, 130),
    Room(8, 2, 130),
    Room(7, 2, 130),
    Room(6, 2, 130),
    Room(5, 2, 130),
    *(Room(lines, 1, 130) for lines in (5, 4, 3, 2)),
    Room(1, 1, 40),
]


def word_count(parts: Sequence[Part]) -> int:
    def words(part: Part) -> str:
        if isinstance(part, Picture):
            return part.caption
        assert isinstance(part, Heading | Paragraph)
        return "".join(run.text for run in runs(part.text))

    return sum(len(words(part).split()) for part in parts)


def _extent(scope: Scope) -> str:
    size, period = len(scope.rows), profile.period(scope.analysis, scope.rows)
    return f"{size:,} judgment{'s' * (size > 1)}{period and f' of {period}'}"


def _joined(items: Sequence[Run]) -> list[Run]:
    return [run for item in items for run in (Run("; "), item)][1:]


def _rulings(scope: Scope, points: pd.DataFrame, words: int) -> Iterator[Part]:
    for row, number, text, others in points[["row", "number", "text", "others"]].to_numpy():
        more = f" ({others} more point{'s' * (others > 1)} not quoted)." if others else "."
        yield Paragraph(f"‘{abridged(text, words)}’", "quote")
        yield Paragraph([*scope.cite(row, place("operative", number)), more], "source")


def _line(scope: Scope, line: Line, room: Room) -> Iterator[Part]:
    for test in line.tests:
        yield Paragraph(f"‘{test.text}’", "quote")
        cited = scope.cite(test.row, place("paragraph", test.number))
        yield Paragraph([*cited, f". {test.standing}."], "source")
    if not line.tests:
        yield Paragraph(f"{NO_TEST} {INSTEAD}" if len(line.ruling) else NO_TEST, "quiet")
        yield from _rulings(scope, line.ruling, room.words)
    cases = _joined([scope.name(row) for row in line.cases])
    cited = [Run("Leading cases: ", "strong"), *cases]
    if line.provisions:
        cited += [Run("\nProvisions: ", "strong"), Run(provision_list(line.provisions))]
    yield Paragraph(cited, "item")


def _others(found: Overview, room: Room) -> Iterator[Part]:
    rest = [(line.name, len(line.rows)) for line in found.lines[room.lines :] if line.cluster]
    rest += [(cluster.name, len(rows)) for cluster, rows in found.smaller]
    if rest:
        names = "; ".join(f"{name} ({size:,})" for name, size in rest[:MOST_NAMED])
        more = f"; and {len(rest) - MOST_NAMED} more" if len(rest) > MOST_NAMED else ""
        yield Paragraph(f"Further lines: {names}{more}.", "quiet")
    if found.outside:
        yield Paragraph(f"Judgments in no narrower line: {found.outside:,}.", "quiet")


def _parts(scope: Scope, found: Overview, room: Room, png: bytes = b"") -> Iterator[Part]:
    analysis = scope.analysis
    if analysis.corpus.fictional:
        yield Paragraph(FICTION_NOTICE, "notice")
    yield Picture(png, f"{_extent(scope)}, one point each. Those that lie close are alike.")
    yield Heading("The lines and their tests")
    numbers = count(1)
    for line in found.lines[: room.lines]:
        title = (
            f"{next(numbers)}. {line.name} ({len(line.rows):,} judgments)"
            if line.cluster
            else WHOLE
        )
        yield Heading(title, 2)
        yield from _line(scope, line, room)
    yield from _others(found, room)
    if len(found.latest):
        yield Heading("The latest rulings")
        yield from _rulings(scope, found.latest.head(room.rulings), room.words)
    dates = analysis.corpus.table["date"].dropna()
    last = f" The collection ends on {long_date(dates.max())}." if len(dates) else ""
    yield Heading(REPORT_HEADING, 2)
    yield Paragraph(
        f"Lines (k = {found.k}, λ = {scope.clusters.lam:g}) and tests were chosen by machine."
        f"{last} Later or other decisions may have qualified any of them.",
        "quiet",
    )


def overview_report(scope: Scope, suffix: str = ".html") -> bytes:
    """The file's content: at most MOST_WORDS words, and one picture."""
    # Matplotlib is slow to import, and every page with a Report button imports this module.
    from mosta_core.export.report import pictures

    analysis = scope.analysis
    found = overview(analysis, scope.clusters, scope.rows, scope.title)
    budget = MOST_WORDS - FRAME - len(scope.title.split())
    fitting = (each for each in ROOMS if word_count(list(_parts(scope, found, each))) <= budget)
    room = next(fitting, ROOMS[-1])
    groups = [line.rows for line in found.lines[: room.lines] if line.cluster]
    points = analysis.layout(scope.clusters.lam)
    png = pictures.map_picture(points, scope.rows, groups, PICTURE_HEIGHT)
    return render(analysis.corpus, scope.title, "Overview", _parts(scope, found, room, png), suffix)
