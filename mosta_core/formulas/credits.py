"""The earlier cases that a statement credits, and how a paragraph that is not held is restated."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.explore.cases import case_citations
from mosta_core.explore.citator import with_names
from mosta_core.explore.quoting import full_citations
from mosta_core.formulas.index import credits, formulas


class Credit(NamedTuple):
    """`row` is -1 if the collection lacks the decision. `paragraph` is the first that is cited."""

    citation: str
    row: int
    paragraph: str
    link: str


def _paragraphs(numbers: list[int]) -> str:
    if not numbers:
        return ""
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return f"paragraphs {numbers[0]} to {numbers[-1]}"
    if len(numbers) > 1:
        return f"paragraphs {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
    return f"paragraph {numbers[0]}"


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
    cited = cases.iloc[[at for span in spans for at in span]].reset_index(drop=True)
    found = defaultdict(list)
    owners = np.repeat(sentences, list(map(len, spans))).tolist()
    held = full_citations(analysis)["citation"]
    for owner, line in zip(owners, with_names(analysis, cited).to_dict("records"), strict=True):
        numbers, row = list(line["paragraphs"]), line["cited"]
        name = held.iloc[row] if row >= 0 else line["name"]
        citation = ", ".join(filter(None, (name, _paragraphs(numbers))))
        found[owner].append(Credit(citation, row, str(numbers[0]) if numbers else "", line["link"]))
    return dict(found)


def restatements(analysis: Analysis, case: str, paragraph: str) -> pd.Series:
    """The Court's sentences that cite a paragraph of a case, by position; the most typical first.

    The values are their rows.
    """
    found, cited = formulas(analysis), credits(analysis)
    own = cited[cited["case"] == case]
    citing = np.unique(own["sentence"][[int(paragraph) in each for each in own["paragraphs"]]])
    citing = citing[
        found.sentences["sure"].to_numpy()[citing] | (analysis.features.language != "en")
    ]
    vectors = found.vectors(citing)
    typical = vectors @ vectors.sum(0).A1
    typical[found.sentences["particular"].to_numpy()[citing]] /= 2
    return found.sentences["row"].iloc[citing[np.argsort(-typical, kind="stable")]]
