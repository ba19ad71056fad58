"""Footnotes in HTML: a numbered link to a note further down."""

import re
from typing import Any

from mosta_core.readers.formats import footnotes

Element = Any
_NUMBER = re.compile(r"\s*[\[(]?\s*(\d{1,4}|[ivxl]{1,7})\s*[\])]?\s*")
# How Word, LibreOffice, Pandoc and EUR-Lex name their notes.
_NOTE_ID = re.compile(r"fn|ftn|edn|note|^t-|^ntr", re.IGNORECASE)
_BLOCKS = ("p", "li", "div", "aside", "dd", "tr")


def is_raised(element: Element) -> bool:
    """EUR-Lex raises its starred mark too, which stays as it is."""
    looks = element.get("class", "") + element.get("style", "")
    if element.tag != "sup" and "super" not in looks:
        return False
    return "*" not in "".join(element.itertext())


def raise_digits(element: Element) -> None:
    """Now and then EUR-Lex raises the number of a paragraph, which is a number all the same."""
    if "count" not in element.getparent().get("class", ""):
        words = footnotes.raised("".join(element.itertext()))
        element.clear(keep_tail=True)
        element.text = words


def take_footnotes(body: Element) -> list[footnotes.Note]:
    """Empties the notes, and leaves a call in the place of each mark."""
    links = [link for link in body.xpath(".//a[starts-with(@href, '#')]") if _is_mark(link)]
    if not links:
        return []
    order = {element: at for at, element in enumerate(body.iter())}
    targets = {each.get(name): each for each in order for name in ("id", "name")}
    notes = []
    taken: set[Element] = set()
    for link in links:
        target = targets.get(link.get("href")[1:])
        note = None if target is None or link in taken else _note_around(target)
        if note is None or note in taken or order[note] <= order[link]:
            continue
        number = "".join(link.itertext()).strip().strip("[]() \xa0\n")
        notes.append(footnotes.Note(number, _words(note, number)))
        taken.update(note.iter())
        note.clear(keep_tail=True)
        link.clear(keep_tail=True)
        link.text = footnotes.call(number)
    return notes


def _is_mark(link: Element) -> bool:
    """A link to paragraph 12 is numbered too, but is neither raised nor named as a note."""
    if not _NUMBER.fullmatch("".join(link.itertext())):
        return False
    near = (link.getparent(), *link.iter())
    return bool(_NOTE_ID.search(link.get("href")[1:])) or any(map(is_raised, near))


def _note_around(target: Element) -> Element | None:
    block = target if target.tag in _BLOCKS else next(target.iterancestors(*_BLOCKS), None)
    if block is None:
        return None
    # A note of several paragraphs is wrapped, under a numbered name.
    wrapper = block.getparent()
    name = wrapper.get("id", "")
    return wrapper if _NOTE_ID.search(name) and name[-1].isdigit() else block


def _words(note: Element, number: str) -> str:
    for block in note.iter(*_BLOCKS, "br", "td"):
        block.tail = " " + (block.tail or "")
    for inline in list(note.iter("sup")):
        raise_digits(inline)
    words = "".join(note.itertext()).replace("↩", "").replace("\ufe0e", "").strip()
    own = rf"[\[(]?\s*(?:{number}|{footnotes.raised(number)})(?!\d)\s*[\]).]?"
    # A list numbers its items itself.
    return words if note.tag == "li" else re.sub(f"^{own}", "", words)
