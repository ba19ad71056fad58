"""What finding hands to resolving: references as they are written."""

from dataclasses import dataclass
from typing import Literal

from mosta_core.citations.find.pins import WHOLE, Pin

# How an instrument is referred to: by number ("Directive 93/13"), by a number that might also be a
# national one ("Decision No 5/2010"), by the abbreviation of a German statute, by name, as "that
# directive", "the directive", "this Directive" or "thereof", as something that the engine cannot
# identify, or not at all.
Form = Literal[
    "number", "doubtful", "statute", "name", "that", "the", "this", "thereof", "other", "bare"
]


@dataclass(slots=True)
class Mention:
    """An instrument, or provisions with whatever is said of their instrument.

    `key` is the root for a number and the lexicon's key for a name. `kind` is the word used:
    "directive", "treaty". An act's title, if it is given, runs up to `title_end`.
    """

    start: int
    end: int
    form: Form
    kind: str = ""
    key: str = ""
    pins: tuple[Pin, ...] = WHOLE
    title_end: int = 0
    # The mention in whose title this one stands.
    inside: "Mention | None" = None
    # Whether it only says which version of another act is meant: "as amended by …".
    amending: bool = False
