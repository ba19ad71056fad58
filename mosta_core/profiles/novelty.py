"""Which added judgments are unlike everything that the clusters were made from."""

import numpy as np
from scipy.sparse import hstack

from mosta_core.analysis.model import Analysis
from mosta_core.embedding.neighbours import strongest
from mosta_core.text.counts import unit_rows
from mosta_core.text.weighting import tf_idf

NEAREST = 5
# Each of the sample is compared with all, so a large collection gets a smaller one.
SAMPLE, SMALLEST_SAMPLE, MOST_PAIRS = 800, 200, 4_000_000
# A misfit is clearly lonelier than all but this share of the fitted judgments.
LONELIEST = 0.05
CLEARLY = 0.9


def fits_none(analysis: Analysis, rows: np.ndarray) -> np.ndarray:
    """Those of the added `rows` whose words, phrases and provisions resemble no fitted judgment.

    The fused vectors cannot tell: they keep only what the fit has seen.
    """
    if not len(rows):
        return rows
    features, fitted = analysis.features, analysis.fitted
    views = (features.words, features.phrases, features.nodes)
    vectors = unit_rows(hstack([tf_idf(each.matrix) for each in views if each.terms], format="csr"))
    known = vectors[:fitted].T.tocsr()

    def best(asked: np.ndarray) -> np.ndarray:
        def alike(part: slice) -> np.ndarray:
            return (vectors[asked[part]] @ known).toarray()

        return strongest(alike, (len(asked), fitted), NEAREST + 1, itself=True).scores

    sample = np.clip(MOST_PAIRS // fitted, SMALLEST_SAMPLE, SAMPLE)
    # A fitted judgment's best match is itself.
    usual = best(np.arange(0, fitted, max(1, fitted // sample)))[:, 1:].mean(1)
    return rows[best(rows)[:, :-1].mean(1) <= CLEARLY * np.quantile(usual, LONELIEST)]
