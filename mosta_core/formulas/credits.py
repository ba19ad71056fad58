"""The earlier cases that a statement credits, and how a paragraph that is not held is restated."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import decisions
from mosta_core.explore.register.decision import Decision, listed
from mosta_core.formulas.index import credits, formulas, is_courts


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
    lines, cases = formulas(analysis).sentences.iloc[sentences], case_citations(analysis)
    cases = cases.sort_values(["row", "start"])
    places = positions(cases["row"], cases["start"])
    first, own, last = (
        np.searchsorted(places, positions(lines["row"], lines[bound]))
        for bound in ("start", "stop", "block_end")
    )
    spans = list(map(range, first, np.where(own > first, own, last)))
    cited = cases.iloc[[at for span in spans for at in span]]
    owners = np.repeat(sentences, list(map(len, spans))).tolist()
    found = defaultdict(list)
    records = decisions(analysis, cited["decision"])
    for owner, decision, numbers in zip(owners, records, cited["paragraphs"], strict=True):
        found[owner].append(Credit(decision, list(map(str, numbers))))
    return dict(found)


def restatements(analysis: Analysis, decision: int, paragraph: str) -> pd.Series:
    """The Court's sentences that cite a decision's paragraph, by position; the most typical first.

    The values are their rows.
    """
    found, cited = formulas(analysis), credits(analysis)
    own = cited[cited["decision"] == decision]
    citing = np.unique(own["sentence"][[int(paragraph) in each for each in own["paragraphs"]]])
    citing = citing[is_courts(analysis, found.sentences.iloc[citing])]
    vectors = found.vectors(citing)
    typical = vectors @ vectors.sum(0).A1
    typical[found.sentences["particular"].to_numpy()[citing]] /= 2
    return found.sentences["row"].iloc[citing[np.argsort(-typical, kind="stable")]]
