"""The methods that an analyst can choose."""

from dataclasses import replace

from mosta_core.clustering.guided import Guided
from mosta_core.clustering.kmeans import OverlappingKMeans
from mosta_core.clustering.multiscale import Multiscale
from mosta_core.embedding.autoencoder import Autoencoder
from mosta_core.embedding.node2vec import Node2Vec
from mosta_core.embedding.provisions import Provisions
from mosta_core.embedding.smoothing import Smoothing
from mosta_core.embedding.word2vec import Word2Vec
from mosta_core.embedding.wording import Wording
from mosta_core.errors import MostaError
from mosta_core.fitting.stages import Method
from mosta_core.settings import Outline

MULTISCALE = Method(Wording(), Provisions(), Smoothing(), Multiscale(), lam=0.8)
METHODS = {
    "guided": replace(MULTISCALE, grouping=Guided()),
    "multiscale": MULTISCALE,
    "paper": Method(Word2Vec(), Node2Vec(), Autoencoder(), OverlappingKMeans(), lam=0.1),
}


def method_named(name: str, outline: Outline = ()) -> Method:
    if name not in METHODS:
        raise MostaError(f"There is no method {name!r}. Choose from: {', '.join(METHODS)}.")
    if outline and name != "guided":
        raise MostaError(f"An outline goes with the guided method, not with {name}.")
    return replace(METHODS[name], grouping=Guided(outline)) if outline else METHODS[name]
