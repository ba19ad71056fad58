"""What a judgment's heading, or EUR-Lex's title for it, says."""

import re
from typing import Any

from mosta_core.corpus.dates import written_date
from mosta_core.corpus.identifiers import case_numbers
from mosta_core.corpus.naming import names_parties
from mosta_core.readers.parties import short_parties

_JUDGMENT = (
    "judgment|arrêt|sentenza|urteil|sentencia|acórdão|arrest|dom|tuomio|wyrok|rozsudek|rozsudok"
    "|spriedums|sprendimas|(?:kohtu)?otsus|ítélete|sodba|presuda|hotărârea|решение|απ[οό]φαση"
    "|breithiúnas"
)
_ORDER = (
    "order|ordonnance|ordinanza|beschluss|auto|despacho|beschikking|kendelse|beslut|määräys"
    "|postanowienie|usnesení|uznesenie|rīkojums|nutartis|määrus|végzése|sklep|rješenje"
    "|ordonanța|определение|δι[αά]ταξη|digriet"
)
DECISION = re.compile(rf"\b(?:{_JUDGMENT}|(?P<order>{_ORDER}))\b", re.IGNORECASE)
_FORMATION = re.compile(r"\(([^()\d*]{4,70})\)")
_PARTS = re.compile(r"\.?\s*#\s*|\.\s+-\s+")
_PROCEDURES = {
    "Reference for a preliminary ruling": re.compile(
        r"preliminary ruling|préjudiciel|pregiudizial|vorabentscheidung|prejudic|\b(?:267|177)\b"
    ),
    "Appeal": re.compile(r"^\W*(?:\w+ )?appeals?\b|pourvoi|impugnazion|rechtsmittel"),
    "Action for failure to fulfil obligations": re.compile(
        r"to fulfil|manquement|inadempimento|vertragsverletzung"
    ),
    "Action for annulment": re.compile(r"annulment|en annulation|annullamento|nichtig|\b263\b"),
}


def formation_in(line: str) -> str:
    match = _FORMATION.search(line)
    return match[1].strip() if match else ""


def procedure_in(line: str) -> str:
    start = line[:200].lower()
    return next((name for name, pattern in _PROCEDURES.items() if pattern.search(start)), "")


def from_title(title: str, language: str = "en") -> dict[str, Any]:
    """The fields of a Judgment in "Judgment of the Court (…) of 13 May 2014.#A v B.#…#Case …"."""
    heading, *parts = _PARTS.split(" ".join(title.split()).rstrip(". "))
    if not parts or not DECISION.search(heading[:40]):
        return {}
    cases = case_numbers(parts[-1]) if len(parts) > 1 else ()
    found = {
        "title": parts[0],
        "parties": short_parties(parts[0]) if names_parties(parts[0]) else "",
        "formation": formation_in(heading),
        "date": written_date(heading, language),
        "case_numbers": cases,
        "procedure": next(filter(None, map(procedure_in, parts[1:])), ""),
    }
    return {name: value for name, value in found.items() if value}
