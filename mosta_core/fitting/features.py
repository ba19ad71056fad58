"""What is read once from each judgment, and serves every method and page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.citations.names import ACT
from mosta_core.citations.substance import substantive
from mosta_core.citations.table import citation_table
from mosta_core.citations.trees import tree_nodes
from mosta_core.corpus.identity import digest
from mosta_core.corpus.judgment import Judgment
from mosta_core.runtime.parallel import stop_workers, stream
from mosta_core.text.boilerplate import names_a_source
from mosta_core.text.counts import Counts
from mosta_core.text.phrases import key_phrases
from mosta_core.text.stems import stems
from mosta_core.text.stop_words import stop_words
from mosta_core.text.tokens import count_forms, lemmatise


@dataclass(frozen=True, eq=False)
class Features:
    """One row a judgment, in `language` or not as `native` says.

    `phrases` are its keywords, `nodes` its citation tree. `digests` are equal where texts are.
    """

    language: str
    words: Counts
    phrases: Counts
    nodes: Counts
    digests: np.ndarray
    native: np.ndarray

    @classmethod
    def stack(cls, parts: Sequence["Features"]) -> "Features":
        return cls(
            parts[0].language,
            Counts.stack([part.words for part in parts]),
            Counts.stack([part.phrases for part in parts]),
            Counts.stack([part.nodes for part in parts]),
            np.concatenate([part.digests for part in parts]),
            np.concatenate([part.native for part in parts]),
        )

    def take(self, rows: np.ndarray | slice) -> "Features":
        counts = (self.words.take(rows), self.phrases.take(rows), self.nodes.take(rows))
        return Features(self.language, *counts, self.digests[rows], self.native[rows])

    def pruned(self) -> "Features":
        """Without the terms that none of these judgments holds."""
        counts = (
            each.keep(each.frequencies > 0) for each in (self.words, self.phrases, self.nodes)
        )
        words, phrases, nodes = counts
        return replace(self, words=words, phrases=phrases, nodes=nodes)

    @cached_property
    def provisions(self) -> Counts:
        """The nodes that say something about a judgment's subject."""
        return substantive(self.nodes)

    @cached_property
    def eras(self) -> np.ndarray:
        """The mean year of the acts that each judgment cites, or 0."""
        years = np.array(
            [int(act[1]) if (act := ACT.fullmatch(n)) else 0 for n in self.nodes.terms]
        )
        return (self.nodes.matrix @ years) / np.maximum(self.nodes.matrix @ (years > 0), 1)

    @cached_property
    def keyword_stems(self) -> Counts:
        """Of the key phrases that say what a judgment is about, and not where the law stands."""
        return self.phrases.expand(lambda each: () if names_a_source(each) else sorted(stems(each)))


class Documents(NamedTuple):
    """What a view is fitted on. Known subjects are not part of it."""

    judgments: Sequence[Judgment]
    features: Features


def _read_batch(language: str, judgments: Sequence[Judgment]) -> tuple[Features, pd.DataFrame]:
    texts = [judgment.text for judgment in judgments]
    citations = citation_table(judgments)
    phrases = [key_phrases(each, stop_words(each.language)) for each in judgments]
    digests = b"".join(map(digest, texts))
    return Features(
        language=language,
        words=count_forms(map(str.encode, texts)),
        phrases=Counts.of_weights(phrases),
        nodes=tree_nodes(citations, len(judgments)),
        digests=np.frombuffer(digests, np.uint64),
        native=np.array([judgment.language == language for judgment in judgments]),
    ), citations


def stack_citations(parts: Sequence[tuple[Features, pd.DataFrame]]) -> pd.DataFrame:
    """Join citation tables, each with the features of its judgments, and renumber their rows."""
    first, tables = 0, []
    for features, table in parts:
        tables.append(table.assign(row=table["row"] + first))
        first += len(features.digests)
    return pd.concat(tables, ignore_index=True)


def extract(
    judgments: Sequence[Judgment], language: str, meanwhile: Callable[[], object] = lambda: None
) -> tuple[Features, pd.DataFrame]:
    """Features and the citation table. Words are lemmatised in the collection's `language`."""
    stage = "Reading words and citations"
    read = stream(partial(_read_batch, language), judgments.__getitem__, len(judgments), stage)
    meanwhile()
    # One process holds the dictionary, and lemmatises each batch while the workers read on.
    parts = [(replace(each, words=lemmatise(each.words, language)), cited) for each, cited in read]
    stop_workers()
    return Features.stack([features for features, _ in parts]), stack_citations(parts)


def warm_up() -> None:
    """Compile the patterns of the likeliest language."""
    _read_batch("en", [Judgment("", "Article 1 of Directive 93/13 (Case C-1/10, paragraph 1)")])
