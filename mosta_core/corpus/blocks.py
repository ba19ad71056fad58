"""The parts of a judgment, as spans of its text."""

from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

Span = tuple[int, int]
Kind = Literal["keywords", "heading", "paragraph", "operative", "footnote", "call"]
KINDS = get_args(Kind)


class Block(NamedTuple):
    """Blocks never overlap. A paragraph's span leaves out its own number.

    `operative` is one point of the operative part. `number` is empty where there is none.
    A `call` is the empty span where a footnote's mark stood. It is in a judgment's `markup` alone.
    """

    kind: Kind
    start: int
    end: int
    number: str = ""


class Footnote(NamedTuple):
    """`call` is the offset in the body where its mark stood, if it has one."""

    block: Block
    call: int | None


def positions(rows: ArrayLike, offsets: ArrayLike) -> np.ndarray:
    """One number for each place in a corpus. They sort by judgment, then by place in its text."""
    return (np.asarray(rows, np.int64) << 32) + np.asarray(offsets, np.int64)
