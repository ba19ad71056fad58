"""Pairs of references, and what speaks for their naming the same article."""

from collections.abc import Mapping
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process

from mosta_core.citations.resolve.instruments import OTHER
from mosta_core.linking.contexts import TOPICS, Contexts
from mosta_core.linking.retrieval import jensen_shannon
from mosta_core.linking.spellings import act_words, articles, types

STRING = [f"{name} {side}" for side in "ab" for name in ("capital", "length", "type")] + ["tokens"]
TOPIC = [f"topic {topic}" for topic in range(TOPICS)]
# How often and how near the text cites the act, the article, any instrument without a path (such
# as national law), and such an instrument's article with the same number.
NEARBY = [
    f"{cited} {what}"
    for cited in ("act", "article", "foreign", "foreign number")
    for what in ("count", "before", "after")
]
# The paper's features, with the topics' differences summed up, and what the text itself cites.
SHIPPED = [*STRING, "same number", "names", "words", "topics", "setting"]
SHIPPED += [*NEARBY, "act share", "acts between", "foreign between"]
FAR = 10**7
MOST_TARGETS = 2**20
CANDIDATES = 5
EXAMPLES = 20
BLOCK = 2000


class Nearby(NamedTuple):
    """How often a target is cited around each line, and how many characters before and after."""

    times: np.ndarray
    before: np.ndarray
    after: np.ndarray

    def features(self, cited: str) -> dict[str, np.ndarray]:
        return {
            f"{cited} count": self.times,
            f"{cited} before": self.before,
            f"{cited} after": self.after,
        }


class _Places:
    """Where each text cites each act, or each article.

    A place is one integer that sorts by text, then target, then offset, for binary search.
    """

    def __init__(self, contexts: Contexts, targets: np.ndarray) -> None:
        self.rows, self.starts = contexts.rows.astype(int), contexts.table["start"].to_numpy()
        self.length = int(self.starts.max()) + 1
        known = np.flatnonzero(targets >= 0)
        keys = self._text(known, targets[known]) + self.starts[known]
        keys = np.sort(np.r_[-1, keys, np.iinfo(int).max])
        self.keys = keys[np.r_[True, keys[1:] != keys[:-1]]]

    def _text(self, lines: np.ndarray, targets: np.ndarray) -> np.ndarray:
        return (self.rows[lines] * MOST_TARGETS + targets) * self.length

    def around(self, lines: np.ndarray, targets: np.ndarray, reach: int = FAR) -> Nearby:
        """The citations of each line's target within `reach` characters, but for the line's own."""
        text = self._text(lines, targets)
        here = text + self.starts[lines]
        first = np.searchsorted(self.keys, np.maximum(text, here - reach))
        end = np.searchsorted(self.keys, np.minimum(text + self.length, here + reach))
        own = np.searchsorted(self.keys, here)
        later = np.searchsorted(self.keys, here, "right")
        return Nearby(
            times=(own - first) + (end - later),
            before=np.where(own > first, here - self.keys[own - 1], FAR),
            after=np.where(end > later, self.keys[later] - here, FAR),
        )


