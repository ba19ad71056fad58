"""Narrow a collection by year, court, formation, procedure, subject, cluster and provision."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import act_of
from mosta_core.citations.query import paths_in
from mosta_core.clustering.clusters import Clusters
from mosta_core.errors import MostaError
from mosta_core.profiles.profile import years_of
from mosta_core.runtime.cache import cached
from mosta_core.search.references import references
from mosta_core.search.terms import Provision, Term

COLUMNS = ("court", "formation", "procedure")


def year_range(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{4})(?:[-–](\d{4}))?", text.strip())):
        raise MostaError(f"“{text}” is neither a year nor a range of years such as 2015-2018.")
    first, last = sorted([int(found[1]), int(found[2] or found[1])])
    return first, last


def _values(analysis: Analysis, name: str) -> pd.DataFrame:
    corpus = analysis.corpus
    return (corpus.subjects if name == "subject" else corpus.table)[["id", name]]


@cached
def choices(analysis: Analysis, name: str) -> list[str]:
    """The subjects, or the values of one of COLUMNS, that occur."""
    return sorted(filter(None, _values(analysis, name)[name].unique()))


def _having(analysis: Analysis, name: str, value: str) -> np.ndarray:
    values = _values(analysis, name)
    ids = values["id"][values[name].str.lower() == value.lower()]
    if ids.empty:
        raise MostaError(f"No judgment here has the {name} “{value}”.")
    return analysis.corpus.ids.isin(ids)


def _cited(text: str) -> Sequence[Term]:
    if found := references(text)[0]:
        return found
    # A treaty or the Charter is a citation only with an article, so lend it one.
    name = re.sub(r"(?i)^the\s+", "", text.strip())
    for path in paths_in(f"Article 1 of the {name}"):
        return [Provision((act_of(path),))]
    raise MostaError(f"“{text}” names no provision or case that MOSTA knows.")


@dataclass(frozen=True)
class Filters:
    """Each is as the analyst gives it, and "" lets all judgments pass. `within` is a cluster."""

    years: str = ""
    court: str = ""
    formation: str = ""
    procedure: str = ""
    subject: str = ""
    within: str = ""
    cites: str = ""

    def passing(self, analysis: Analysis, clusters: Clusters) -> np.ndarray:
        """A mask of the rows that pass all filters."""
        passes = np.ones(len(analysis.corpus), bool)
        if self.years:
            first, last = year_range(self.years)
            passes &= (years_of(analysis) >= first) & (years_of(analysis) <= last)
        for name in (*COLUMNS, "subject"):
            if value := getattr(self, name):
                passes &= _having(analysis, name, value)
        if self.within:
            if (cluster := clusters.get(self.within)) is None:
                raise MostaError("The cluster to filter by does not exist at this k and λ.")
            passes &= np.isin(np.arange(len(passes)), cluster.rows)
        if self.cites:
            for term in _cited(self.cites):
                passes &= term.in_judgments(analysis) > 0
        return passes
