"""Terms joined by AND, OR, NOT and /p."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from mosta_core.analysis.model import Analysis
from mosta_core.search.paragraphs import passage_table
from mosta_core.search.terms import Either, Near, Term, Wording


@dataclass(frozen=True)
class Group:
    """NOT has one part. The parts of /p must stand in one passage."""

    operator: Literal["AND", "OR", "NOT", "/p"]
    parts: tuple["Node", ...]

    @property
    def label(self) -> str:
        labels = [
            f"({part.label})" if isinstance(part, Group) and part.operator != "NOT" else part.label
            for part in self.parts
        ]
        return f"NOT {labels[0]}" if self.operator == "NOT" else f" {self.operator} ".join(labels)


Node = Term | Group
# Gives a mask of the judgments that hold a term by being what it names.
Named = Callable[[Term], np.ndarray]


def walk(nodes: Sequence[Node], excluded: bool = True) -> Iterator[Node]:
    """These nodes and all below them; those under a NOT only with `excluded`."""
    for node in nodes:
        yield node
        if isinstance(node, Group) and (excluded or node.operator != "NOT"):
            yield from walk(node.parts, excluded)


def terms_of(nodes: Sequence[Node], excluded: bool = False) -> list[Term]:
    return list(
        dict.fromkeys(each for each in walk(nodes, excluded) if not isinstance(each, Group))
    )


def with_terms(node: Node, change: Callable[[Term], Term]) -> Node:
    if isinstance(node, Group):
        return Group(node.operator, tuple(with_terms(part, change) for part in node.parts))
    return change(node)


def needs_index(analysis: Analysis, nodes: Sequence[Node]) -> bool:
    return any(isinstance(each, Wording) and each.needs_index(analysis) for each in walk(nodes))


def needs_passages(nodes: Sequence[Node]) -> bool:
    return any(isinstance(each, Group) and each.operator == "/p" for each in walk(nodes))


class Matcher:
    """Evaluates nodes in every judgment, or in every passage. Each term is counted once."""

    def __init__(self, analysis: Analysis, by_passage: bool) -> None:
        self.analysis, self.by_passage = analysis, by_passage
        self.counts = cache(self._count)

    def _count(self, term: Term) -> np.ndarray:
        count = term.in_passages if self.by_passage else term.in_judgments
        return count(self.analysis).astype(np.float32)

    def unmatched(self, nodes: Sequence[Node], named: Named | None = None) -> list[Term]:
        """The terms that are nowhere in the collection, those on either side of a distance too."""
        found: list[Term] = []
        for term in terms_of(nodes, excluded=True):
            if isinstance(term, Near | Either):
                sides = term.parts if isinstance(term, Either) else (term.left, term.right)
                found += self.unmatched(sides)
            elif not self.holds(term, named).any():
                found.append(term)
        return found

    def holds(self, node: Node, named: Named | None = None) -> np.ndarray:
        if not isinstance(node, Group):
            found = self.counts(node) > 0
            return found | named(node) if named else found
        if node.operator == "/p" and not self.by_passage:
            rows = passage_table(self.analysis)["row"][Matcher(self.analysis, True).holds(node)]
            return np.bincount(rows, minlength=len(self.analysis.corpus)) > 0
        parts = [self.holds(part, named) for part in node.parts]
        if node.operator == "NOT":
            return ~parts[0]
        return np.any(parts, axis=0) if node.operator == "OR" else np.all(parts, axis=0)
