"""The sample analysis that the first start shows.

`python -m mosta_core.sample` rebuilds its map, which is shipped because UMAP takes a minute to
compile on a new machine.
"""

from pathlib import Path

import numpy as np

from mosta_core.analysis.fitting import analyse
from mosta_core.analysis.model import Analysis
from mosta_core.analysis.store import save
from mosta_core.corpus.fiction import fictional_corpus
from mosta_core.runtime.resources import ASSETS, home
from mosta_core.storage.manifest import MANIFEST

# Enough for every area to show its lines.
K = 38
LAYOUT = ASSETS / "sample" / "layout.npy"


def sample_analysis() -> Analysis:
    analysis = analyse(fictional_corpus(), k=K)
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: np.load(LAYOUT))
    return analysis


def sample_folder() -> Path:
    """The saved sample, which is fitted if it is not there yet."""
    folder = home() / "analyses" / "Fictional sample"
    if not (folder / MANIFEST).exists():
        save(sample_analysis(), folder)
    return folder


if __name__ == "__main__":
    np.save(LAYOUT, analyse(fictional_corpus(), k=K).layout())