class Pairs:
    """A set of pairs is a table of two lines, `a` and `b`, of which the rules resolve `b`.

    Where `hidden` is true, the name of the act is taken out of `a`.
    """

    def __init__(self, contexts: Contexts) -> None:
        self.contexts, table = contexts, contexts.table
        codes, distinct = pd.factorize(table["canonical"].where(table["kind"] == "provision"))
        # The last stands for no path, whose code is -1.
        paths = pd.Series([*distinct, None], dtype="str")
        self.act = pd.factorize(paths.str.replace("/.*", "", regex=True))[0][codes]
        article_of_path, self.paths = pd.factorize(articles(paths))
        self.article = article_of_path[codes]
        self.number = pd.factorize(table["number"])[0]
        # A list stands for its first article, the only one that its spelling is read for.
        first = ~table.duplicated(["row", "start"]) & (table["kind"] == "provision")
        self.numbered = (first & (table["number"] != "")).to_numpy()
        self.resolved = np.flatnonzero(self.numbered & (self.article >= 0))
        self._acts, self._articles = _Places(contexts, self.act), _Places(contexts, self.article)
        self.foreign = (table["rule"] == OTHER[1]).to_numpy()
        self._foreign = _Places(contexts, np.where(self.foreign, 0, -1))
        self._foreign_numbers = _Places(contexts, np.where(self.foreign, self.number, -1))
        self._any = _Places(contexts, np.minimum(self.act, 0))

    def same(self, pairs: pd.DataFrame) -> np.ndarray:
        return self.article[pairs["a"]] == self.article[pairs["b"]]

    def balanced(self, lines: np.ndarray, size: int, seed: int) -> pd.DataFrame:
        """Random pairs of resolved `lines` in different texts. Half name the same article."""
        random, rows = np.random.default_rng(seed), self.contexts.rows
        lines = lines[np.argsort(self.article[lines], kind="stable")]
        a = random.choice(lines, 3 * size)
        low, high = np.searchsorted(self.article[lines], [self.article[a], self.article[a] + 1])
        halves = []
        for b, same in ((lines[random.integers(low, high)], True), (random.permutation(a), False)):
            wanted = (rows[a] != rows[b]) & ((self.article[a] == self.article[b]) == same)
            halves.append(pd.DataFrame({"a": a, "b": b})[wanted].drop_duplicates())
        half = min(size // 2, *map(len, halves))
        return pd.concat([each[:half] for each in halves], ignore_index=True).assign(hidden=False)

    @cached_property
    def _examples(self) -> Mapping[Any, pd.Index]:
        """By number, some resolved lines of each article."""
        known = pd.DataFrame({"number": self.number, "article": self.article}).iloc[self.resolved]
        known = known.sample(frac=1, random_state=0).groupby(["number", "article"]).head(EXAMPLES)
        return known.sort_values("article", kind="stable").groupby("number").groups

    def candidates(self, lines: np.ndarray, hidden: bool) -> pd.DataFrame:
        """For each line, the likeliest articles that the rules found under its number.

        Each article is stood for by its reference with the most similar words around it.
        """
        found = [np.empty((0, 2), int)]
        for number, own in pd.Series(lines).groupby(self.number[lines]):
            if number not in self._examples:
                continue
            for block in np.split(own.to_numpy(), range(BLOCK, len(own), BLOCK)):
                found.append(self._likeliest(block, self._examples[number].to_numpy()))
        return pd.DataFrame(np.vstack(found), columns=["a", "b"]).assign(hidden=hidden)

    def _likeliest(self, a: np.ndarray, examples: np.ndarray) -> np.ndarray:
        weights = self.contexts.weights
        alike = (weights(a) @ weights(examples).T).toarray()
        # The text's own references are a last resort: `_cited` tells of those.
        alike[self.contexts.rows[a, None] == self.contexts.rows[examples]] = -0.01
        alike[a[:, None] == examples] = -np.inf
        # The examples are sorted by article, and each article is stood for by its best.
        firsts = np.flatnonzero(np.diff(self.article[examples], prepend=-1))
        spans = pairwise([*firsts, len(examples)])
        best = np.column_stack([first + alike[:, first:end].argmax(1) for first, end in spans])
        b, merit = examples[best], np.take_along_axis(alike, best, 1)
        merit += self._acts.around(a[:, None], self.act[b]).times > 0
        merit += self._articles.around(a[:, None], self.article[b]).times > 0
        b = np.take_along_axis(b, np.argsort(-merit, axis=1)[:, :CANDIDATES], 1)
        pairs = np.column_stack([np.repeat(a, b.shape[1]), b.ravel()])
        return pairs[pairs[:, 0] != pairs[:, 1]]

    def _spelt(self, a: np.ndarray, b: np.ndarray, hidden: np.ndarray) -> dict[str, Any]:
        spelling, pin = self.contexts.table["spelling"], self.contexts.table["pin"]
        texts_a = np.where(hidden, pin.iloc[a], spelling.iloc[a]).tolist()
        texts_b = spelling.iloc[b].tolist()
        columns: dict[str, Any] = {"same number": self.number[a] == self.number[b]}
        for side, texts in (("a", texts_a), ("b", texts_b)):
            columns[f"capital {side}"] = [text[:1].isupper() for text in texts]
            columns[f"length {side}"] = [len(text) for text in texts]
            columns[f"type {side}"] = types(pd.Series(texts, dtype="str"))
        alike = partial(process.cpdist, scorer=fuzz.token_set_ratio, processor=default_process)
        names_a, names_b = list(map(act_words, texts_a)), list(map(act_words, texts_b))
        unnamed = [not name for name in names_a]
        columns["tokens"] = alike(texts_a, texts_b)
        columns["names"] = np.where(unnamed, -1, alike(names_a, names_b))
        return columns

    def _around(self, a: np.ndarray, b: np.ndarray) -> dict[str, Any]:
        contexts = self.contexts
        vectors, settings, rows = contexts.vectors, contexts.settings, contexts.rows
        return dict(zip(TOPIC, np.abs(vectors[a] - vectors[b]).T, strict=True)) | {
            "words": np.ravel(contexts.weights(a).multiply(contexts.weights(b)).sum(1)),
            "topics": jensen_shannon(vectors[a], vectors[b]),
            "setting": jensen_shannon(settings[rows[a]], settings[rows[b]]),
        }

    def _cited(self, a: np.ndarray, b: np.ndarray, reach: int) -> dict[str, Any]:
        act = self._acts.around(a, self.act[b], reach)
        article = self._articles.around(a, self.article[b], reach)
        foreign = self._foreign.around(a, np.zeros_like(a), reach)
        foreign_number = self._foreign_numbers.around(a, self.number[a], reach)
        any_act = self._any.around(a, np.zeros_like(a), reach)
        return {
            **act.features("act"),
            **article.features("article"),
            **foreign.features("foreign"),
            **foreign_number.features("foreign number"),
            "act share": act.times / np.maximum(any_act.times, 1),
            "acts between": act.before > any_act.before,
            "foreign between": act.before > foreign.before,
        }

    def features(self, pairs: pd.DataFrame, reach: int = FAR) -> pd.DataFrame:
        """Of the other citations in the text of `a`, only those within `reach` characters count."""
        a, b, hidden = (pairs[name].to_numpy() for name in ("a", "b", "hidden"))
        columns = self._spelt(a, b, hidden) | self._around(a, b) | self._cited(a, b, reach)
        return pd.DataFrame(columns).astype(np.float32)
