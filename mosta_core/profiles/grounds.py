"""The reason, fit to quote, for which a judgment is in a cluster."""

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.clustering.clusters import Cluster
from mosta_core.fitting.features import Features
from mosta_core.outline import evidence
from mosta_core.outline.builtin import eu_law
from mosta_core.outline.placing import tree_of
from mosta_core.profiles import reasons
from mosta_core.settings import Outline


def _headings_under(outline: Outline, title: str) -> Outline:
    """A heading and those inside it."""
    names = [heading.name for heading in outline]
    if title not in names:
        return ()
    return tuple(
        outline[at] for at in np.flatnonzero(tree_of(outline).above[:, names.index(title)])
    )


def _keyword(outline: Outline, headings: Outline, own: Features) -> str:
    phrases = evidence.keywords_only(own.phrases.matrix)
    order = phrases.indices[np.argsort(-phrases.data, kind="stable")]
    keywords = [own.phrases.terms[column] for column in order]
    columns = [outline.index(heading) for heading in headings]
    matching = evidence.keyword_matches(outline, keywords)[:, columns].getnnz(1)
    return f"the Court’s keyword “{keywords[matching.argmax()]}”" if matching.any() else ""


def _provision(headings: Outline, own: Features) -> str:
    listed = {path for heading in headings for path in heading.provisions}
    cells = zip(own.nodes.matrix.data, own.nodes.matrix.indices, strict=True)
    cited = [
        (int(times), own.nodes.terms[at]) for times, at in cells if own.nodes.terms[at] in listed
    ]
    if sum(times for times, _ in cited) < evidence.FEWEST_MENTIONS:
        return ""
    times, path = max(cited)
    return f"{times} citation{'' if times == 1 else 's'} of {path_name(path)}"


def _own_words(headings: Outline, own: Features) -> str:
    """What the analyst's outline adds: its examples, and its words in the text."""
    if any(int(own.digests[0]) in heading.examples for heading in headings):
        return "your outline gives it as an example"
    words = [word for heading in headings for word in heading.words]
    counts = evidence.word_counts(words, own)[0]
    return f"its text speaks of “{words[counts.argmax()]}”" if counts.any() else ""


def ground(analysis: Analysis, row: int, cluster: Cluster) -> str:
    """As in "the Court's keyword “State aid”; 12 citations of Article 107 TFEU"."""
    own, outline = reasons.own_features(analysis, row), analysis.settings.outline or eu_law()
    if headings := _headings_under(outline, cluster.heading):
        found = [_keyword(outline, headings, own), _provision(headings, own)]
        if analysis.settings.outline and not any(found):
            found.append(_own_words(headings, own))
        return "; ".join(filter(None, found)) or "the judgments most like it are in this area"
    shared = reasons.evidence(analysis, own, cluster.rows[cluster.rows != row])
    found = [f"“{each}”" for each in shared.main_phrases[:1] or shared.main_words[:2]]
    found += map(path_name, shared.main_provisions[:1])
    return f"it shares {' and '.join(found)} with the others" if found else "its wording is alike"
