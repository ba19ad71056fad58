"""Documents drawn from known topics."""

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.text.counts import Counts

OWN = 40


def planted(topics=5, documents=200, seed=0):
    """Counts and each document's main topic. Term `j` is topic `j // OWN`'s own."""
    random = np.random.default_rng(seed)
    words = np.kron(np.eye(topics), random.dirichlet(np.full(OWN, 5)))
    main = np.arange(documents) % topics
    mix = 0.9 * np.eye(topics)[main] + 0.1 * random.dirichlet(np.ones(topics), documents)
    matrix = csr_matrix(random.multinomial(60, mix @ words).astype(np.float32))
    return Counts(matrix, [f"term{column}" for column in range(topics * OWN)]), main
