"""The analyst's own outline: a table of headings with words, provisions or example judgments."""

import re
from collections.abc import Sequence
from pathlib import Path
from sys import byteorder

from mosta_core.citations.paths import canonical, is_case
from mosta_core.citations.query import paths_in
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.identifiers import case_numbers, find_ecli, tidy_id
from mosta_core.corpus.identity import digest
from mosta_core.errors import MostaError
from mosta_core.readers.formats import tables
from mosta_core.settings import Heading, Outline

MOST_HEADINGS = 500
LONGEST_CELL = 5_000
# Each column's headers.
COLUMNS = {
    "heading": ("heading", "headings", "name", "area", "topic"),
    "parent": ("parent", "in", "within", "under"),
    "words": ("words", "keywords", "word", "keyword", "phrases"),
    "provisions": ("provisions", "provision", "acts", "articles"),
    "examples": ("examples", "example", "judgments", "example judgments", "cases"),
}


def _items(cell: str, separators: str = ";,") -> list[str]:
    return [item for part in re.split(f"[{separators}]", cell) if (item := part.strip())]


def _provisions(cell: str) -> tuple[str, ...]:
    found = []
    for written in _items(cell, ";"):
        if not (paths := [canonical(path) for path in paths_in(written) if not is_case(path)]):
            raise MostaError(f"“{written}” names no provision, as “Directive 93/13” does")
        found += paths
    return tuple(dict.fromkeys(found))


def _example(written: str, corpus: Corpus) -> int:
    """The digest of the judgment with this id, ECLI or case number."""
    table, ecli, cases = corpus.table, find_ecli(written), set(case_numbers(written))
    named = table["id"].isin([written, tidy_id(written)]) | ((table["ecli"] == ecli) & bool(ecli))
    if not named.any():
        named = table["case_numbers"].map(lambda own: not cases.isdisjoint(own))
    if not named.any():
        raise MostaError(f"the example “{written}” is not among the judgments")
    return int.from_bytes(digest(corpus.judgments[int(named.argmax())].text), byteorder)


def _heading(cells: dict[str, str], corpus: Corpus) -> Heading:
    if max(map(len, cells.values())) > LONGEST_CELL:
        raise MostaError(f"a cell has more than {LONGEST_CELL:,} characters")
    if not cells["heading"]:
        raise MostaError("it has no heading")
    return Heading(
        cells["heading"],
        cells.get("parent", ""),
        tuple(word.lstrip("=") for word in _items(cells.get("words", ""))),
        _provisions(cells.get("provisions", "")),
        tuple(_example(each, corpus) for each in _items(cells.get("examples", ""))),
    )


def _in_order(headings: Sequence[Heading]) -> Outline:
    """Each after its parent. A parent that has no row of its own is a heading all the same."""
    names = [each.name for each in headings]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise MostaError(f"the heading “{repeated}” has two rows")
    parents = dict.fromkeys(each.parent for each in headings if each.parent)
    for each in headings:
        if not (each.words or each.provisions or each.examples or each.name in parents):
            raise MostaError(f"the heading “{each.name}” has no words, provisions or examples")
    waiting = [*(Heading(name) for name in parents if name not in names), *headings]
    ordered: dict[str, Heading] = {}
    while waiting:
        if not (ready := [each for each in waiting if each.parent in ("", *ordered)]):
            raise MostaError(f"the parents of “{waiting[0].name}” go round in a circle")
        ordered |= {each.name: each for each in ready}
        waiting = [each for each in waiting if each.name not in ordered]
    return tuple(ordered.values())


def _read(content: bytes, name: str, corpus: Corpus) -> Outline:
    headers = [each.lower() for each in tables.list_columns(content, name)[0]]
    columns = {
        column: header for column, known in COLUMNS.items() for header in headers if header in known
    }
    if "heading" not in columns or not columns.keys() - {"heading", "parent"}:
        raise MostaError("it needs a column “heading”, and “words”, “provisions” or “examples”")
    rows = tables.named_columns(content, name, list(columns.values()))
    if len(rows) > MOST_HEADINGS:
        raise MostaError(f"it has {len(rows):,} headings, and the limit is {MOST_HEADINGS}")
    headings = []
    for row in rows:
        cells = dict(zip(columns, row, strict=True))
        try:
            headings.append(_heading(cells, corpus))
        except MostaError as error:
            raise MostaError(f"in the row of “{cells['heading'][:60]}”, {error}") from error
    return _in_order(headings)


def outline_of(content: bytes, name: str, corpus: Corpus) -> Outline:
    try:
        return _read(content, name, corpus)
    except MostaError as error:
        cause = str(error).removeprefix(f"{name}: ").rstrip(".")
        raise MostaError(f"The outline {name} cannot be used: {cause}.") from error


def read_outline(path: Path, corpus: Corpus) -> Outline:
    if not path.is_file():
        raise MostaError(f"The outline {path} does not exist.")
    return outline_of(path.read_bytes(), path.name, corpus)
