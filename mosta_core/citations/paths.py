"""Paths of provisions: `31993L0013/3/1` is Article 3(1) of Directive 93/13."""

import datetime
import re

from mosta_core.citations.treaties import renumbered

CASE = re.compile(r"([CTF])-([0-9]{1,4})/([0-9]{2})")
DETAIL = "#"
GERMAN = "DE:"


def prefixes(path: str) -> list[str]:
    """The act, the article and each further level, down to the path itself."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def act_of(path: str) -> str:
    return path.partition("/")[0]


def is_case(path: str) -> bool:
    """Whether this is the number of a case before one of the Union's courts."""
    return bool(CASE.fullmatch(path))


def canonical(path: str, date: datetime.date | None = None) -> str:
    """One path for an article under all its numbers: `EEC/85` and `EC/81` give `TFEU/101`.

    A number that meant two things is only mapped if the `date` of the citing text is given.
    """
    return renumbered(path, date.year if date else None)


def with_detail(path: str, detail: str) -> list[str]:
    """The nodes that show a citation in a tree: its prefixes, and a last one for its detail.

    That node, as `32016R0679/#recital 146`, works with `parent`, `path_name` and `short_name`.
    """
    return prefixes(f"{path}/{DETAIL}{detail}" if detail else path)
