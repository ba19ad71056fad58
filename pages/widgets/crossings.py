"""Links to the places where two clusters meet."""

from markupsafe import Markup

from mosta_core.clustering.clusters import Cluster
from mosta_core.profiles.overlaps import Crossing
from pages.widgets import linked

WITH_ACT = "Where they meet an act"


def crossing_key(crossing: Crossing) -> str:
    return f"{crossing.left.id} {crossing.right.id}"


def crossing_link(crossing: Crossing, of: Cluster | None) -> Markup:
    """A link to the judgments in a crossing, among all crossings or among those `of` a cluster."""
    name = crossing.right.name if of else f"{crossing.left.name} × {crossing.right.name}"
    link = linked.link(
        name, "overlaps", cluster=of and of.id, across=crossing_key(crossing), overlap=None
    )
    return link + linked.aside(f"{crossing.shared:,} shared")
