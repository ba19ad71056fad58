"""Formex 4, the XML from which the Publications Office makes its pages."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from mosta_core.corpus import identifiers
from mosta_core.corpus.lines import Role
from mosta_core.readers.entries import Document
from mosta_core.readers.formats import cells, footnotes
from mosta_core.readers.formats.markup import document_of

Element = Any
BLOCKS = frozenset(
    "P TXT NO.P TI STI TI.ART STI.ART ALINEA NO.PARAG ITEM CELL VISA INTRO AGAINST PARTY.STATUS"  # noqa: SIM905
    " PREAMBLE.INIT PREAMBLE.FINAL TERM DEFINITION INDEX LIST NP NP.ECR QUOT.S"
    " SIGNATURE.CASE".split()
)
_NOT_DECISIONS = {
    "CONCLUSION": identifiers.NOT_DECISIONS["C"],
    "CJT": identifiers.NOT_DECISIONS["N"],
    "SUMMARY.JUDGMENT": "a summary",
    "ACT": "an act",
}
_BULLETS = {"DASH": "–", "NDASH": "–", "BULLET": "•"}


def parse_xml(text: str) -> Element:
    """Entities are not resolved, and nothing is fetched."""
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(text.lstrip().encode(errors="replace"), parser)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root


def parse(text: str) -> Document:
    root = parse_xml(text)
    iso = root.xpath("string(TITLE//DATE/@ISO)")
    fields = {
        "id": identifiers.find_celex(root.findtext("*/NO.CELEX", "")),
        "ecli": identifiers.find_ecli(root.xpath("string(*/NO.ECLI/@ECLI)")),
        "date": cells.date(iso, None) if iso else None,
        "case_numbers": identifiers.case_numbers(
            ", ".join(root.xpath("*/REF.CASE/NO.CASE/text()"))
        ),
    }
    _spell_out(root)
    notes = _take_footnotes(root)
    document = document_of(_lines(root, _roles(root)), notes)
    document.fields, document.instead = fields, _NOT_DECISIONS.get(root.tag, "")
    return document


def _spell_out(root: Element) -> None:
    """Write what Formex leaves to the typesetter."""
    for front in root.xpath("*[starts-with(name(), 'BIB.')] | CURR.TITLE"):
        root.remove(front)
    for mark in root.iter("QUOT.START", "QUOT.END"):
        mark.text = chr(int(mark.get("CODE", "22"), 16))
    for capitals in root.xpath("//HT[@TYPE='UC'][text()]"):
        capitals.text = (capitals.text or "").upper()
    for item in root.xpath("//LIST/ITEM[not(NP)]"):
        item.text = _BULLETS.get(item.getparent().get("TYPE"), "")
    for index in list(root.iter("INDEX")):
        phrases = ["".join(keyword.itertext()).strip() for keyword in index.iter("KEYWORD")]
        index.clear(keep_tail=True)
        index.text = f"({' – '.join(phrases)})"


def _take_footnotes(root: Element) -> list[footnotes.Note]:
    """A starred note, which names the language of the case, closes the text as it does in HTML."""
    notes = []
    for number, note in enumerate(list(root.iter("NOTE")), 1):
        words, is_starred = "".join(note.itertext()), note.get("NUMBERING") == "STAR"
        note.clear(keep_tail=True)
        if is_starred:
            note.text = f" (*{number})"
            etree.SubElement(root, "SIGNATURE.CASE").text = f"(*{number}) {words}"
        else:
            note.text = footnotes.call(str(number))
            notes.append(footnotes.Note(str(number), words))
    return notes


def _roles(root: Element) -> dict[Element, Role]:
    """Before about 2016, NP marks both the Court's paragraphs and the items of lists."""
    own = "[not(ancestor::QUOT.S or ancestor::NP or ancestor::NP.ECR or ancestor::JURISDICTION)]"
    contents = "*[starts-with(name(), 'CONTENTS.')]"
    paths: dict[Role, str] = {
        "keywords": "//INDEX",
        "heading": f"{contents}//GR.SEQ/TITLE{own}",
        "paragraph": f"({contents}//NP | //NP.ECR)[not(parent::ITEM or parent::TI)]{own}",
        "ruling": "//JURISDICTION",
        "end": "//SIGNATURE.CASE",
    }
    return {element: role for role, path in paths.items() for element in root.xpath(path)}


def _lines(root: Element, roles: dict[Element, Role]) -> Iterator[tuple[Role, str]]:
    """An element's role goes to the first line within it."""
    role: Role = ""
    line = ""
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in BLOCKS and line.strip():
            yield role, line
            role, line = "", ""
        if event == "start":
            role = roles.get(element, role)
        line += (element.text if event == "start" else element.tail) or ""
    yield role, line
