"""What the readers of documents share: pieces of text become lines with roles."""

import re
from collections.abc import Iterable, Sequence

from mosta_core.corpus.lines import MARKER, Line, Role
from mosta_core.readers.entries import Document
from mosta_core.readers.formats import footnotes

_MARKER = re.compile(rf"{MARKER}$|[‘“«„]?[(\[]?(?:\w{{1,2}}|[ivx]+|[\d.]+)[.)]$|[‘“«„]?[-–—•]$")


def tidy(piece: str) -> str:
    """One line, without the spaces that indenting leaves around inline elements."""
    piece = piece.strip().replace("\xa0", " ")
    if "\n" in piece or "  " in piece or "\t" in piece or "\r" in piece:
        piece = " ".join(piece.split()).replace("( ", "(").replace(" )", ")").replace(" ,", ",")
        return piece[:-2] + "." if piece.endswith(" .") else piece
    return piece


def document_of(
    pieces: Iterable[tuple[Role, str]], notes: Sequence[footnotes.Note] = ()
) -> Document:
    """A number or a dash that stands alone is joined to the piece after it.

    The pieces call their `notes` with `footnotes.call`.
    """
    if not notes:
        pieces, notes = footnotes.typed(list(pieces))
    lines: list[Line] = []
    waiting, start = False, 0
    for role, piece in pieces:
        text, calls = footnotes.take_calls(tidy(piece), start) if notes else (tidy(piece), ())
        if not text:
            if calls and lines:
                lines[-1].calls += tuple((lines[-1].end, number) for _, number in calls)
            continue
        # The "v" below a party called "A." is no item of a list.
        if waiting and role != "paragraph" and not (text.isalpha() and text.islower()):
            lines[-1].text += " " + text
            lines[-1].role = lines[-1].role or role
            lines[-1].calls += calls
            waiting = False
        else:
            lines.append(Line(start, text, role, calls))
            waiting = len(text) < 9 and (text.isdigit() or bool(_MARKER.match(text)))
        start += len(text) + 1
    for note in notes:
        lines.append(Line(start, tidy(f"{footnotes.raised(note.number)} {note.text}"), "footnote"))
        start = lines[-1].end + 1
    return Document("\n".join([line.text for line in lines]), lines=lines)
