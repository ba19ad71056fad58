"""A document without the menus that were pasted above it, and cut into its judgments."""

import re
from dataclasses import replace

from mosta_core.corpus import identifiers
from mosta_core.corpus.lines import Line, split_lines
from mosta_core.corpus.operative import find_ruling
from mosta_core.readers import titles
from mosta_core.readers.entries import Document
from mosta_core.readers.head import read_head

_COURTS_HEADING = re.compile(
    r"\n[ \t]*(?:(?:JUDGMENT|ORDER) OF THE (?:GENERAL |VICE-)?(?:COURT|PRESIDENT|CIVIL)"
    r"|(?:OPINION|VIEW) OF (?:M\w+ )?ADVOCATE|(?:ARRÊT|ORDONNANCE) D[EU] |CONCLUSION\w DEL*'?"
    r"|(?:SENTENZA|ORDINANZA|SENTENCIA|AUTO) DEL|(?:URTEIL|BESCHLUSS|SCHLUSSANTRÄGE) DE"
    r"|ARREST VAN HET|ACÓRDÃO DO|WYROK (?:TRYBUNAŁU|SĄDU))"
)
_OWN_ECLI = re.compile(r"(?:^|: *)(ECLI:EU:[CTF]:\d{4}:\d+)[ \t]*$", re.MULTILINE)
_MAY_OPEN = re.compile(r"\n[ \t]*((?:[A-ZÀ-Þ]{3}|Judgment of the|Order of the)[^\n]{10})")
_MENU_START = re.compile(r"^[ \t]*InfoCuria\b", re.MULTILINE)
# A site's menus end within this many characters, and none of their lines is longer than that.
MENUS, MENU_LINE = 6000, 120


def without_menus(document: Document) -> Document:
    """InfoCuria and EUR-Lex show the ECLI among their menus, above the Court's heading."""
    text = document.text
    heading = _COURTS_HEADING.search("\n" + text[:MENUS])
    above = text[: heading.start()] if heading else ""
    ecli = _OWN_ECLI.search(above)
    if not ecli and not _MENU_START.search(above):
        return document
    cut = _part(document, len(above), len(text))
    cut.fields["ecli"] = cut.fields.get("ecli") or (ecli[1] if ecli else "")
    if max(map(len, above.split("\n"))) > MENU_LINE:
        cut.warning = cut.warning or "what stands above its heading was left out as a site's menus"
    return cut


def judgments_in(document: Document) -> list[Document]:
    """Another decision begins at a heading with its own case number, below an operative part."""
    text, starts = document.text, [0]
    for line in _MAY_OPEN.finditer(text, MENUS // 10):
        if titles.DECISION.match(line[1]) and _opens_another(text, starts[-1], line.start(1)):
            starts.append(line.start(1))
    if len(starts) == 1:
        return [document]
    starts[1:] = [_with_menus(text, start) for start in starts[1:]]
    parts = [_part(document, *span) for span in zip(starts, [*starts[1:], len(text)], strict=True)]
    # What the file says of itself is said of its first judgment at most.
    return [without_menus(replace(part, fields={}, subjects=())) for part in parts]


def _opens_another(text: str, earlier: int, start: int) -> bool:
    kind, own = read_head(text[start : start + 3 * MENUS], "en")
    if not kind or not own.get("case_numbers"):
        return False
    before = text[earlier:start]
    other = read_head(before, "en").fields
    is_same = all(own.get(name) == other.get(name) for name in ("case_numbers", "date"))
    return not is_same and find_ruling(split_lines(before)) is not None


def _with_menus(text: str, heading: int) -> int:
    """Where a judgment's own menus, or else its ECLI, begin."""
    if menus := list(_MENU_START.finditer(text, max(0, heading - MENUS // 10), heading)):
        return menus[-1].start()
    line = text.rfind("\n", 0, len(text[:heading].rstrip())) + 1
    is_ecli = identifiers.find_ecli(text[line:heading]) and _OWN_ECLI.match(text[line:heading])
    return line if is_ecli else heading


def _part(document: Document, start: int, end: int) -> Document:
    """Its lines from `start` to `end`, and the footnotes that they call."""
    if document.lines is None:
        return replace(document, text=document.text[start:end].strip("\n"))
    body = [line for line in document.lines if line.role != "footnote"]
    kept = [line for line in body if start <= line.start < end]
    notes = document.lines[len(body) :]
    # Notes are in the order of their calls; any without one go with the last part.
    first = sum(len(line.calls) for line in body if line.start < start)
    last = first + sum(len(line.calls) for line in kept) if end < len(document.text) else None
    lines, at = [], 0
    for line in kept + notes[first:last]:
        calls = tuple((offset - line.start + at, number) for offset, number in line.calls)
        lines.append(Line(at, line.text, line.role, calls))
        at += len(line.text) + 1
    return replace(document, text="\n".join(line.text for line in lines), lines=lines)
