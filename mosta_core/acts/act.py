"""An act's articles, paragraphs, points and recitals."""

from dataclasses import dataclass
from typing import NamedTuple

from mosta_core.citations.paths import parent


class Clause(NamedTuple):
    """One line of an article. `levels` are those of its path: ("6", "1", "f")."""

    levels: tuple[str, ...]
    text: str


@dataclass(frozen=True, eq=False)
class Act:
    """As first published. `articles` and `headings` are by the article's number."""

    celex: str
    language: str
    title: str
    recitals: dict[str, str]
    headings: dict[str, str]
    articles: dict[str, list[Clause]]

    def clauses(self, path: str) -> list[Clause]:
        """The lines of a provision such as 32016R0679/6/1; none if the act has no such one."""
        celex, *below = path.split("/")
        levels = tuple(below)
        article = self.articles.get(levels[0], []) if levels and celex == self.celex else []
        return [each for each in article if each.levels[: len(levels)] == levels]

    def lead_in(self, path: str) -> list[Clause]:
        """The words that introduce a point, without which it is no sentence."""
        if not (clauses := self.clauses(path)):
            return []
        levels, article = clauses[0].levels, self.articles[clauses[0].levels[0]]
        above = {each.levels: each for each in article[: article.index(clauses[0])]}
        outer = (above.get(levels[:depth]) for depth in range(1, len(levels)))
        return [each for each in outer if each and not each.text.endswith(".")]

    def words(self, path: str) -> str:
        return "\n".join(each.text for each in self.clauses(path))

    def nearest(self, path: str) -> str:
        """The path itself if the act has it, or else the longest part of it that the act has."""
        while "/" in path and not self.clauses(path):
            path = parent(path)
        return path
