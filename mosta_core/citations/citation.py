"""One reference found in a text."""

from typing import Literal, NamedTuple

UNEXPANDED = "range not expanded"


class Citation(NamedTuple):
    """`path` is None if the reference could not be resolved; `rule` then says why.

    A list or range gives one citation for each path. The fields from `ecli` on are a case's. They
    hold what the text claims, which may be wrong, and are empty where it claims nothing.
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
    name: str = ""
    date: str = ""  # "2014-05-13"
    document: str = ""  # "judgment", "order" or "opinion"
    number: str = ""  # with its suffixes: "T-201/04 P", "26/62"
    # For "ibid" or a short name, the start of the full citation, whose `detail` and `ecli` it has.
    antecedent: int = -1
