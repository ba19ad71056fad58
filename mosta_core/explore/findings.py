"""What one reading of every judgment finds: its rulings, and what it says of succession."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.operative import holding, relations
from mosta_core.discourse.succession import successions
from mosta_core.discourse.wording import Reference, tidy
from mosta_core.text.sentences import END, sentence_start

COLUMNS: dict[str, dict[str, Any]] = {
    "points": {"start": int, "end": int, "number": str, "holding": str, "text": str},
    "rulings": {"start": int, "path": str, "detail": str, "relation": str},
    "links": {"old": str, "new": str, "certain": bool, "start": int, "end": int, "length": int},
}
CITED = ["start", "end", "detail", "incidental", "canonical"]
Line = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True, eq=False)
class Findings:
    """Each table has the `row` of a judgment, and its COLUMNS.

    `points` are those of the operative parts.
    `rulings` relate the point that begins at `start` to each provision in it.
    `links` span the words that link an old provision to a new one, in a sentence of some `length`.
    """

    points: pd.DataFrame
    rulings: pd.DataFrame
    links: pd.DataFrame


def _references(cited: list[Any]) -> list[Reference]:
    """A list of provisions has a line for each, all with one span."""
    found: list[Reference] = []
    for start, end, detail, incidental, path in cited:
        if not found or found[-1].start != start or found[-1].end != end:
            found.append(Reference(start, end, (path,), detail, incidental))
        elif path not in found[-1].paths:
            found[-1] = found[-1]._replace(paths=(*found[-1].paths, path))
    return found


def _read(judgment: Judgment, references: list[Reference]) -> Iterator[Line]:
    for point in judgment.operative:
        held = holding(judgment, point)
        yield "points", (point.start, point.end, point.number, held, tidy(judgment.quote(point)))
        for each, relation in relations(judgment, point, held, references).items():
            yield from (("rulings", (point.start, p, each.detail, relation)) for p in each.paths)
    stated = successions(judgment.text, references) if judgment.language == "en" else []
    for link in {each[:2]: each for each in reversed(stated)}.values():
        stop = END.search(judgment.text, link.end)
        length = (stop.end() if stop else link.end) - sentence_start(judgment.text, link.start)
        yield "links", (link.old, link.new, link.certain, link.start, link.end, length)


def _read_batch(batch: Batch) -> Findings:
    lines: dict[str, list[tuple[Any, ...]]] = {name: [] for name in COLUMNS}
    for row, judgment, cited in batch.each(CITED):
        for name, values in _read(judgment, _references(cited)):
            lines[name].append((row, *values))

    def table(name: str) -> pd.DataFrame:
        types = {"row": int} | COLUMNS[name]
        return pd.DataFrame(list(dict.fromkeys(lines[name])), columns=list(types)).astype(types)

    return Findings(*map(table, COLUMNS))


def _read_from(analysis: Analysis, first: int) -> list[Findings]:
    cited = analysis.citations[["row", "kind", "path", *CITED]]
    cited = cited.loc[(cited["kind"] == "provision") & cited["path"].notna(), ["row", *CITED]]
    stage = "Reading the operative parts"
    return map_cited(_read_batch, analysis.corpus.judgments, cited, stage, first)


def _joined(parts: list[Findings]) -> Findings:
    tables = ([getattr(each, name) for each in parts] for name in COLUMNS)
    return Findings(*(pd.concat(each, ignore_index=True) for each in tables))


def _with_added(analysis: Analysis, before: Findings, first: int) -> Findings:
    return _joined([before, *_read_from(analysis, first)])


@derived("findings-3", extend=_with_added)
def findings(analysis: Analysis) -> Findings:
    return _joined(_read_from(analysis, 0))
