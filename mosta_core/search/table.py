"""Hits as a table."""

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.explore.quoting import place
from mosta_core.search.ranking import Hits
from mosta_core.search.snippets import snippet

# A snippet means reading the judgment.
MOST_SNIPPETS = 50


def hits_table(analysis: Analysis, hits: Hits, limit: int | None = None) -> pd.DataFrame:
    """Columns id, score, reason and name; and for passages and the best judgments, a snippet."""
    rows = hits.rows[:limit]
    table = pd.DataFrame(
        {
            "id": analysis.corpus.ids[rows],
            "score": hits.scores[:limit].round(4),
            "reason": [hits.reason(hit) for hit in range(len(rows))],
            "name": [analysis.names[row] for row in rows],
        }
    )
    quoted = rows[:MOST_SNIPPETS] if hits.starts is None else rows
    found = {hit: snippet(analysis, hits, hit) for hit in quoted.argsort().tolist()}
    cells = {
        hit: (
            place(each.passage.block.kind, each.passage.block.number),
            each.passage.speaker.value,
            each.text,
        )
        for hit, each in found.items()
        if each
    }
    snippets = pd.DataFrame(cells.values(), list(cells), ["paragraph", "speaker", "snippet"])
    return table.join(snippets)
