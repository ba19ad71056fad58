"""Work done while the analyst looks at the first page, so that no first click has to wait."""

import time
from functools import partial

from mosta_core.analysis.lambdas import keep_map, saved_map
from mosta_core.analysis.model import Analysis
from mosta_core.embedding.projection import warm_up
from mosta_core.explore import register
from mosta_core.explore.cases import case_graph
from mosta_core.explore.findings import findings
from mosta_core.explore.quoting import full_citations
from mosta_core.explore.titles import all_titles
from mosta_core.explore.trees import detailed_nodes
from mosta_core.export.report import report
from mosta_core.export.report.scope import of_cluster
from mosta_core.formulas.index import sentence_index
from mosta_core.formulas.scopes import LARGEST_WHOLE
from mosta_core.issues.catalogue import catalogue
from mosta_core.issues.index import feature_weights
from mosta_core.profiles.stability import cluster_stability
from mosta_core.runtime import jobs, memory
from mosta_core.runtime.parallel import stop_workers
from mosta_core.search import encoder
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.vectors import has_vectors, meanings
from mosta_core.settings import LAMBDAS
from mosta_core.topics.lens import topic_terms

BREATH = 2.5


def _other_lambdas(analysis: Analysis) -> list[float]:
    own = analysis.settings.lam
    return sorted(set(LAMBDAS) - {own}, key=lambda lam: (abs(lam - own), lam))


def _reading(analysis: Analysis) -> None:
    for result in (register.names, case_graph, detailed_nodes, full_citations, Analysis.vectors):
        result(analysis)
    for saved in (word_index, findings, all_titles):
        saved(analysis)
    # The first word that is sought has the index's spellings lemmatised.
    word_index(analysis).word("", "")
    # Only where she has asked a question before; then just the added judgments are encoded.
    if has_vectors(analysis) and (model := encoder.available()):
        meanings(analysis, model)


def _first_report(analysis: Analysis) -> None:
    """It loads fonts and libraries, and in a small collection finds all formulas."""
    clusters = analysis.clusters()
    cluster_stability(analysis, clusters.k, clusters.lam)
    smallest = min(clusters, key=lambda each: each.size)
    report(of_cluster(analysis, clusters, smallest.id), ".docx")


def prepare(analysis: Analysis) -> None:
    """What is likeliest to be wanted comes first. The analysis keeps each result."""
    others = _other_lambdas(analysis)
    for lam in filter(partial(saved_map.ready, analysis), others):
        keep_map(analysis, lam)
    # The server is still sending the browser its scripts, and must not be held up.
    time.sleep(BREATH)
    jobs.start(("warm UMAP", analysis.fitted), partial(warm_up, analysis.fitted)).finished.wait(
        BREATH
    )
    _reading(analysis)
    sentence_index(analysis)
    _first_report(analysis)
    passage_table(analysis)
    stop_workers()
    for lam in others:
        if len(analysis.corpus) <= LARGEST_WHOLE:
            analysis.clusters(lam=lam), analysis.layout(lam)
        elif analysis.settings.method == "guided":
            keep_map(analysis, lam)
    # In a smaller collection they take seconds, and wait until she asks.
    if len(analysis.corpus) > LARGEST_WHOLE:
        for result in (feature_weights, catalogue, topic_terms):
            result(analysis)
    memory.trim()
