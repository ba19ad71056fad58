"""The paper's text view: the mean of a judgment's Word2Vec vectors."""

from dataclasses import dataclass

import numpy as np

from mosta_core.embedding.neighbours import unit
from mosta_core.fitting.features import Documents
from mosta_core.runtime import optional
from mosta_core.text.counts import Counts
from mosta_core.text.tokens import word_lists

# gensim ignores whatever follows this many words of a sentence.
LONGEST_SENTENCE = 10_000


def _mean(words: Counts, terms: list[str], word_vectors: np.ndarray) -> np.ndarray:
    return unit(words.over(terms) @ word_vectors)


@dataclass(frozen=True, eq=False)
class WordView:
    vectors: np.ndarray
    terms: list[str]
    word_vectors: np.ndarray

    def transform(self, documents: Documents) -> np.ndarray:
        return _mean(documents.features.words, self.terms, self.word_vectors)


@dataclass(frozen=True)
class Word2Vec:
    """CBOW. A small corpus gets more epochs, so that about `words_seen` words are trained on."""

    dimensions: int = 256
    window: int = 10
    sample: float = 1e-4
    words_seen: int = 20_000_000
    most_epochs: int = 30

    def fit(self, documents: Documents, seed: int) -> WordView:
        optional.require("gensim")
        from gensim import models

        words = documents.features.words
        totals = np.asarray(words.matrix.sum(0)).ravel()
        rarest = 5 if totals.sum() > 100_000 else 1
        counts = {words.terms[at]: int(totals[at]) for at in np.flatnonzero(totals >= rarest)}
        texts = [judgment.text for judgment in documents.judgments]
        sentences = [
            text[start : start + LONGEST_SENTENCE]
            for text in word_lists(texts, documents.features.language)
            for start in range(0, len(text), LONGEST_SENTENCE)
        ]
        # One worker, because several make the result differ from run to run.
        model = models.Word2Vec(
            vector_size=self.dimensions,
            window=self.window,
            sample=self.sample,
            min_count=1,
            workers=1,
            seed=seed,
        )
        model.build_vocab_from_freq(counts)
        epochs = int(np.clip(round(self.words_seen / totals.sum()), 1, self.most_epochs))
        model.train(sentences, total_examples=len(sentences), epochs=epochs)
        terms, word_vectors = model.wv.index_to_key, model.wv.vectors
        return WordView(_mean(words, terms, word_vectors), terms, word_vectors)
