"""Some judgments of an analysis, mapped and clustered by themselves."""

from contextlib import suppress
from hashlib import blake2b

import numpy as np

from mosta_core.analysis.fitting import fit
from mosta_core.analysis.model import Analysis
from mosta_core.citations.table import of_some_rows
from mosta_core.corpus.corpus import Corpus
from mosta_core.errors import MostaError
from mosta_core.storage.corpus import Chosen

FEWEST = 4


def zoom(whole: Analysis, rows: np.ndarray) -> Analysis:
    """It shares the folder of the `whole`, so notes made in either are in both."""
    rows = np.unique(rows)
    if len(rows) < FEWEST:
        raise MostaError(f"Zooming in takes at least {FEWEST} judgments.")
    table = whole.corpus.table.iloc[rows].reset_index(drop=True)
    subjects = whole.corpus.subjects[whole.corpus.subjects["id"].isin(table["id"])]
    part = fit(
        Corpus(Chosen(whole.corpus.judgments, rows), table, subjects),
        whole.features.take(rows).pruned(),
        of_some_rows(whole.citations, rows),
        whole.settings.method,
        lam=whole.settings.lam,
        seed=whole.settings.seed,
        outline=whole.settings.outline,
    )
    name = blake2b(rows.astype(np.int64).tobytes(), digest_size=6).hexdigest()
    part.folder, part.history, part.whole = whole.folder, whole.history, whole
    part.generation = f"{whole.generation}/derived/zoom-{name}"
    if whole.cache.disk:
        part.cache.use_disk(whole.cache.disk)
    if whole.folder:
        with suppress(OSError):
            (whole.folder / whole.generation / "derived").mkdir(exist_ok=True)
            (whole.folder / part.generation).mkdir(exist_ok=True)
    return part
