"""What the Court ruled: digests of operative parts, outcomes, and judgments set aside."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.table import under
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.operative import answering, holding
from mosta_core.explore.cases import appealable, case_citations
from mosta_core.explore.findings import findings
from mosta_core.explore.quoting import full_citations, place
from mosta_core.explore.register import register
from mosta_core.explore.trees import node_of
from mosta_core.runtime.cache import cached
from mosta_core.runtime.threads import together

# Holdings and relations, in a lawyer's words. The weightier come first.
LABELS = {
    "invalid": "Declared invalid",
    "annulled": "Annulled",
    "infringed": "Infringed",
    "interpreted": "Interpreted",
    "upheld": "Validity not affected",
    "penalty": "Penalty imposed",
    "set aside": "Decision under appeal set aside",
    "referred back": "Referred back",
    "appeal dismissed": "Appeal dismissed",
    "action dismissed": "Action dismissed",
    "not answered": "Inadmissible or not answered",
    "": "Unknown",
    "mentioned": "Only mentioned",
}
OUTCOMES = LABELS | {"interpreted": "Preliminary ruling", "infringed": "Infringement declared"}
EXPORTED = ["interpreted", "invalid", "infringed"]
ANSWERS = ("interpreted", "invalid", "upheld")
PARTLY = re.compile(r"in ?so ?far as|inasmuch as|to the extent|operative part|in part\b", re.I)


class SetAside(NamedTuple):
    """The judgment on appeal, and where the point of its operative part starts."""

    row: int
    start: int
    partly: bool


def outcome(judgment: Judgment) -> str:
    """What the operative part does, in its own order: "Annulled · Action dismissed"."""
    held = dict.fromkeys(holding(judgment, point) for point in judgment.operative)
    return " · ".join(OUTCOMES[each] for each in held if each not in ("", "costs")) or "Unknown"


def _named(rulings: pd.DataFrame) -> pd.DataFrame:
    pairs = zip(rulings["path"].tolist(), rulings["detail"].tolist(), strict=True)
    names = [path_name(node_of(path, detail)) for path, detail in pairs]
    return rulings.assign(provision=pd.Series(names, rulings.index, "str"))


@cached
def _points(analysis: Analysis) -> pd.DataFrame:
    """Every point but those on costs, the earliest first, with the provisions that it rules on."""
    found, table = findings(analysis), analysis.corpus.table
    points = found.points[found.points["holding"] != "costs"]
    ruled = _named(found.rulings[found.rulings["relation"] != "mentioned"])
    names: dict[tuple[int, int], dict[str, None]] = {}
    for row, start, name in ruled[["row", "start", "provision"]].to_numpy():
        names.setdefault((row, start), {})[name] = None
    cited = full_citations(analysis)["citation"].tolist()
    lines = points[["row", "start", "number"]].to_numpy()
    return points.assign(
        id=table["id"].to_numpy()[points["row"]],
        date=table["date"].to_numpy()[points["row"]],
        provisions=["; ".join(names.get((row, start), ())) for row, start, _ in lines],
        citation=[f"{cited[row]}, {place('operative', number)}" for row, _, number in lines],
    ).sort_values(["date", "id", "start"], ignore_index=True)


def _weightiest(analysis: Analysis, provisions: Sequence[str]) -> pd.DataFrame:
    rulings = findings(analysis).rulings
    rulings = rulings[under(rulings["path"], provisions)]
    return rulings.sort_values("relation", key=lambda each: pd.Index(LABELS).get_indexer(each))


def digest(
    analysis: Analysis,
    rows: np.ndarray | None = None,
    provisions: Sequence[str] = (),
    mentioned: bool = False,
) -> pd.DataFrame:
    """The points of operative parts, word for word, the earliest first and the undated last.

    With `provisions`, only those that rule, or may rule, on one or on a part of it; with
    `mentioned` too, those that name one without ruling on it. Columns include row, id, date,
    start, number, relation (in words), provisions (names), text and citation.
    """
    points = _points(analysis)
    points = points if rows is None else points[points["row"].isin(rows)]
    relation = points["holding"]
    if provisions:
        rulings = _weightiest(analysis, provisions).drop_duplicates(["row", "start"])
        rulings = rulings[(rulings["relation"] == "mentioned") == mentioned]
        points = points.merge(rulings, on=["row", "start"])
        annulled = (points["holding"] == "annulled") & (points["relation"] == "invalid")
        relation = points["relation"].mask(annulled, "annulled")
    return points.assign(relation=relation.map(LABELS))


@cached
def answers(analysis: Analysis, row: int) -> dict[int, str]:
    """By the start of each point on the law, the number of the paragraph that says the same."""
    judgment = analysis.corpus.judgments[row]
    points = [each for each in judgment.operative if holding(judgment, each) in ANSWERS]
    numbers = zip(points, answering(judgment, points), strict=True)
    return {point.start: number for point, number in numbers if number}


@cached
def set_aside(analysis: Analysis) -> pd.DataFrame:
    """The decisions that an operative part sets aside, in the collection or not.

    Columns: decision (its index in the register), case, partly, and the row, start and text of
    the point that sets it aside. The other decisions in that case are not touched by it.
    """
    points, cases = findings(analysis).points, case_citations(analysis)
    appealed = cases[cases["decision"].isin(appealable(analysis))].rename(columns={"start": "at"})
    found = points[points["holding"] == "set aside"].merge(
        appealed[["row", "at", "decision", "case"]], on="row"
    )
    dates = pd.to_datetime(register(analysis).decisions["date"]).to_numpy()
    is_later = dates[found["decision"]] > dates[found["row"]]
    found = found[found["at"].between(found["start"], found["end"]) & ~is_later]
    found = found.assign(partly=[bool(PARTLY.search(each)) for each in found["text"]])
    columns = ["decision", "case", "row", "start", "partly", "text"]
    return found[columns].drop_duplicates(["decision", "row"])


def set_aside_by(analysis: Analysis, index: int) -> list[SetAside]:
    """The judgments here that set aside a row, or any other decision of the register."""
    if index not in appealable(analysis):
        return []
    found = set_aside(analysis)
    lines = found.loc[found["decision"] == index, ["row", "start", "partly"]]
    return [SetAside(*line) for line in lines.to_numpy().tolist()]


def handed_over(points: pd.DataFrame) -> pd.DataFrame:
    """A digest without the columns that only links need."""
    return points[["id", "date", "relation", "provisions", "text", "citation"]]


def treatment(analysis: Analysis, provisions: Sequence[str]) -> pd.DataFrame:
    """The judgments that cite any of the provisions: row, ruled, and relation (in words).

    Those that rule on one come first, and then the most insistent.
    """
    times = np.asarray(analysis.features.nodes.over(provisions).sum(1)).ravel()
    rows = np.argsort(-times, kind="stable")[: np.count_nonzero(times)]
    rulings = _weightiest(analysis, provisions).drop_duplicates("row").set_index("row")
    relation = rulings["relation"].reindex(rows).fillna("mentioned").to_numpy()
    found = pd.DataFrame({"row": rows, "relation": relation})
    found["ruled"] = ~found["relation"].isin(["mentioned", ""])
    found["relation"] = found["relation"].map(LABELS)
    return found.sort_values("ruled", ascending=False, kind="stable")


def table(analysis: Analysis, k: int, lam: float) -> pd.DataFrame:
    """One line for each provision that a point interprets, declares invalid or finds infringed."""
    # The register is made while the workers read.
    together(partial(findings, analysis), partial(full_citations, analysis))
    rulings = findings(analysis).rulings
    ruled = _named(rulings[rulings["relation"].isin(EXPORTED)])
    points = _points(analysis)
    columns = ["id", "path", "relation", "text", "provision", "date", "citation"]
    return points.merge(ruled, on=["row", "start"])[columns]
