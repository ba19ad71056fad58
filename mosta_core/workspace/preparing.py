"""Work done while the analyst looks at the first page, so that no first click has to wait."""

import time
from functools import partial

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
from mosta_core.formulas.index import formulas
from mosta_core.profiles.stability import cluster_stability
from mosta_core.runtime import jobs
from mosta_core.search import encoder
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.vectors import has_vectors, meanings
from mosta_core.settings import LAMBDAS

# Beyond this, reading every text or trying every λ takes minutes, so it waits until it is needed.
LARGEST_PREPARED = 10_000
BREATH = 2.5


def prepare(analysis: Analysis) -> None:
    """What is likeliest to be wanted comes first. The analysis keeps each result."""
    # The server is still sending the browser its scripts, and must not be held up.
    time.sleep(BREATH)
    jobs.start(("warm UMAP", analysis.fitted), partial(warm_up, analysis.fitted)).finished.wait(
        BREATH
    )
    for result in (register.names, case_graph, detailed_nodes, full_citations, Analysis.vectors):
        result(analysis)
    clusters, is_small = analysis.clusters(), len(analysis.corpus) <= LARGEST_PREPARED
    for saved in (word_index, formulas, findings, all_titles, passage_table):
        if is_small or saved.ready(analysis):
            saved(analysis)
    # Only where she has asked a question before; then just the added judgments are encoded.
    if has_vectors(analysis) and (model := encoder.available()):
        meanings(analysis, model)
    if is_small:
        cluster_stability(analysis, clusters.k, clusters.lam)
        # A first report loads fonts, libraries and the judgments' usual names.
        smallest = min(clusters, key=lambda each: each.size)
        report(of_cluster(analysis, clusters, smallest.id), ".docx")
        for lam in sorted(LAMBDAS, key=lambda each: abs(each - clusters.lam)):
            analysis.clusters(lam=lam), analysis.layout(lam)
