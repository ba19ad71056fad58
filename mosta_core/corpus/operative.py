"""The operative part of a judgment, point by point."""

import re

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.lines import Line

_FORMULA = re.compile(
    r"(?:On th[eo]se grounds|For th[eo]se reasons|Par ces motifs|Per questi motivi"
    r"|Aus diesen Gründen|En virtud de todo lo expuesto|Pelos fundamentos expostos"
    r"|På grundlag af disse præmisser|Mot denna bakgrund beslutar|Näillä perusteilla"
    r"|Z (?:těchto důvodů|týchto dôvodov|powyższych względów)|Iz teh razlogov"
    r"|Slijedom navedenog|Ar šādu pamatojumu|Remdamasis šiais motyvais|Esitatud põhjendustest"
    r"|A fenti indokok alapján|Pentru aceste motive|Għal dawn il-motivi|Ar na forais sin"
    r"|По изложените съображения|Για τους λόγους αυτούς|Het (?:Hof|Gerecht) .{0,30} verklaart)"
    r"(?:.{0,90}(?::|hereby|rules)|[ ,]*|[ ,]*the court.{0,30})$",
    re.IGNORECASE | re.DOTALL,
)
_SECTION = ("Operative part", "Dispositif", "Dispositivo")
_INTRODUCED = re.compile(r"(?i)(?::|hereby(?: rules)?)$")
_CLOSING = re.compile(
    r"\[\w+\]$|(?:Signatures|Firme|Top)$|\(?\s*\*|\([\d\s]*\)\s+L[ai]ngu|\($"
    r"|Delivered in open court"
    r"|Ainsi prononcé|Così deciso|(?:\w+ ){0,2}Lu\w{2,4}b[uo]{1,2}r\w+,? .{0,30}\d{4}\.?$"
)
_POINT = re.compile(r"(\d{1,2}) ?[.)]\)?\s+|\((\d{1,2})\)\s+|\. ")


def find_ruling(lines: list[Line]) -> int | None:
    """The line that opens the operative part: the last, as an appeal may quote an earlier one."""
    for index in reversed(range(len(lines))):
        line = lines[index]
        if line.role == "paragraph":
            break
        if line.role == "ruling" or _FORMULA.match(line.text) or line.text in _SECTION:
            return index
    return None


def _body(lines: list[Line]) -> list[Line]:
    """What stands between "hereby rules:" and the signatures."""
    opening = next(
        (
            index
            for index, line in enumerate(lines[:6])
            if _INTRODUCED.search(line.text[-20:]) or _POINT.match(line.text)
        ),
        0,
    )
    rest = lines[opening + (not _POINT.match(lines[opening].text)) :]
    ends = (i for i, line in enumerate(rest) if line.role == "end" or _CLOSING.match(line.text))
    body = rest[: next(ends, None)]
    # The judges' names.
    while len(body) > 1 and _is_name(body[-1].text):
        body.pop()
    return body


def _is_name(text: str) -> bool:
    return len(text) < 40 and text[-1].isalpha() and not _POINT.match(text)


def operative_points(lines: list[Line]) -> list[Block]:
    """`lines` start at the one that `find_ruling` gave."""
    points: list[Block] = []
    count, previous = 0, ""
    for line in _body(lines):
        marker = _POINT.match(line.text)
        number = (marker[1] or marker[2] or "") if marker else ""
        if marker and number in ("", str(count + 1)):
            count += bool(number)
            points.append(Block("operative", line.start + marker.end(), line.end, number))
        elif not points or (not count and previous.endswith((".", ";")) and line.text[0].isupper()):
            points.append(Block("operative", line.start, line.end))
        else:
            points[-1] = points[-1]._replace(end=line.end)
        previous = line.text
    return points
