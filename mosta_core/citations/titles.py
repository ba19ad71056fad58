"""The titles of acts, as the judgments of a corpus give them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.citations.find.grammar import grammar
from mosta_core.citations.find.provisions import LONGEST_TITLE
from mosta_core.corpus.judgment import Judgment

# A judgment gives a title where it first names the act, and an act needs only a few mentions.
FIRST_MENTIONS, MOST_MENTIONS, MOST_WORDINGS = 3, 24, 5


def witnesses(citations: pd.DataFrame, among: np.ndarray) -> pd.DataFrame:
    """Row, end and act of the mentions that may give a title, in the rows of the mask `among`."""
    wanted = (citations["rule"] == "number") & ~citations["incidental"] & among[citations["row"]]
    found = citations.loc[wanted & citations["path"].str.startswith("3"), ["row", "end", "path"]]
    found = found.assign(act=found.pop("path").str.slice(0, 10))
    return found.groupby(["row", "act"]).head(FIRST_MENTIONS).groupby("act").head(MOST_MENTIONS)


def act_titles(judgments: Sequence[Judgment], mentions: pd.DataFrame) -> dict[str, str]:
    """For each act, what mostly follows its number and date: "on unfair terms in consumer …"."""
    wordings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row, end, act in mentions.to_numpy().tolist():
        if wordings[act].total() < MOST_WORDINGS and (title := _title(judgments[row], end)):
            wordings[act][title] += 1
    return {act: seen.most_common(1)[0][0] for act, seen in wordings.items() if seen}


def _title(judgment: Judgment, end: int) -> str:
    """A title counts only if the reference to the Official Journal closes it."""
    text, rules = judgment.text, grammar(judgment.language)
    dated = rules.dated.match(text, end)
    stop = dated and rules.title_end.search(text, dated.end(), dated.end() + LONGEST_TITLE)
    if not dated or not stop or not stop["journal"]:
        return ""
    title = " ".join(text[dated.end() : stop.start()].split()).strip(" ,[]")
    return title.lower() if title.isupper() else title
