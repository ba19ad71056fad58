"""What the HTML, Formex and Word readers share: pieces of text become lines with roles."""

import re
from collections.abc import Iterable

from mosta_core.corpus.entries import Document
from mosta_core.corpus.lines import MARKER, Role, join_lines

_MARKER = re.compile(rf"{MARKER}$|[‘“«„]?[(\[]?(?:\w{{1,4}}|[\d.]+)[.)]$|[‘“«„]?[-–—•]$")


def tidy(piece: str) -> str:
    """One line, without the spaces that indenting leaves around inline elements."""
    piece = piece.strip().replace("\xa0", " ")
    if "\n" in piece or "  " in piece or "\t" in piece or "\r" in piece:
        piece = " ".join(piece.split()).replace("( ", "(").replace(" )", ")").replace(" ,", ",")
        return piece[:-2] + "." if piece.endswith(" .") else piece
    return piece


def document_of(pieces: Iterable[tuple[Role, str]]) -> Document:
    """A number or a dash that stands alone is joined to the piece after it."""
    parts: list[tuple[Role, str]] = []
    waiting = False
    for role, piece in pieces:
        if not (text := tidy(piece)):
            continue
        # The "v" below a party called "A." is no item of a list.
        if waiting and role != "paragraph" and not (text.isalpha() and text.islower()):
            parts[-1] = (parts[-1][0] or role, f"{parts[-1][1]} {text}")
            waiting = False
        else:
            parts.append((role, text))
            waiting = len(text) < 9 and bool(_MARKER.match(text)) and not text[:3].isalpha()
    text, lines = join_lines(parts)
    return Document(text, lines=lines)
