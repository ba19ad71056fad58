"""The register: one record for each decision that the collection holds or cites."""

import json
from collections import Counter
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.explore.register.claims import FULL, Claim, cited_claims, own_claim, paths_of
from mosta_core.explore.register.decision import Decision
from mosta_core.explore.register.matching import Records
from mosta_core.explore.register.settling import settle
from mosta_core.runtime.cache import cached

__all__ = ["Decision", "decision", "decisions", "held", "names", "quick_names", "register"]


@dataclass(frozen=True, eq=False)
class Register:
    """`decisions` has the fields of Decision. Its first lines are the rows of the corpus.

    `citations` has row, start, end, paragraphs and the index of the `decision` that is meant.
    `cases` has the path of each decision's first case number, or "".
    """

    decisions: pd.DataFrame
    citations: pd.DataFrame
    cases: list[str]


def _gather(records: Records, lines: pd.DataFrame, claims: list[Claim]) -> dict[Claim, int]:
    """The record of each full citation's claim. A judgment is one witness, however insistent."""
    said = zip(lines["row"].tolist(), lines["rule"].tolist(), claims, strict=True)
    witnessed = dict.fromkeys((row, claim) for row, rule, claim in said if rule == FULL)
    witnesses = Counter(claim for _, claim in witnessed)
    order = sorted(witnesses, key=lambda each: (not each.ecli, not each.date, -witnesses[each]))
    return {claim: records.add(claim, witnesses[claim]) for claim in order}


def _table(settled: list[Decision]) -> pd.DataFrame:
    names = [field.name for field in fields(Decision)]
    table = pd.DataFrame({name: [getattr(each, name) for each in settled] for name in names})
    return table.assign(sources=table["sources"].map(json.dumps))


@derived("register-2")
def register(analysis: Analysis) -> Register:
    rows = list(analysis.corpus.table.itertuples())
    records = Records([own_claim(each) for each in rows])
    lines, claims = cited_claims(analysis)
    gathered = _gather(records, lines, claims)
    settled = settle(records.all, rows)
    by_ecli = {each.ecli: each.index for each in reversed(settled) if each.ecli}
    meant: dict[tuple[int, int], int] = {}
    places = lines[["row", "start", "antecedent"]].to_numpy().tolist()
    for (row, start, antecedent), claim in zip(places, claims, strict=True):
        index = meant.get((row, antecedent), gathered.get(claim))
        if index is None:
            index = records.find(claim) if claim.numbers else by_ecli.get(claim.ecli, -1)
        meant[row, start] = index
    cited = lines[["row", "start", "end", "paragraphs"]].assign(
        decision=np.fromiter(meant.values(), np.int64)
    )
    cases = [next(iter(paths_of(each.numbers[:1])), "") for each in settled]
    return Register(_table(settled), cited[cited["decision"] >= 0].reset_index(drop=True), cases)


def _restored(line: Any) -> Decision:
    return Decision(
        **line | {"numbers": tuple(line["numbers"]), "sources": json.loads(line["sources"])}
    )


def decisions(analysis: Analysis, indices: Any) -> list[Decision]:
    """Some lines of the register. Those of the collection's judgments are their rows."""
    return list(map(_restored, register(analysis).decisions.iloc[indices].to_dict("records")))


@cached
def held(analysis: Analysis) -> list[Decision]:
    """The record of each row of the corpus."""
    return decisions(analysis, slice(len(analysis.corpus)))


def decision(analysis: Analysis, index: int) -> Decision:
    """The record of a row of the corpus, or of any other line of the register."""
    is_held = index < len(analysis.corpus)
    return held(analysis)[index] if is_held else decisions(analysis, [index])[0]


@cached
def names(analysis: Analysis) -> list[str]:
    """ "C-673/17 Planet49" for each row. A title that the analyst gave it stays."""
    table = analysis.corpus.table
    has_parties = (table["parties"] != "") | (table["title"] == "")
    found = zip(held(analysis), has_parties, analysis.names, strict=True)
    return [each.label if is_ours else titled for each, is_ours, titled in found]


def quick_names(analysis: Analysis) -> list[str]:
    """For a page that must not wait: the parties stand in until the register is made."""
    return names(analysis) if register.ready(analysis) else analysis.names
