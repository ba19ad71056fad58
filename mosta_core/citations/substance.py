"""Which cited provisions say something about a judgment's subject."""

import numpy as np

from mosta_core.citations.paths import prefixes
from mosta_core.text.counts import Counts

# These say how a case reached the Court, and nearly every judgment cites one of them.
GATEWAYS = frozenset({"TFEU/256", "TFEU/258", "TFEU/267", "INT:STATUTE"})
TREATIES = frozenset({"TFEU", "TEU", "EC", "EEC", "EU"})


def is_substantive(path: str) -> bool:
    return path not in TREATIES and GATEWAYS.isdisjoint(prefixes(path))


def substantive(nodes: Counts) -> Counts:
    return nodes.keep(np.array([is_substantive(path) for path in nodes.terms], bool))
