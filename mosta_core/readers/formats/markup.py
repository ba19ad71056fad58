"""What the HTML, Formex and Word readers share: pieces of text become lines with roles."""

import re
from collections.abc import Iterable

from mosta_core.corpus.lines import MARKER, Line, Role
from mosta_core.readers.entries import Document

_MARKER = re.compile(rf"{MARKER}$|[‘“«„]?[(\[]?(?:\w{{1,2}}|[ivx]+|[\d.]+)[.)]$|[‘“«„]?[-–—•]$")


def tidy(piece: str) -> str:
    """One line, without the spaces that indenting leaves around inline elements."""
    piece = piece.strip().replace("\xa0", " ")
    if "\n" in piece or "  " in piece or "\t" in piece or "\r" in piece:
        piece = " ".join(piece.split()).replace("( ", "(").replace(" )", ")").replace(" ,", ",")
        return piece[:-2] + "." if piece.endswith(" .") else piece
    return piece


def document_of(pieces: Iterable[tuple[Role, str]]) -> Document:
    """A number or a dash that stands alone is joined to the piece after it."""
    lines: list[Line] = []
    waiting, start = False, 0
    for role, piece in pieces:
        if not (text := tidy(piece)):
            continue
        # The "v" below a party called "A." is no item of a list.
        if waiting and role != "paragraph" and not (text.isalpha() and text.islower()):
            lines[-1].text += " " + text
            lines[-1].role = lines[-1].role or role
            waiting = False
        else:
            lines.append(Line(start, text, role))
            waiting = len(text) < 9 and (text.isdigit() or bool(_MARKER.match(text)))
        start += len(text) + 1
    return Document("\n".join([line.text for line in lines]), lines=lines)
