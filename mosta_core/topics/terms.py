"""The terms that topics are made of."""

from collections.abc import Sequence
from functools import partial
from statistics import mode

import numpy as np

from mosta_core.corpus.judgment import Judgment
from mosta_core.runtime import progress
from mosta_core.runtime.parallel import map_batches
from mosta_core.text.counts import Counts
from mosta_core.topics.expressions import Stage, count_terms, find_expressions

# Expressions are learnt from about this many characters, drawn from the whole corpus.
SAMPLE = 12_000_000
MOST_TERMS = 10_000
COMMONEST = 0.5


def _count_batch(judgments: Sequence[Judgment], language: str, stages: list[Stage]) -> Counts:
    return count_terms([judgment.text for judgment in judgments], language, stages)


def read_terms(judgments: Sequence[Judgment], listed: Sequence[str] = ()) -> Counts:
    """Count lemmas and multiword expressions, among them the `listed` ones."""
    progress.report("Finding expressions")
    sample, size = [], 0
    for row in np.random.default_rng(0).permutation(len(judgments)).tolist():
        sample.append(judgments[row])
        if (size := size + len(sample[-1].text)) > SAMPLE:
            break
    language = mode(judgment.language for judgment in sample)
    stages = find_expressions([judgment.text for judgment in sample], language, listed)
    count = partial(_count_batch, language=language, stages=stages)
    return Counts.stack(map_batches(count, judgments, "Counting terms"))


def informative(counts: Counts) -> Counts:
    """The MOST_TERMS commonest of the terms that are neither rare nor in most documents."""
    size, held = counts.matrix.shape[0], counts.frequencies
    wanted = (held >= np.clip(size // 80, 2, 5)) & (held <= max(2, COMMONEST * size))
    wanted[np.argsort(-held * wanted, kind="stable")[MOST_TERMS:]] = False
    return counts.keep(wanted)
