"""Work done while the analyst looks at the first page, so that no first click has to wait."""

import time

from mosta_core import jobs
from mosta_core.analysis import Analysis
from mosta_core.clustering.stability import stability
from mosta_core.embedding.projection import warm_up
from mosta_core.explore.findings import findings
from mosta_core.explore.search.index import phrase_index
from mosta_core.explore.titles import all_titles
from mosta_core.export.report import report
from mosta_core.export.report.scope import of_cluster

# Beyond this, reading every text takes minutes, so it waits until it is needed.
LARGEST_PREPARED = 10_000
BREATH = 2.5


def prepare(analysis: Analysis) -> None:
    # The server is still sending the browser its scripts, and must not be held up.
    time.sleep(BREATH)
    jobs.start("warm UMAP", warm_up).finished.wait(BREATH)
    if len(analysis.corpus) > LARGEST_PREPARED:
        return
    for result in (phrase_index, findings, all_titles):
        if not result.ready(analysis):
            result(analysis)
    clusters = analysis.clusters()
    stability(analysis.pipeline, clusters.weights, clusters.k, clusters.lam)
    # A first report loads fonts, libraries and the judgments' usual names.
    report(of_cluster(analysis, clusters, min(clusters, key=lambda each: each.size).id), ".docx")
