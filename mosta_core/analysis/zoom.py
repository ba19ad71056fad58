"""Some judgments of an analysis, mapped and clustered by themselves."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import overload

import numpy as np

from mosta_core.analysis.fitting import fit
from mosta_core.analysis.model import Analysis
from mosta_core.citations.table import of_some_rows
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError

FEWEST = 4


class _Some(Sequence[Judgment]):
    """Texts stay on disk until they are read."""

    def __init__(self, judgments: Sequence[Judgment], rows: np.ndarray) -> None:
        self._judgments, self._rows = judgments, rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, at: int) -> Judgment: ...
    @overload
    def __getitem__(self, at: slice) -> list[Judgment]: ...
    def __getitem__(self, at: int | slice) -> Judgment | list[Judgment]:
        if isinstance(at, slice):
            return [self._judgments[row] for row in self._rows[at].tolist()]
        return self._judgments[int(self._rows[at])]


def zoom(whole: Analysis, rows: np.ndarray) -> Analysis:
    """It shares the folder of the `whole`, so notes made in either are in both."""
    rows = np.unique(rows)
    if len(rows) < FEWEST:
        raise MostaError(f"Zooming in takes at least {FEWEST} judgments.")
    table = whole.corpus.table.iloc[rows].reset_index(drop=True)
    subjects = whole.corpus.subjects[whole.corpus.subjects["id"].isin(table["id"])]
    part = fit(
        Corpus(_Some(whole.corpus.judgments, rows), table, subjects),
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
    if whole.folder:
        with suppress(OSError):
            (whole.folder / whole.generation / "derived").mkdir(exist_ok=True)
            (whole.folder / part.generation).mkdir(exist_ok=True)
    return part
