"""Hits as a table."""

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.explore import register
from mosta_core.explore.quoting import citation, place
from mosta_core.search.answers import Answers
from mosta_core.search.ranking import Hits
from mosta_core.search.snippets import snippet

# A snippet means reading the judgment.
MOST_SNIPPETS = 50


def hits_table(analysis: Analysis, hits: Hits, limit: int | None = None) -> pd.DataFrame:
    """Columns id, score, reason, name and date; for passages and the best judgments, a snippet."""
    rows, names = hits.rows[:limit], register.names(analysis)
    table = pd.DataFrame(
        {
            "id": analysis.corpus.ids[rows],
            "score": hits.scores[:limit].round(4),
            "reason": [hits.reason(hit) for hit in range(len(rows))],
            "name": [names[row] for row in rows],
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
    return table.join(snippets).assign(date=analysis.corpus.table["date"].to_numpy()[rows])


def answers_table(analysis: Analysis, answers: Answers) -> pd.DataFrame:
    """`text` is the whole paragraph or point, word for word."""
    rows, names = [], register.names(analysis)
    for row, score, (block, speaker), _ in answers.items:
        judgment, where = analysis.corpus.judgments[row], place(block.kind, block.number)
        about = (judgment.id, round(score, 4), names[row], judgment.date, where, speaker.value)
        rows.append((*about, judgment.quote(block), citation(analysis, row, block)))
    columns = ["id", "score", "name", "date", "paragraph", "speaker", "text", "citation"]
    return pd.DataFrame(rows, columns=columns)
