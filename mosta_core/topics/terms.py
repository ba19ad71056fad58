"""The terms that topics are made of."""

from collections.abc import Sequence
from functools import partial
from statistics import mode
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from mosta_core.corpus.judgment import Judgment
from mosta_core.runtime import progress
from mosta_core.runtime.parallel import map_batches
from mosta_core.text.counts import Counts, Packed
from mosta_core.topics.expressions import Stage, count_terms, find_expressions, listed_term

# Expressions are learnt from about this many characters, drawn from the whole corpus.
SAMPLE = 12_000_000
MOST_TERMS = 10_000
COMMONEST = 0.5
# A term is a name if it has capitals this often.
NAME = 0.9
# A name is a subject too ("VAT", "Schengen") if the keywords of this many judgments hold it,
# and of more than have it among their parties.
FEWEST_KEYWORDS = 3


class _Counted(NamedTuple):
    """The terms of some judgments' texts, of their keywords, and of their parties' names."""

    texts: Packed
    capitalised: Packed
    keywords: Packed
    parties: Packed


def _count_batch(judgments: Sequence[Judgment], language: str, stages: list[Stage]) -> _Counted:
    count = partial(count_terms, language=language, stages=stages)
    counts, capitalised = count([judgment.text for judgment in judgments])
    texts = counts.packed()
    return _Counted(
        texts=texts,
        capitalised=Packed(csr_matrix(capitalised), texts.terms),
        keywords=count([" ".join(judgment.keywords) for judgment in judgments]).counts.packed(),
        parties=count([judgment.parties for judgment in judgments]).counts.packed(),
    )


def _sample(judgments: Sequence[Judgment]) -> list[Judgment]:
    sample, size = [], 0
    for row in np.random.default_rng(0).permutation(len(judgments)).tolist():
        sample.append(judgments[row])
        size += len(sample[-1].text)
        if size > SAMPLE:
            break
    return sample


def _are_names(counts: Counts, parts: Sequence[_Counted]) -> np.ndarray:
    """Which terms name a party, a place or an authority rather than a subject."""
    capitals = Counts.stack([part.capitalised for part in parts]).matrix.sum(0).A1
    proper = capitals >= NAME * counts.matrix.sum(0).A1
    as_keyword = Counts.stack([part.keywords for part in parts]).over(counts.index).getnnz(0)
    as_party = Counts.stack([part.parties for part in parts]).over(counts.index).getnnz(0)
    return proper & ((as_keyword < FEWEST_KEYWORDS) | (as_keyword <= as_party))


def read_terms(
    judgments: Sequence[Judgment], listed: Sequence[str] = (), keep_names: bool = False
) -> Counts:
    """Count lemmas and multiword expressions, among them the `listed` ones."""
    progress.report("Finding expressions")
    sample = _sample(judgments)
    language = mode(judgment.language for judgment in sample)
    stages = find_expressions([judgment.text for judgment in sample], language, listed)
    count = partial(_count_batch, language=language, stages=stages)
    parts = map_batches(count, judgments, "Counting terms")
    counts = Counts.stack([part.texts for part in parts])
    # In German every noun has a capital.
    if keep_names or language == "de":
        return counts
    names = _are_names(counts, parts)
    return counts.keep(~names | counts.index.isin([listed_term(each) for each in listed]))


def are_informative(counts: Counts) -> np.ndarray:
    """The MOST_TERMS commonest of the terms that are neither rare nor in most documents."""
    size, held = counts.matrix.shape[0], counts.frequencies
    wanted = (held >= np.clip(size // 80, 2, 5)) & (held <= max(2, COMMONEST * size))
    wanted[np.argsort(-held * wanted, kind="stable")[MOST_TERMS:]] = False
    return wanted


def informative(counts: Counts) -> Counts:
    return counts.keep(are_informative(counts))
