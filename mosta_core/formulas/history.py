"""A formula's history: who states it, whom they credit, and how its words change."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.speakers import Speaker
from mosta_core.explore.quoting import place
from mosta_core.explore.register import held
from mosta_core.formulas.changes import changes, in_words
from mosta_core.formulas.credits import credited
from mosta_core.formulas.index import sentence_index
from mosta_core.formulas.tracing import RELATED

EARLIEST = "earliest here"
# Later statements are compared with only so many of the earliest.
MOST_MODELS = 400
COLUMNS = ["id", "date", "paragraph", "match", "text", "citation", "speaker", "credits"]


def _models(analysis: Analysis, lines: pd.DataFrame) -> np.ndarray:
    if lines.empty:
        return np.empty(0, int)
    vectors, rows = (
        sentence_index(analysis).vectors(lines["sentence"].to_numpy()),
        lines["row"].to_numpy(),
    )
    alike = (vectors @ vectors[:MOST_MODELS].T).toarray()
    alike = np.tril(alike, -1) * (rows[:, None] != rows[:MOST_MODELS])
    return np.where(alike.any(1), alike.argmax(1), -1)


def history(analysis: Analysis, matches: pd.Series) -> pd.DataFrame:
    """The sentences of a trace by date, the undated last. No text is read.

    Columns: those of `SentenceIndex.sentences`, sentence, id, date, match and model. The first
    that is dated and more than RELATED has the match EARLIEST. `model` is the line of the most
    similar statement in a judgment further up, or -1.
    """
    found = sentence_index(analysis).lines(matches.index).assign(match=matches)
    table = analysis.corpus.table.iloc[found["row"]]
    found = found.assign(id=table["id"].to_numpy(), date=table["date"].to_numpy())
    found = found.rename_axis("sentence").reset_index()
    found = found.sort_values(["date", "sentence"], ignore_index=True)
    close = found.index[(found["match"] != RELATED) & found["date"].notna()]
    found.loc[close[:1], "match"] = EARLIEST
    return found.assign(model=_models(analysis, found))


def _citations(analysis: Analysis, lines: pd.DataFrame) -> list[str]:
    records, places = held(analysis), lines[["row", "number"]].to_numpy()
    return [records[row].citation(place("paragraph", number)) for row, number in places]


def _credits(analysis: Analysis, sentences: Sequence[int]) -> list[str]:
    found = credited(analysis, np.array(sentences, int))
    return ["; ".join(each.citation for each in found.get(at, ())) for at in sentences]


def history_table(analysis: Analysis, matches: pd.Series) -> pd.DataFrame:
    """COLUMNS, and the words that each adds, drops and changes against the one `compared_with`."""
    lines = history(analysis, matches)
    texts, citations = lines["text"].tolist(), _citations(analysis, lines)
    compared = [
        (*in_words(changes(texts[model], text)), citations[model]) if model >= 0 else ("",) * 4
        for text, model in zip(texts, lines["model"], strict=True)
    ]
    table = lines.assign(
        paragraph=lines["number"],
        citation=citations,
        speaker=np.where(lines["sure"], Speaker.COURT.label, Speaker.UNKNOWN.label),
        credits=_credits(analysis, lines["sentence"].tolist()),
    )
    names = ["added", "dropped", "changed", "compared_with"]
    return table[COLUMNS].join(pd.DataFrame(compared, columns=names))
