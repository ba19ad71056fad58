"""Targets proposed for references that the rules cannot resolve."""

from typing import Any

import numpy as np
import pandas as pd

from mosta_core.analysis.derived import derived
from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import prefixes
from mosta_core.citations.resolve.instruments import NO_ANTECEDENT
from mosta_core.citations.table import under
from mosta_core.linking.contexts import Contexts, all_contexts
from mosta_core.linking.learners import SHIPPED_LEARNER, learner
from mosta_core.linking.pairs import FAR, SHIPPED, Pairs
from mosta_core.runtime import progress

BALANCED = 2000
HIDDEN = 3000
# Half of the hidden references are learnt again as if their text ended this near, like a memo.
MEMO = 600
FEWEST_RESOLVED = 50
LEAST_CONFIDENCE = 0.7
AT_ONCE = 20_000
STAGE = "Proposing targets for unresolved references"
COLUMNS = {"line": int, "path": "str", "confidence": float, "reasons": "str"}


def train(pairs: Pairs, among: np.ndarray, name: str, seed: int) -> Any:
    """A linker learnt from the lines in the mask `among`; None if they cannot teach one.

    Besides random pairs it learns the task itself: references with the act's name hidden against
    their candidates, and references to other instruments, for which no candidate is right.
    """
    resolved = pairs.resolved[among[pairs.resolved]]
    if len(resolved) < FEWEST_RESOLVED:
        return None
    foreign = pairs.foreign & pairs.numbered & among
    known = np.union1d(resolved, np.flatnonzero(foreign))
    # Each article of a text counts once, or the linker would rely on repetition, which memos lack.
    known = np.random.default_rng(seed).permutation(known)
    cited = pd.MultiIndex.from_arrays([pairs.contexts.rows[known], pairs.number[known]])
    known = np.random.default_rng(seed).permutation(known[~cited.duplicated()])
    hidden = pairs.candidates(known[:HIDDEN], hidden=True)
    hidden = hidden[among[hidden["b"]]]
    examples = pd.concat([pairs.balanced(resolved, BALANCED, seed), hidden])
    if len(np.unique(pairs.same(examples))) < 2:
        return None
    short = hidden[hidden["a"] % 2 == 0]
    features = pd.concat([pairs.features(examples), pairs.features(short, MEMO)])
    return learner(name, seed).fit(features[SHIPPED], pairs.same(pd.concat([examples, short])))


def likeliest(pairs: Pairs, linker: Any, lines: np.ndarray, hidden: bool = False) -> pd.DataFrame:
    """Each line's best candidate pair, with its features and `confidence`."""
    found = pairs.candidates(lines, hidden)
    if found.empty:
        return found.assign(confidence=0.0)
    features = pairs.features(found)[SHIPPED]
    chance = pd.Series(linker.predict_proba(features)[:, 1])
    # At most one candidate is right, so rivals share the confidence.
    found["confidence"] = chance / chance.groupby(found["a"]).transform("sum").clip(lower=1)
    return found.join(features).loc[found.groupby("a")["confidence"].idxmax()]


def _reasons(pair: dict[Any, Any], contexts: Contexts) -> str:
    reasons = []
    if count := int(pair["article count"]):
        places = "place" if count == 1 else "places"
        reasons.append(f"the text cites this article in {count} other {places}")
    elif pair["act count"]:
        reasons.append("the text cites this act")
    if pair["act before"] < FAR and not pair["acts between"]:
        reasons.append("it is the last act cited before")
    if shared := contexts.shared_words(pair["a"], pair["b"]):
        reasons.append(f"another reference to it also stands near “{'”, “'.join(shared)}”")
    return "; ".join(reasons) or "the collection cites an article with this number"


def _table(found: list[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(found, columns=list(COLUMNS)).astype(COLUMNS)


def propose(contexts: Contexts, among: np.ndarray, name: str, seed: int) -> pd.DataFrame:
    """COLUMNS for the unresolved articles in the mask `among` that have a likely target."""
    pairs, table = Pairs(contexts), contexts.table
    # "Article 5 thereof" that the rules cannot follow mostly points back to national law.
    elsewhere = pairs.foreign | (table["rule"] == NO_ANTECEDENT[1]).to_numpy()
    unresolved = table["canonical"].isna().to_numpy() & ~elsewhere
    lines = np.flatnonzero(unresolved & pairs.numbered & among)
    if not len(lines):
        return _table([])
    progress.report(STAGE, 0)
    if (linker := train(pairs, np.ones(len(contexts), bool), name, seed)) is None:
        return _table([])
    found = []
    for first in range(0, len(lines), AT_ONCE):
        progress.report(STAGE, first / len(lines))
        best = likeliest(pairs, linker, lines[first : first + AT_ONCE])
        for pair in best[best["confidence"] >= LEAST_CONFIDENCE].to_dict("records"):
            found.append(
                {
                    "line": pair["a"],
                    "path": pairs.paths[pairs.article[pair["b"]]],
                    "confidence": pair["confidence"],
                    "reasons": _reasons(pair, contexts),
                }
            )
    return _table(found)


def proposed_for(proposals: pd.DataFrame, path: str) -> pd.DataFrame:
    """The proposals of an act's articles, or of the article that holds `path`; the surest first."""
    paths = proposals["path"]
    own = proposals[paths.isin(prefixes(path)) | under(paths, [path])]
    return own.sort_values("confidence", ascending=False, kind="stable")


@derived("proposals", built_from=[all_contexts])
def all_proposals(analysis: Analysis) -> pd.DataFrame:
    contexts = all_contexts(analysis)
    return propose(contexts, np.ones(len(contexts), bool), SHIPPED_LEARNER, analysis.settings.seed)
