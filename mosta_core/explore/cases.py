"""Which decision each case citation means, and whether the collection holds it."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import positions
from mosta_core.corpus.identifiers import document_kind
from mosta_core.explore.register import register
from mosta_core.explore.register.claims import own_claim
from mosta_core.runtime.cache import cached


def is_opinion(id_: str) -> bool:
    return document_kind(id_) == "opinion"


@cached
def case_rows(analysis: Analysis, kind: str = "judgment") -> dict[str, int]:
    """The row of each case's judgment (or order, or opinion), by its path: "C-131/12"."""
    claims = enumerate(map(own_claim, analysis.corpus.table.itertuples()))
    of_kind = [(row, own) for row, own in claims if (own.kind or "judgment") == kind]
    # A number without a suffix means the first judgment, not the one after referral back.
    of_kind.sort(key=lambda each: not each[1].stage)
    return {path: row for row, own in of_kind for path in own.paths}


@cached
def case_citations(analysis: Analysis) -> pd.DataFrame:
    """One line for each citation of a decision; joined cases count once, under their first number.

    Columns: row, start, end and paragraphs; the `decision`'s index in the register, with its case
    (a path), document (judgment, order or opinion) and ecli; and cited, which is the decision's
    row, or -1 if it is not in the collection.
    """
    known, lines = register(analysis).decisions, register(analysis).citations
    paths = pd.Series(register(analysis).cases, dtype="str")
    facts = known.assign(case=paths, document=known["kind"])
    cited = lines.join(facts[["case", "document", "ecli"]], on="decision")
    cited["cited"] = cited["decision"].where(cited["decision"] < len(analysis.corpus), -1)
    # A case that was still pending is mentioned, but its judgment cannot be cited.
    dates = pd.to_datetime(analysis.corpus.table["date"]).to_numpy()
    pending = (cited["cited"] >= 0) & (dates[cited["cited"]] > dates[cited["row"]])
    return cited[~pending & (cited["cited"] != cited["row"])].reset_index(drop=True)


@cached
def citation_places(analysis: Analysis) -> np.ndarray:
    """The `positions` of the lines of `case_citations`, which ascend."""
    cases = case_citations(analysis)
    return positions(cases["row"], cases["start"])


@cached
def appealable(analysis: Analysis) -> frozenset[int]:
    """The decisions of lower courts that a judgment here cites, by their index in the register."""
    cases = case_citations(analysis)
    return frozenset(cases.loc[~cases["case"].str.startswith("C"), "decision"].tolist())


@cached
def case_graph(analysis: Analysis) -> csr_matrix:
    """(citing row, cited row), 1 where a judgment cites another of the collection."""
    pairs = case_citations(analysis).query("cited >= 0").drop_duplicates(["row", "cited"])
    cells = (np.ones(len(pairs), np.float32), (pairs["row"], pairs["cited"]))
    return csr_matrix(cells, shape=(len(analysis.corpus),) * 2)
