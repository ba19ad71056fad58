"""The parts of a judgment, as spans of its text."""

from typing import Literal, NamedTuple


class Block(NamedTuple):
    """Blocks never overlap. A paragraph's span leaves out its own number.

    `operative` is one point of the operative part. `number` is empty where there is none.
    """

    kind: Literal["keywords", "heading", "paragraph", "operative"]
    start: int
    end: int
    number: str = ""
