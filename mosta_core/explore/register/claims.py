"""What a decision says of itself, and what each citation says of the decision that it means."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.batches import Batch, map_cited
from mosta_core.citations.find.cases import case_paths
from mosta_core.citations.paths import CASE
from mosta_core.citations.table import citation_table
from mosta_core.corpus.identifiers import CELEX, case_numbers, case_of, document_kind, stage_of
from mosta_core.corpus.naming import names_parties

# The rule of a citation that gives the case's number. The others only point to such a one.
FULL = "case number"
CLAIMED = ["number", "document", "date", "name"]


class Claim(NamedTuple):
    """Any field may be empty. `date` is as in "2014-05-13"."""

    numbers: tuple[str, ...]
    kind: str
    date: str
    ecli: str
    name: str

    @property
    def paths(self) -> tuple[str, ...]:
        return paths_of(self.numbers)

    @property
    def stage(self) -> str:
        return stage_of(self.numbers[0]) if self.numbers else ""

    @property
    def year(self) -> str:
        return ecli_year(self.ecli) or self.date[:4]


@lru_cache(2**17)
def paths_of(numbers: tuple[str, ...]) -> tuple[str, ...]:
    return case_paths(", ".join(numbers))


def ecli_year(ecli: str) -> str:
    return ecli[10:14] if ecli.startswith("ECLI:EU:") else ""


def own_name(parties: str, title: str) -> str:
    """A name that was cut short for lists cannot be cited: the first party, or else all, can."""
    # Parties that were cut out of the title are judged by the whole of it.
    if not names_parties(title if parties in title else parties):
        return ""
    options = (parties, parties.partition(" v ")[0], title)
    return next((name for name in options if name and "…" not in name), parties)


def own_claim(judgment: Any) -> Claim:
    """From a Judgment, or its line in a corpus table. Only a CELEX number tells the kind."""
    numbers = tuple(next(iter(case_numbers(each)), each) for each in judgment.case_numbers)
    kind = document_kind(judgment.id) if CELEX.match(judgment.id) else ""
    lead = (case_of(judgment.id),) if CELEX.fullmatch(judgment.id) else ()
    return Claim(
        numbers if set(paths_of(lead)) <= set(paths_of(numbers)) else (*lead, *numbers),
        kind,
        judgment.date.isoformat() if judgment.date else "",
        judgment.ecli and f"ECLI:{judgment.ecli.removeprefix('ECLI:')}",
        own_name(judgment.parties, judgment.title),
    )


def _read_again(batch: Batch) -> pd.DataFrame:
    """The claims of today's citations, for the lines of an older table that lie within them."""
    fresh = citation_table(batch.judgments).query("rule == @FULL")
    fresh = fresh.assign(row=fresh["row"] + batch.first)[["row", "path", "start", "end", *CLAIMED]]
    old = batch.citations[["row", "path", "start"]].rename(columns={"start": "at"})
    both = old.rename_axis("line").reset_index().merge(fresh, on=["row", "path"])
    return both[both["at"].between(both["start"], both["end"])].set_index("line")[CLAIMED]


def _case_lines(analysis: Analysis) -> pd.DataFrame:
    lines = analysis.citations
    lines = lines[(lines["kind"] == "case") & ~lines["incidental"]]
    lone_ecli = lines["path"].isna() & (lines["ecli"] != "")
    lines = lines[lines["path"].str.fullmatch(CASE.pattern, na=False) | lone_ecli]
    # Version 0.2.0 saved no names, dates or suffixes.
    old = lines[(lines["rule"] == FULL) & (lines["number"] == "")]
    if len(old):
        stage = "Reading the names of cases"
        claimed = pd.concat(map_cited(_read_again, analysis.corpus.judgments, old, stage))
        lines = lines.copy()
        lines.update(claimed[~claimed.index.duplicated()])
    return lines


def _claims(lines: pd.DataFrame, firsts: np.ndarray) -> Iterator[Claim]:
    numbers = lines["number"].where(lines["number"] != "", lines["path"]).fillna("").tolist()
    kinds = lines["document"].where(lines["document"] != "", lines["detail"])
    facts = [each.iloc[firsts].tolist() for each in (kinds, lines["date"], lines["ecli"])]
    spans = pairwise([*firsts.tolist(), len(lines)])
    for (first, last), *rest in zip(spans, *facts, lines["name"].iloc[firsts], strict=True):
        yield Claim(tuple(filter(None, numbers[first:last])), *rest)


def cited_claims(analysis: Analysis) -> tuple[pd.DataFrame, list[Claim]]:
    """The first line of each case citation, since joined cases have several, and its claim."""
    lines = _case_lines(analysis)
    firsts = np.flatnonzero(~lines.duplicated(["row", "start"]))
    return lines.iloc[firsts].reset_index(drop=True), list(_claims(lines, firsts))
