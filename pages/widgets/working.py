"""Show long work, which runs outside the page's script and survives a click or a reload."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
import streamlit as st

from mosta_core.analysis.derived import Derived
from mosta_core.analysis.model import Analysis
from mosta_core.clustering.clusters import Clusters
from mosta_core.errors import MostaError
from mosta_core.formulas.overview import Overview
from mosta_core.formulas.overview import overview as make_overview
from mosta_core.runtime import jobs
from pages.widgets.text import md

Result = TypeVar("Result")


def wait(key: Hashable, work: Callable[[], Result]) -> Result:
    """Start `work`, unless it runs under this key already, and show progress until it ends."""
    return follow(key, jobs.start(key, work))


def follow(key: Hashable, job: jobs.Job) -> Any:
    bar = st.empty()
    while not job.finished.wait(0.25):
        bar.progress(job.done or 0.0, md(f"{job.stage}…"))
    bar.empty()
    jobs.forget(key)
    if job.error:
        raise MostaError(job.error)
    return job.result


def derived(result: Derived[Result], analysis: Analysis, *args: Hashable) -> Result:
    if result.ready(analysis, *args):
        return result(analysis, *args)
    return wait((result.name, *args, analysis.generation), lambda: result(analysis, *args))


def overview(analysis: Analysis, clusters: Clusters, rows: np.ndarray, name: str) -> Overview:
    key = ("overview", analysis.generation, clusters, rows.tobytes(), name)
    return wait(key, lambda: make_overview(analysis, clusters, rows, name))
