"""One reference found in a text."""

from typing import Literal, NamedTuple


class Citation(NamedTuple):
    """`path` is None if the reference could not be resolved; `rule` then says why.

    A list or range gives one citation for each path. `paragraphs` are those cited of a case.
    """

    start: int
    end: int
    kind: Literal["provision", "case"]
    path: str | None
    rule: str
    detail: str = ""
    incidental: bool = False
    ecli: str = ""
    paragraphs: tuple[int, ...] = ()
