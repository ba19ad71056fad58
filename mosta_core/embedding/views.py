"""Let each view fill the other's gaps."""

import numpy as np

from mosta_core.embedding.neighbours import borrow, lengths, unit
from mosta_core.fitting.stages import Views

# A row at least this long is taken as it is, and may lend to others.
WELL_KNOWN = 0.99


def _top_up(view: np.ndarray, other: np.ndarray, fitted: np.ndarray, by: np.ndarray) -> np.ndarray:
    """Fill short rows of `view` from the `fitted` rows that are nearest in the other view."""
    gaps = 1 - np.linalg.norm(view, axis=1, keepdims=True)
    short = np.flatnonzero((gaps[:, 0] > 1 - WELL_KNOWN) & other.any(axis=1))
    view = view.copy()
    if len(short) and (lenders := (lengths(fitted) > WELL_KNOWN) & by.any(axis=1)).any():
        view[short] += gaps[short] * unit(borrow(fitted[lenders], by[lenders], other[short]))
    return unit(view)


def complete(views: Views, fitted: Views) -> Views:
    """Place judgments that cite nothing by their wording, and foreign ones by their citations.

    Otherwise each kind would be one heap. If next to nothing is cited, the text stands in.
    """
    if fitted.citations.any(axis=1).sum() < 2:
        return Views(unit(views.text), unit(views.text))
    return Views(
        _top_up(views.text, views.citations, fitted.text, fitted.citations),
        _top_up(views.citations, views.text, fitted.citations, fitted.text),
    )
