"""Are reasons faithful? Remove them, or as much of something else, and place the rest again."""

from dataclasses import replace

import numpy as np
import pandas as pd

from mosta_core.citations.substance import is_substantive
from mosta_core.discourse.passages import passages
from mosta_core.embedding.neighbours import unit
from mosta_core.fitting.features import Documents
from mosta_core.profiles.reasons import SHOWN, own_features, reasons
from mosta_core.text.counts import Counts


def _matched(chosen, sizes):
    """For each chosen item another of about its size; None if there are too few others."""
    others, picked = {item: sizes[item] for item in sizes if item not in chosen}, []
    if not chosen or len(others) < len(chosen):
        return None
    for item in chosen:
        picked.append(min(others, key=lambda other: abs(others[other] - sizes[item])))
        del others[picked[-1]]
    return picked


def _without_terms(analysis, row, kind, terms):
    own = own_features(analysis, row)
    counts = getattr(own, kind)
    rest = Counts(counts.matrix.copy(), counts.terms)
    rest.matrix.data[[counts.terms[at] in terms for at in counts.matrix.indices]] = 0
    rest.matrix.eliminate_zeros()
    documents = Documents([analysis.corpus.judgments[row]], replace(own, **{kind: rest}))
    fusion = analysis.cache.get(analysis.pipeline.fusion(analysis.settings.lam))
    return fusion.transform(analysis.pipeline.transform(documents))


def _without_passages(analysis, row, removed):
    judgment = analysis.corpus.judgments[row]
    text = judgment.text
    for block, _ in removed:
        text = text[: block.start] + " " * (block.end - block.start) + text[block.end :]
    return analysis.place([replace(judgment, text=text, markup=judgment.blocks)])


def _tf_idf(counts, row):
    cells = counts.matrix[row]
    rarity = np.log((1 + counts.matrix.shape[0]) / counts.frequencies[cells.indices])
    return dict(zip(counts.index[cells.indices], np.sqrt(cells.data) * rarity, strict=True))


def _losses(analysis, row, cluster):
    why = reasons(analysis, row, cluster.rows, analysis.settings.lam)
    found, centre = why.evidence, unit(analysis.vectors()[why.others].mean(0)[None])[0]
    whole = unit(_without_terms(analysis, row, "words", []))[0] @ centre
    shown = {
        "nodes": found.provisions.index[: 2 * SHOWN].tolist(),
        "phrases": found.main_phrases,
        "words": found.main_words,
    }
    for kind, terms in shown.items():
        sizes = _tf_idf(getattr(analysis.features, kind), row)
        # No method reads Article 267 TFEU and its like, so removing them would prove nothing.
        sizes = {term: size for term, size in sizes.items() if is_substantive(term)}
        if others := _matched(terms, sizes):
            placed = [_without_terms(analysis, row, kind, each) for each in (terms, others)]
            yield kind, *(whole - unit(np.vstack(placed)) @ centre)
    among = passages(analysis.corpus.judgments[row])
    lengths = {p: p.block.end - p.block.start for p in among if p.block.kind == "paragraph"}
    lengths |= {p: p.block.end - p.block.start for p in why.passages[:3]}
    if others := _matched(why.passages[:3], lengths):
        placed = [_without_passages(analysis, row, each) for each in (why.passages[:3], others)]
        yield "paragraphs", *(whole - unit(np.vstack(placed)) @ centre)


def losses(analysis, memberships):
    """The cosine to its cluster's centre that a judgment loses, for memberships drawn at random.

    Columns kind, reasons and others. The others weigh as much: by TF-IDF, or by length.
    """
    clusters = analysis.clusters()
    pairs = [(row, cluster) for cluster in clusters if cluster.size > 1 for row in cluster.rows]
    drawn = np.random.default_rng(0).permutation(len(pairs))[:memberships]
    lines = [line for at in drawn for line in _losses(analysis, *pairs[at])]
    return pd.DataFrame(lines, columns=["kind", "reasons", "others"])
