"""The numbers that Word itself writes before the paragraphs of a list."""

import re
from typing import Any

from docx.oxml.ns import nsmap

Element = Any
_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
LARGEST_SPELT = 4000


def value(element: Element | None, path: str) -> str | None:
    """The `w:val` of the element at a path: "" if it has none, None if there is no such element."""
    found = None if element is None else element.find(path, nsmap)
    return None if found is None else str(found.get(f"{{{nsmap['w']}}}val", ""))


def written(number: int, format_: str | None) -> str:
    """A number in one of Word's formats. Those of other scripts are written in digits."""
    if format_ == "none":
        return ""
    if format_ == "decimalZero":
        return f"{number:02}"
    if not format_ or not format_.endswith(("Letter", "Roman")) or not 0 < number < LARGEST_SPELT:
        return str(number)
    if format_.endswith("Letter"):
        letters = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    else:
        letters = ""
        for worth, numeral in _ROMAN:
            times, number = divmod(number, worth)
            letters += numeral * times
    return letters.upper() if format_.startswith("upper") else letters


class Numbering:
    """Lists that share a definition count on from one another, unless one is told to restart."""

    def __init__(self, definitions: Element | None) -> None:
        self._definitions = definitions
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[Element, int]] = set()

    def next(self, list_id: str, depth: int | None, style: str | None) -> str:
        """The label of a list's next paragraph. Without a depth, the style's level is taken."""
        own = self._find("w:num", "numId", list_id)
        shared = self._shared(own)
        if own is None or shared is None:
            return ""
        if depth is None:
            levels = shared.findall("w:lvl", nsmap)
            styled = (at for at, each in enumerate(levels) if value(each, "w:pStyle") == style)
            depth = next(styled, 0) if style else 0
        level = _level(own, shared, depth)
        counts = self._counts.setdefault(shared, {})
        restart = value(own, f"w:lvlOverride[@w:ilvl='{depth}']/w:startOverride")
        if restart and (own, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts.get(depth, _start(level) - 1) + 1
        self._begun.add((own, depth))
        for deeper in [each for each in counts if each > depth]:
            if value(_level(own, shared, deeper), "w:lvlRestart") != "0":
                del counts[deeper]
        if value(level, "w:numFmt") == "bullet":
            return "•"

        def number(place: re.Match[str]) -> str:
            above = _level(own, shared, at := int(place[1]) - 1)
            is_legal = value(level, "w:isLgl") is not None
            format_ = "decimal" if is_legal else value(above, "w:numFmt")
            return written(counts.setdefault(at, _start(above)), format_)

        return re.sub(r"%([1-9])", number, value(level, "w:lvlText") or "")

    def _find(self, tag: str, key: str, id_: str | None) -> Element | None:
        if self._definitions is None or not id_ or not id_.isdecimal():
            return None
        return self._definitions.find(f"{tag}[@w:{key}='{id_}']", nsmap)

    def _shared(self, own: Element | None) -> Element | None:
        shared = self._find("w:abstractNum", "abstractNumId", value(own, "w:abstractNumId"))
        if shared is not None and (link := value(shared, "w:numStyleLink")):
            others = shared.getparent().findall("w:abstractNum", nsmap)
            return next((each for each in others if value(each, "w:styleLink") == link), None)
        return shared


def _level(own: Element, shared: Element, depth: int) -> Element | None:
    changed = own.find(f"w:lvlOverride[@w:ilvl='{depth}']/w:lvl", nsmap)
    return shared.find(f"w:lvl[@w:ilvl='{depth}']", nsmap) if changed is None else changed


def _start(level: Element | None) -> int:
    return int(value(level, "w:start") or 0)
