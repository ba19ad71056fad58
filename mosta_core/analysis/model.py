"""A corpus, fitted: clusters and a map for any k and λ."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import vstack

from mosta_core.analysis.methods import method_named
from mosta_core.analysis.pipeline import Pipeline
from mosta_core.citations.table import with_all_columns
from mosta_core.clustering import guided
from mosta_core.clustering.clusters import Clusters
from mosta_core.clustering.names import cluster_names
from mosta_core.clustering.placement import vote
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.naming import judgment_names
from mosta_core.curation import curated
from mosta_core.curation.applying import KEPT, Curated
from mosta_core.embedding.neighbours import Neighbours, nearest
from mosta_core.embedding.projection import NEIGHBOURS
from mosta_core.fitting.features import Documents, Features, extract
from mosta_core.fitting.stages import Views
from mosta_core.runtime.cache import Cache, Step, cached
from mosta_core.settings import (
    Settings,
    check_k,
    check_lambda,
)
from mosta_core.storage.history import Digests, History


class Analysis:
    """Made by `analyse` or `load`. Exploring, plotting and saving are functions that take one.

    A k or λ left out is the one in `settings`. The fit saw the first `fitted` judgments; any
    others were added later and are placed among their neighbours.
    """

    def __init__(
        self,
        corpus: Corpus,
        settings: Settings,
        fitted: int,
        sources: dict[str, Callable[[], Any]],
    ) -> None:
        """`sources` gives results that exist already, by their names in `saved_steps`."""
        self.corpus, self.settings, self.fitted = corpus, settings, fitted
        self.folder: Path | None = None
        self.generation = ""
        self.history = History()
        self.cache = Cache(len(corpus))
        # The analysis that this one is a zoom of.
        self.whole: Analysis | None = None
        self.pipeline = Pipeline(
            lambda: self._documents(slice(fitted)),
            self._fitted_features,
            method_named(settings.method, settings.outline),
            settings.seed,
            self.cache,
        )
        self._features: Step[Features] = Step("features", Features, sources["features"])
        stored = sources["citations"]
        sources = sources | {"citations": lambda: with_all_columns(stored())}
        self._citations: Step[pd.DataFrame] = Step("citations", pd.DataFrame, sources["citations"])
        self._digests = sources.get("digests", lambda: self.features.digests)
        self._language = sources.get("language", lambda: self.features.language)
        self._sources = sources
        self._pin()

    def _pin(self) -> None:
        for name, step in self.saved_steps().items():
            self.cache.pin(step, self._sources.get(name))

    def settle_on(self, k: int) -> None:
        """Make this the k that is saved. Only a new fit may."""
        self.settings = replace(self.settings, k=k)
        self._pin()

    def saved_steps(self) -> dict[str, Step[Any]]:
        """The results that make up a saved analysis."""
        k, lam, pipeline = self.settings.k, self.settings.lam, self.pipeline
        return {
            "features": self._features,
            "citations": self._citations,
            "text-view": pipeline.text_view(),
            "citation-view": pipeline.citation_view(),
            "fusion": pipeline.fusion(lam),
            "grouping": pipeline.grouping(lam),
            "memberships": pipeline.memberships(k, lam),
            "names": self._names(k, lam),
            "neighbours": pipeline.neighbours(lam),
            "layout": pipeline.layout(lam, lam),
        }

    def with_corpus(
        self, corpus: Corpus, features: Features, citations: pd.DataFrame
    ) -> "Analysis":
        """The same fit, with other judgments after those that it saw."""
        results = {name: self.cache.get(step) for name, step in self.saved_steps().items()}
        results |= {"features": features, "citations": citations}
        sources: dict[str, Any] = {name: lambda kept=kept: kept for name, kept in results.items()}
        return Analysis(corpus, self.settings, self.fitted, sources)

    @property
    def digests(self) -> Digests:
        return dict(zip(self.corpus.ids, self._digests().tolist(), strict=True))

    @cached_property
    def language(self) -> str:
        """That of most judgments, in which all words are lemmatised."""
        return self._language()

    @property
    def features(self) -> Features:
        return self.cache.get(self._features)

    @property
    def citations(self) -> pd.DataFrame:
        """Every citation: see `citations.table`."""
        return self.cache.get(self._citations)

    @property
    @cached
    def names(self) -> list[str]:
        """What a lawyer calls each judgment."""
        return judgment_names(self.corpus.table)

    @property
    @cached
    def originals(self) -> np.ndarray:
        """For each row, the first row with the same text."""
        _, first, group = np.unique(self._digests(), return_index=True, return_inverse=True)
        return first[group]

    def resolve(self, k: int | None = None, lam: float | None = None) -> tuple[int, float]:
        """k and λ, checked, with the saved ones in place of None."""
        k = check_k(self.settings.k if k is None else k, self.fitted)
        return k, check_lambda(self.settings.lam if lam is None else lam)

    def clusters(self, k: int | None = None, lam: float | None = None) -> Clusters:
        k, lam = self.resolve(k, lam)
        edited = curated(self, self._clusters(k, lam))
        return self._own_part(edited) if self.whole else edited

    def layout(self, lam: float | None = None) -> np.ndarray:
        """(judgments, 2) points of the map."""
        _, lam = self.resolve(lam=lam)
        points = self.cache.get(self.pipeline.layout(lam, self.settings.lam))
        if self.fitted == len(self.corpus):
            return points
        return np.vstack([points, self._added_neighbours(lam).averaging(self.fitted) @ points])

    def vectors(self, lam: float | None = None) -> np.ndarray:
        """(judgments, dimensions) fused vectors, to be compared by cosine."""
        _, lam = self.resolve(lam=lam)
        if self.fitted == len(self.corpus):
            return self.cache.get(self.pipeline.fusion(lam)).vectors
        return self._all_vectors(lam)

    def neighbours(self, lam: float | None = None) -> Neighbours:
        """Each judgment's nearest others."""
        _, lam = self.resolve(lam=lam)
        if self.fitted == len(self.corpus):
            return self.cache.get(self.pipeline.neighbours(lam))
        return self._all_neighbours(lam)

    def place(self, judgments: Sequence[Judgment], lam: float | None = None) -> np.ndarray:
        """Fused vectors for any other documents, such as a draft."""
        features, _ = extract(judgments, self.features.language)
        views = self.pipeline.transform(Documents(judgments, features))
        return self.cache.get(self.pipeline.fusion(self.resolve(lam=lam)[1])).transform(views)

    def _fitted_features(self) -> Features:
        return self.features if self.fitted == len(self.corpus) else self._first_features()

    @cached
    def _first_features(self) -> Features:
        return self.features.take(slice(self.fitted))

    def _documents(self, rows: slice) -> Documents:
        if rows == slice(len(self.corpus)):
            return Documents(self.corpus.judgments, self.features)
        return Documents(self.corpus.judgments[rows], self.features.take(rows))

    @cached
    def _own_part(self, edited: Clusters) -> Clusters:
        """A zoom leaves out the clusters that were edited in the whole and are not found here."""
        if not isinstance(edited, Curated):
            return edited
        items = tuple(each for each in edited if not each.id.startswith(KEPT))
        return replace(edited, items=items, emptied=())

    @cached
    def _added_views(self) -> Views:
        return self.pipeline.transform(self._documents(slice(self.fitted, None)))

    @cached
    def _all_vectors(self, lam: float) -> np.ndarray:
        fusion = self.cache.get(self.pipeline.fusion(lam))
        return np.vstack([fusion.vectors, fusion.transform(self._added_views())])

    @cached
    def _all_neighbours(self, lam: float) -> Neighbours:
        return nearest(self.vectors(lam), NEIGHBOURS)

    @cached
    def _added_neighbours(self, lam: float) -> Neighbours:
        fitted, added = np.split(self.vectors(lam), [self.fitted])
        return nearest(fitted, 10, added)

    def _names(self, k: int, lam: float) -> Step[list[str]]:
        found = self.pipeline.memberships(k, lam)
        return Step(
            ("names", found.key),
            list[str],
            lambda: cluster_names(self.cache.get(found), self._fitted_features()),
        )

    @cached
    def _clusters(self, k: int, lam: float) -> Clusters:
        found = self.cache.get(self.pipeline.memberships(k, lam))
        weights = found.weights
        if self.fitted < len(self.corpus):
            near, added = self._added_neighbours(lam), self.features.take(slice(self.fitted, None))
            if found.titles:
                joined = guided.admit(self.settings.outline, found, near, added)
            else:
                joined = vote(weights, near)
            weights = vstack([weights, joined], format="csr")
        # Copies of one text always share their clusters.
        found = replace(found, weights=weights[self.originals])
        return Clusters.of(found, self.cache.get(self._names(k, lam)), k, lam)
