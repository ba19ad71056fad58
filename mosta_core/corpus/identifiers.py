"""CELEX numbers, ECLIs and case numbers: finding them, and what each says of the others."""

import re

COURTS = {"C": "Court of Justice", "T": "General Court", "F": "Civil Service Tribunal"}
# By the last letter of a CELEX type.
DOCUMENTS = {"J": "judgment", "O": "order", "C": "opinion"}
NOT_DECISIONS = {
    "C": "an Advocate General's opinion",
    "P": "an Advocate General's view",
    **dict.fromkeys("ABNUG", "a notice in the Official Journal"),
}

# The CELEX number of a decision in today's spelling, and in any that files use.
CELEX = re.compile(r"6\d{4}[CTF][A-Z]\d{4}(?:\(\d\d\))?")
_ANY_SPELLING = re.compile(
    r"(?<![A-Z\d])(6(?:19|20)\d\d)([CTF][A-Z]|[JOCAB])(\d{4})(?!\d)"
    r"(\(\d\d\))?(_SUM|_INF|_RES|_EXT)?",
    re.IGNORECASE,
)
_OLD_TYPES = {"J": "CJ", "O": "CO", "C": "CC", "A": "TJ", "B": "TO"}
_ECLI = re.compile(r"EU(?:[:_ -]|%3A)([CTF])(?:[:_ -]|%3A)(\d{4})(?:[:_ -]|%3A)(\d+)", re.I)
_SUFFIX = r"(?:PPU|RENV|DEP|REC|REV|INTP?|OP|TO|AJ|RX|SA|P ?\([RI]\)|P|R)(?!\w)"
CASE_NUMBER = re.compile(
    r"(?<![\w/])(?:([CTF])[-‐‑‒–—\xad\s]{0,3}(\d{1,4})/|(\d{1,3})[/-])(\d\d)(?![\d/])"
    rf"(?:[-‑\s]({_SUFFIX}(?:[-‑–\s](?:{_SUFFIX}|I{{1,3}}\b))*))?"
)
# "Joined Cases 56 and 58/64" and "205 to 215/82" give the year once.
_YEARLESS = re.compile(r"(?<![\w/‑–-])(\d{1,3})(?=(?:(?:,| and| to) \d{1,3})+[/-](\d\d)\b)", re.I)
_THROUGH = re.compile(r"\s(?:to|à|a|bis)\s", re.I)
# An appeal (P) or an urgent reference (PPU) is the case itself. Any other suffix is a stage of it.
_WHOLE_CASE = re.compile(r"^(?:PPU|P ?\([RI]\)|P)(?:[- ]|$)")
LONGEST_RANGE = 100


def document_kind(id_: str) -> str:
    """One of DOCUMENTS, by the letter in a CELEX number. Any other id is a judgment's."""
    return DOCUMENTS.get(id_[6] if CELEX.match(id_) else "", "judgment")


def find_celex(text: str) -> str:
    """The first CELEX number of case law in today's spelling, with any suffix, or ""."""
    if not (match := _ANY_SPELLING.search(text)):
        return ""
    year, kind, *rest = (part.upper() for part in match.groups(""))
    return "".join([year, _OLD_TYPES.get(kind, kind), *rest])


def tidy_id(id_: str) -> str:
    """An id as it stands, unless it is a CELEX number in some other spelling."""
    bare = id_.lower().removeprefix("celex:").split(",")[0].strip()
    return find_celex(bare) if _ANY_SPELLING.fullmatch(bare) else id_


def is_celex(id_: str) -> bool:
    return bool(_ANY_SPELLING.fullmatch(id_))


def find_ecli(text: str) -> str:
    match = _ECLI.search(text)
    return "ECLI:EU:" + ":".join(match.groups()).upper() if match else ""


def case_numbers(line: str) -> tuple[str, ...]:
    """ "C-131/12", "T-201/23 P" or, before 1989, "26/62". A range gives each of its numbers."""
    line = _YEARLESS.sub(r"\1/\2", line)
    found: list[str] = []
    last = None
    for match in CASE_NUMBER.finditer(line):
        court, number, old, year, suffix = match.groups("")
        serials = [int(number or old)]
        if last and last[4] == year and _THROUGH.fullmatch(line, last.end(), match.start()):
            between = range(int(last[2] or last[3]) + 1, serials[0] + 1)
            serials = list(between) if 0 < len(between) <= LONGEST_RANGE else serials
        letter, suffix = court and f"{court}-", re.sub("[‑–]", "-", " ".join(suffix.split()))
        found += [f"{letter}{serial}/{year} {suffix}".strip() for serial in serials]
        last = match
    return tuple(dict.fromkeys(found))


def stage_of(number: str) -> str:
    """What sets a decision apart within its case: "RENV" after referral back, "DEP" on costs."""
    return _WHOLE_CASE.sub("", number.partition(" ")[2]).replace("-", " ")


def case_of(celex: str) -> str:
    """The Court of Justice's cases took their letter in 1989, when the second court began."""
    court = "" if celex[5] == "C" and celex[1:5] < "1989" else f"{celex[5]}-"
    return f"{court}{int(celex[7:11])}/{celex[3:5]}"


def celex_of(case: str, order: bool) -> str:
    court, _, rest = case.split()[0].rpartition("-")
    number, year = rest.split("/")
    century = "19" if year >= "53" else "20"
    return f"6{century}{year}{court or 'C'}{'O' if order else 'J'}{int(number):04}"
