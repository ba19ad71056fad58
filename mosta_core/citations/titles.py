"""The titles of acts, as the judgments of a corpus give them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import pandas as pd

from mosta_core.citations.find import LONGEST_TITLE
from mosta_core.citations.grammar import grammar
from mosta_core.corpus.judgment import Judgment

MOST_WITNESSES = 5


def act_titles(judgments: Sequence[Judgment], citations: pd.DataFrame) -> dict[str, str]:
    """For each act's path, what follows its number and date: "on unfair terms in consumer …".

    The first mentions in each judgment of `citations` count, and the commonest wording wins.
    """
    numbered = citations[(citations["rule"] == "number") & ~citations["incidental"]]
    numbered = numbered.assign(act=numbered["path"].str.slice(0, 10))
    early = numbered.groupby(["row", "act"]).head(3)
    wordings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row, end, act in zip(early["row"], early["end"], early["act"], strict=True):
        is_wanted = act[0] == "3" and wordings[act].total() < MOST_WITNESSES
        if is_wanted and (title := _title(judgments[row], end)):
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
