"""Fill the gaps in the citation view."""

import numpy as np

from mosta_core.embedding.neighbours import borrow, unit
from mosta_core.stages import Views


def complete(views: Views, fitted: Views) -> Views:
    """Give judgments that cite nothing the citations of the fitted ones nearest in wording.

    Otherwise they would all be one point. If nothing is cited at all, the text stands in.
    """
    citing = fitted.citations.any(axis=1)
    if citing.sum() < 2:
        return Views(views.text, views.text)
    silent = np.flatnonzero(~views.citations.any(axis=1))
    citations = views.citations.copy()
    citations[silent] = unit(
        borrow(fitted.citations[citing], fitted.text[citing], views.text[silent])
    )
    return Views(views.text, citations)
