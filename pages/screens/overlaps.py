"""Where do lines of case law meet?"""

from pages.widgets import curating, overlaps, parts, state, text

analysis, clusters, cluster = state.analysis(), state.clusters(), state.cluster()

text.title(f"Overlaps of {cluster.name}" if cluster else "Overlaps")
curating.choose_cluster(clusters, cluster, optional=True)
match parts.choose(["Which cross", "Which hold which", "Where they meet an act"]):
    case "Which cross":
        overlaps.crossings(analysis, clusters, cluster)
    case "Which hold which":
        overlaps.nesting(clusters, cluster)
    case _:
        overlaps.with_act(analysis, clusters, cluster)
