"""The text of an act, which goes with a collection and is never clustered."""

from typing import NamedTuple


class ActText(NamedTuple):
    """As first published, from its title on, with a line for each paragraph and point."""

    celex: str
    language: str
    text: str
