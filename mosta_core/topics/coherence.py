"""Coherence: how often a topic's terms occur in the same documents."""

import numpy as np
from scipy.sparse import csc_matrix

EPSILON = 1e-12


def coherence(top: np.ndarray, holders: csc_matrix) -> tuple[float, float]:
    """Mean UMass and UCI of topics, as gensim defines them, with a document as UCI's window.

    `top` is (topics, n) columns, the best first. `holders` is (documents, terms) counts. Terms
    that none of the documents holds are left out; with no pair of terms left, both are NaN.
    """
    size, scores = holders.shape[0], []
    held = (holders[:, top.ravel()] > 0).T.toarray().reshape(*top.shape, size)
    for terms in held:
        present = terms[terms.any(1)].astype(np.float32)
        if len(present) > 1:
            joint = (present @ present.T).astype(float) / size
            later, earlier = np.tril_indices(len(joint), -1)
            alone = np.log(joint.diagonal())
            umass = np.log(joint[later, earlier] + EPSILON) - alone[earlier]
            scores.append((umass.mean(), (umass - alone[later]).mean()))
    return tuple(np.mean(scores, axis=0).tolist()) if scores else (np.nan, np.nan)
