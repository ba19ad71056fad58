"""The parts of a judgment, as spans of its text."""

from typing import Literal, NamedTuple, get_args

Kind = Literal["keywords", "heading", "paragraph", "operative"]
KINDS = get_args(Kind)


class Block(NamedTuple):
    """Blocks never overlap. A paragraph's span leaves out its own number.

    `operative` is one point of the operative part. `number` is empty where there is none.
    """

    kind: Kind
    start: int
    end: int
    number: str = ""
