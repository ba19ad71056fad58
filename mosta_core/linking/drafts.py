"""The references of a memo or a pasted sentence, linked to the collection."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.engine import cite
from mosta_core.citations.names import path_link, path_name
from mosta_core.citations.paths import prefixes
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.corpus.limits import check_draft
from mosta_core.errors import MostaError
from mosta_core.explore.cases import case_rows
from mosta_core.explore.quoting import citation
from mosta_core.explore.trees import legal_order
from mosta_core.linking.contexts import Contexts, all_contexts
from mosta_core.linking.examples import example
from mosta_core.linking.proposals import propose
from mosta_core.linking.retrieval import Uses, same_sense

MOST_REFERENCES = 2000
# A status says how the words were read. Whether the text cites rightly is not checked here.
RECOGNISED, PROPOSED, UNRESOLVED = STATUSES = ("recognised", "proposed", "unresolved")
REFERENCE = [
    "start",
    "end",
    "reference",
    "status",
    "path",
    "proposed_path",
    "confidence",
    "reasons",
]
PASSAGE = ["cites", "id", "citation", "speaker", "score", "passage"]


@dataclass(frozen=True, eq=False)
class Draft:
    """`contexts` are the collection's, and `own` the text's."""

    text: Judgment
    contexts: Contexts
    own: Contexts

    @classmethod
    def of(cls, analysis: Analysis, text: str) -> "Draft":
        check_draft(text)
        known = all_contexts(analysis)
        # A sentence is often too short to show its language.
        languages = dict.fromkeys([known.language, detect(text)])
        readings = [Judgment("draft", text, language=language) for language in languages]
        draft = max(readings, key=lambda each: sum(bool(one.path) for one in cite(each)))
        own = known.of_text(draft, len(analysis.corpus))
        if not (count := len(own)):
            raise MostaError("The text holds no reference to a provision or a case.")
        if count > MOST_REFERENCES:
            raise MostaError(f"A text can have {MOST_REFERENCES:,} references, not {count:,}.")
        return cls(draft, known, own)

    def uses_of(self, path: str) -> Uses:
        """For the reference to `path`, or above or below it; else for the first resolved one."""
        own = self.own.table["canonical"].fillna("").tolist()
        related = [path in prefixes(each) or each in prefixes(path) for each in own]
        best = max(range(len(own)), key=lambda at: (related[at], bool(own[at])))
        return same_sense(self.contexts, self.own.query(best), own[best])


def references(draft: Draft, learner: str, seed: int) -> pd.DataFrame:
    """REFERENCE and `kind`, indexed by `own` line. Only a recognised reference has a `path`."""
    both, first = draft.contexts.joined(draft.own), len(draft.contexts)
    proposed = propose(both, np.arange(len(both)) >= first, learner, seed).round(2)
    proposed = proposed.set_index(proposed.pop("line") - first)
    table = draft.own.table.rename(columns={"canonical": "path", "spelling": "reference"})
    table = table.join(proposed.rename(columns={"path": "proposed_path"}))
    recognised, likely = table["path"].notna(), table["proposed_path"].notna()
    table["status"] = np.select([recognised, likely], [RECOGNISED, PROPOSED], UNRESOLVED)
    table["reasons"] = table["reasons"].fillna(table["rule"].where(~recognised))
    return table[[*REFERENCE, "kind"]]


def _targets(found: pd.DataFrame) -> pd.Series:
    return found["path"].fillna(found["proposed_path"]).fillna("")


def passages_table(
    analysis: Analysis, draft: Draft, found: pd.DataFrame, most: int
) -> pd.DataFrame:
    """Each reference with its `most` nearest passages; one empty line if it has none."""
    rows = []
    for line, path in zip(found.index, _targets(found), strict=True):
        if not path:
            continue
        uses = same_sense(draft.contexts, draft.own.query(line), path)
        for other, score in zip(uses.lines[:most], uses.scores, strict=False):
            row, snippet = example(analysis, draft.contexts, [other])
            rows.append(
                {
                    "line": line,
                    "cites": path_name(draft.contexts.table["canonical"].iloc[other]),
                    "id": analysis.corpus.ids[row],
                    "citation": citation(analysis, row, snippet.passage.block),
                    "speaker": snippet.passage.speaker.label,
                    "score": round(score, 3),
                    "passage": snippet.text,
                }
            )
    return found[REFERENCE].join(pd.DataFrame(rows, columns=["line", *PASSAGE]).set_index("line"))


def _table_order(authority: tuple[str, ...]) -> tuple:
    status, kind, path, _name = authority
    return STATUSES.index(status), kind, legal_order(path)


def authorities_table(analysis: Analysis, found: pd.DataFrame) -> pd.DataFrame:
    """Each authority once: the recognised ones by kind and in legal order, then the others."""
    rows, held, contexts = [], case_rows(analysis), all_contexts(analysis)
    found = found.assign(target=_targets(found))
    found["name"] = found["target"].map(path_name).where(found["target"] != "", found["reference"])
    groups = dict(list(found.groupby(["status", "kind", "target", "name"])))
    for authority in sorted(groups, key=_table_order):
        status, kind, path, name = authority
        own = groups[authority]
        citing = len(set(contexts.rows[contexts.citing(path)])) if path else None
        rows.append(
            {
                "authority": name,
                "kind": kind,
                "status": status,
                "path": path if status == RECOGNISED else None,
                "proposed_path": path if status == PROPOSED else None,
                "confidence": own["confidence"].min(),
                "mentions": len(own),
                "starts": " ".join(map(str, own["start"])),
                "citing_judgments": citing,
                "in_collection": analysis.corpus.ids[held[path]] if path in held else None,
                "link": path_link(path),
            }
        )
    return pd.DataFrame(rows).astype({"citing_judgments": "Int64"})
