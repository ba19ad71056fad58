"""Which decision each case citation means, and whether the collection holds it."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from mosta_core.analysis.model import Analysis
from mosta_core.citations.find.cases import case_paths
from mosta_core.citations.paths import CASE
from mosta_core.citations.table import counted
from mosta_core.corpus.identifiers import case_of, celex_of, is_celex
from mosta_core.explore.quoting import DOCUMENTS, document_kind
from mosta_core.runtime.cache import cached


def is_opinion(id_: str) -> bool:
    return document_kind(id_) == "opinion"


def _own_numbers(id_: str, case_numbers: tuple[str, ...]) -> tuple[str, ...]:
    return case_paths(", ".join([*case_numbers, *([case_of(id_)] if is_celex(id_) else [])]))


@cached
def case_rows(analysis: Analysis, kind: str = "judgment") -> dict[str, int]:
    """The row of each case's judgment (or order, or opinion), by its path: "C-131/12"."""
    table = analysis.corpus.table
    return {
        path: row
        for row, (id_, own) in enumerate(zip(table["id"], table["case_numbers"], strict=True))
        if document_kind(id_) == kind
        for path in _own_numbers(id_, own)
    }


def _leading(cited: pd.DataFrame) -> pd.Series:
    """For each citation, the first number of the cases that its own is joined with."""
    paths, names = pd.factorize(cited["path"])
    mentions = cited.groupby(["row", "start"]).ngroup().to_numpy()
    together = csr_matrix((np.ones(len(paths)), (mentions, paths)))
    _, group = connected_components(together.T @ together, directed=False)
    order = np.argsort([celex_of(name, order=False) for name in names.tolist()])
    first = order[np.unique(group[order], return_index=True)[1]]
    return pd.Series(names[first[group[paths]]], cited.index)


@cached
def case_citations(analysis: Analysis) -> pd.DataFrame:
    """One line for each citation of a decision; joined cases count once, under their first number.

    Columns: row, start, end, case, document (judgment, order or opinion), ecli, paragraphs, and
    cited, which is the decision's row, or -1 if it is not in the collection.
    """
    cited, table = counted(analysis.citations, "case"), analysis.corpus.table
    cited = cited[cited["path"].str.fullmatch(CASE.pattern)]
    columns = ["row", "start", "end", "case", "document", "ecli", "paragraphs", "cited"]
    if cited.empty:
        return cited.assign(case=cited["path"], document=cited["path"], cited=cited["row"])[columns]
    kinds = cited["detail"].where(cited["detail"].isin(DOCUMENTS.values()), "judgment")
    held = {kind: case_rows(analysis, kind) for kind in DOCUMENTS.values()}
    eclis = [ecli and f"ECLI:{ecli.removeprefix('ECLI:')}" for ecli in table["ecli"].tolist()]
    by_ecli = {ecli: row for row, ecli in enumerate(eclis) if ecli}

    def row_of(path: str, kind: str, ecli: str) -> int:
        row = by_ecli.get(ecli, held[kind].get(path, -1))
        # Another ECLI under the same number is another decision in that case.
        return -1 if row >= 0 and ecli and eclis[row] not in ("", ecli) else row

    cited = cited.assign(case=_leading(cited), document=kinds)
    cited["cited"] = [row_of(*each) for each in cited[["path", "document", "ecli"]].to_numpy()]
    cited["cited"] = cited.groupby(["row", "start"])["cited"].transform("max")
    cited = cited.drop_duplicates(["row", "start"])
    # A case that was still pending is mentioned, but its judgment cannot be cited.
    dates = pd.to_datetime(table["date"]).to_numpy()
    pending = (cited["cited"] >= 0) & (dates[cited["cited"]] > dates[cited["row"]])
    return cited.loc[~pending & (cited["cited"] != cited["row"]), columns].reset_index(drop=True)


@cached
def appealable(analysis: Analysis) -> dict[int, str]:
    """The `case` of each row that a lower court decided and another judgment here cites."""
    cases = case_citations(analysis)
    lower = cases[(cases["cited"] >= 0) & ~cases["case"].str.startswith("C")]
    return dict(lower[["cited", "case"]].to_numpy().tolist())


@cached
def case_graph(analysis: Analysis) -> csr_matrix:
    """(citing row, cited row), 1 where a judgment cites another of the collection."""
    pairs = case_citations(analysis).query("cited >= 0").drop_duplicates(["row", "cited"])
    cells = (np.ones(len(pairs), np.float32), (pairs["row"], pairs["cited"]))
    return csr_matrix(cells, shape=(len(analysis.corpus),) * 2)
