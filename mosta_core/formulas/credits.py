"""The earlier cases that a statement credits, and how a paragraph that is not held is restated."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import decisions
from mosta_core.explore.register.decision import Decision, listed
from mosta_core.formulas.index import TYPES, cases_up_to, is_courts, sentence_index
from mosta_core.formulas.scopes import index_of, scope_of

# In a large collection, this many judgments are enough to show how a paragraph is restated.
MOST_READ = 8


class Credit(NamedTuple):
    decision: Decision
    paragraphs: list[str]

    @property
    def citation(self) -> str:
        level = "paragraphs" if len(self.paragraphs) > 1 else "paragraph"
        return self.decision.citation(
            f"{level} {listed(self.paragraphs)}" if self.paragraphs else ""
        )


def credited(analysis: Analysis, sentences: np.ndarray) -> dict[int, list[Credit]]:
    """The cases that each sentence cites or, if it cites none, that its paragraph cites next."""
    lines = (
        sentence_index(analysis).sentences[["row", "start", "stop", "block_end"]].iloc[sentences]
    )
    own = cases_up_to(analysis, lines, "stop")
    later = cases_up_to(analysis, lines.drop(own["sentence"]), "block_end")
    cited, found = pd.concat([own, later]), defaultdict(list)
    records = decisions(analysis, cited["decision"])
    for owner, decision, numbers in zip(
        cited["sentence"], records, cited["paragraphs"], strict=True
    ):
        found[owner].append(Credit(decision, list(map(str, numbers))))
    return dict(found)


def restatements(analysis: Analysis, decision: int, paragraph: str) -> pd.DataFrame:
    """The Court's sentences that cite a decision's paragraph, the most typical first."""

    def citing(cases: pd.DataFrame) -> pd.DataFrame:
        own = cases[cases["decision"] == decision]
        return own.loc[[int(paragraph) in each for each in own["paragraphs"]]]

    rows = citing(case_citations(analysis))["row"].unique()
    if not len(rows):
        return pd.DataFrame(columns=list(TYPES))
    scope = scope_of(analysis, rows[:: 1 + len(rows) // MOST_READ], others=0)
    found = index_of(analysis, scope)
    lines = found.sentences.iloc[found.of_rows(rows)]
    lines = lines.loc[np.unique(citing(cases_up_to(analysis, lines, "stop"))["sentence"])]
    lines = lines[is_courts(analysis, lines)]
    vectors = found.vectors(lines.index.to_numpy())
    typical = vectors @ vectors.sum(0).A1
    typical[lines["particular"].to_numpy()] /= 2
    return lines.iloc[np.argsort(-typical, kind="stable")]
