"""What one reading of every judgment finds: its rulings, and what it says of succession."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.operative import answering, holding, relations
from mosta_core.discourse.succession import successions
from mosta_core.discourse.wording import Reference, sentence_around, tidy

COLUMNS: dict[str, dict[str, Any]] = {
    "points": {"start": int, "end": int, "number": str, "holding": str, "answer": str, "text": str},
    "rulings": {"start": int, "path": str, "detail": str, "relation": str},
    "links": {"old": str, "new": str, "certain": bool, "start": int, "number": str, "text": str},
}
CITED = ["start", "end", "detail", "incidental", "canonical"]
Line = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True, eq=False)
class Findings:
    """Each table has the `row` of a judgment, and its COLUMNS.

    `points` are those of the operative parts; `answer` is the paragraph that says the same.
    `rulings` relate the point that begins at `start` to each provision in it.
    `links` hold the sentences that link an old provision to a new one.
    """

    points: pd.DataFrame
    rulings: pd.DataFrame
    links: pd.DataFrame


def _references(cited: list[Any]) -> list[Reference]:
    found = []
    for (start, end), lines in groupby(cited, lambda line: line[:2]):
        _, _, details, incidental, paths = zip(*lines, strict=True)
        found.append(Reference(start, end, tuple(dict.fromkeys(paths)), details[0], incidental[0]))
    return found


def _read(judgment: Judgment, references: list[Reference]) -> Iterator[Line]:
    points = [block for block in judgment.blocks if block.kind == "operative"]
    for point, answer in zip(points, answering(judgment, points), strict=True):
        held, quoted = holding(judgment, point), tidy(judgment.quote(point))
        answer = answer if held in ("interpreted", "invalid", "upheld") else ""
        yield "points", (point.start, point.end, point.number, held, answer, quoted)
        for each, relation in relations(judgment, point, held, references).items():
            yield from (("rulings", (point.start, p, each.detail, relation)) for p in each.paths)
    stated = successions(judgment.text, references) if judgment.language == "en" else []
    for link in {each[:2]: each for each in reversed(stated)}.values():
        sentence = sentence_around(judgment, link.start, link.end)
        number = sentence.number if sentence.kind == "paragraph" else ""
        quoted = tidy(judgment.quote(sentence))
        yield "links", (link.old, link.new, link.certain, link.start, number, quoted)


def _read_batch(batch: Batch) -> list[Line]:
    return [
        (table, (row, *values))
        for row, judgment, cited in batch.each(CITED)
        for table, values in _read(judgment, _references(cited))
    ]


@derived("findings")
def findings(analysis: Analysis) -> Findings:
    cited = analysis.citations
    cited = cited.loc[(cited["kind"] == "provision") & cited["path"].notna(), ["row", *CITED]]
    judgments = analysis.corpus.judgments
    batches = map_cited(_read_batch, judgments, cited, "Reading the operative parts")

    def table(name: str) -> pd.DataFrame:
        lines = [values for batch in batches for table, values in batch if table == name]
        types = {"row": int} | COLUMNS[name]
        return pd.DataFrame(lines, columns=list(types)).astype(types).drop_duplicates()

    return Findings(*map(table, COLUMNS))
