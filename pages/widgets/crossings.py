"""Links to the places where two clusters meet."""

from markupsafe import Markup

from mosta_core.clustering.clusters import Cluster
from mosta_core.profiles.overlaps import Crossing
from pages.widgets import linked

WITH_ACT = "Where they meet an act"


def crossing_key(crossing: Crossing) -> str:
    return f"{crossing.left.id} {crossing.right.id}"


def crossing_link(crossing: Crossing, of: Cluster) -> Markup:
    """A link to the judgments in one of the crossings `of` a cluster."""
    view = {"cluster": of.id, "across": crossing_key(crossing), "overlap": None}
    link = linked.link(crossing.right.name, "overlaps", **view)
    return link + linked.aside(f"{crossing.shared:,} shared")
