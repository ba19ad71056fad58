"""The steps from features to clusters and the map, for any method."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import numpy as np

from mosta_core.embedding.neighbours import Neighbours, nearest_fused
from mosta_core.embedding.projection import NEIGHBOURS, project
from mosta_core.embedding.views import complete
from mosta_core.fitting.features import Documents, Features
from mosta_core.fitting.stages import Fusion, Grouping, Memberships, Method, View, Views, ViewStage
from mosta_core.runtime import progress
from mosta_core.runtime.cache import Cache, Step

Result = TypeVar("Result")
# A k for a method whose clusters are ranked, and do not change as k grows.
EVERY = sys.maxsize


def _result_type(stage: Any) -> type:
    return get_type_hints(stage.fit)["return"]


def _step(
    label: str, key: tuple[object, ...], kind: type, compute: Callable[[], Result]
) -> Step[Result]:
    def announced() -> Result:
        progress.report(label)
        return compute()

    return Step(key, kind, announced)


@dataclass(frozen=True)
class Pipeline:
    """Describes each step; the cache runs it.

    A cache serves one set of documents. Pipelines that share it share the results of the stages
    that they have in common: `dataclasses.replace(pipeline, method=other)`.
    """

    documents: Callable[[], Documents]
    features: Callable[[], Features]
    method: Method
    seed: int
    cache: Cache

    def _view(self, stage: ViewStage, label: str) -> Step[View]:
        return _step(
            label,
            (stage, self.seed),
            _result_type(stage),
            lambda: stage.fit(self.documents(), self.seed),
        )

    def text_view(self) -> Step[View]:
        return self._view(self.method.text, "Comparing wording")

    def citation_view(self) -> Step[View]:
        return self._view(self.method.citations, "Comparing citations")

    def raw_views(self) -> Views:
        text, citations = self.cache.get(self.text_view()), self.cache.get(self.citation_view())
        return Views(text.vectors, citations.vectors)

    def views(self) -> Step[Views]:
        key = ("views", self.text_view().key, self.citation_view().key)
        return Step(key, Views, lambda: complete(self.raw_views(), self.raw_views()))

    def fusion(self, lam: float) -> Step[Fusion]:
        stage, views = self.method.fusion, self.views()
        return _step(
            "Fusing wording and citations",
            (stage, lam, views.key),
            _result_type(stage),
            lambda: stage.fit(self.cache.get(views), lam, self.seed),
        )

    def grouping(self, lam: float) -> Step[Grouping]:
        stage, fusion = self.method.grouping, self.fusion(lam)
        return _step(
            "Finding clusters",
            (stage, fusion.key),
            _result_type(stage),
            lambda: stage.fit(self.cache.get(fusion), self.features(), lam, self.seed),
        )

    def memberships(self, k: int, lam: float) -> Step[Memberships]:
        """Where those of `EVERY` cluster are at hand, any k is the first of them."""
        grouping, fusion = self.grouping(lam), self.fusion(lam)

        def compute() -> Memberships:
            if k != EVERY and self.cache.has((every := self.memberships(EVERY, lam)).key):
                return self.cache.get(every).first(k)
            return self.cache.get(grouping).cut(k, self.cache.get(fusion))

        return Step(("memberships", k, grouping.key), Memberships, compute)

    def neighbours(self, lam: float) -> Step[Neighbours]:
        fusion = self.fusion(lam)
        return Step(
            ("neighbours", fusion.key),
            Neighbours,
            lambda: nearest_fused(self.cache.get(fusion), NEIGHBOURS),
        )

    def layout(self, lam: float, home: float) -> Step[np.ndarray]:
        """Every layout starts from the one at λ = `home`, so none depends on earlier clicks."""
        fusion, near = self.fusion(lam), self.neighbours(lam)

        def compute() -> np.ndarray:
            saved = None if lam == home else self.cache.get(self.layout(home, home))
            return project(self.cache.get(fusion).vectors, self.cache.get(near), self.seed, saved)

        return _step("Drawing the map", ("layout", home, near.key), np.ndarray, compute)

    def transform(self, documents: Documents) -> Views:
        """The views of documents that the fit did not see."""
        text, citations = self.cache.get(self.text_view()), self.cache.get(self.citation_view())
        views = Views(text.transform(documents), citations.transform(documents))
        return complete(views, self.raw_views())
