"""A lawyer's names for paths, and their pages on EUR-Lex. Junk is given back as it is."""

import re

from mosta_core.citations.acts import SIXTH_DIRECTIVE, WITH_PARTS, YEAR_FIRST_SINCE
from mosta_core.citations.paths import CASE, DETAIL, GERMAN
from mosta_core.corpus.identifiers import celex_of
from mosta_core.corpus.naming import EURLEX

ACT = re.compile(r"3([0-9]{4})([LRDFHS])([0-9]{4})")
KINDS = {
    "L": "Directive",
    "R": "Regulation",
    "D": "Decision",
    "F": "Framework Decision",
    "H": "Recommendation",
    "S": "Decision",
}
# The name of each treaty, and how it follows an article.
TREATIES = {
    "TFEU": ("TFEU", "TFEU"),
    "TEU": ("TEU", "TEU"),
    "EC": ("EC Treaty", "EC"),
    "EEC": ("EEC Treaty", "of the EEC Treaty"),
    "EU": ("EU Treaty (before Lisbon)", "EU"),
    "ECSC": ("ECSC Treaty", "CS"),
    "EURATOM": ("Euratom Treaty", "EA"),
    "CHARTER": ("Charter of Fundamental Rights", "of the Charter"),
}
INSTRUMENTS = {
    "INT:AARHUS": "Aarhus Convention",
    "INT:ABDUCTION": "Hague Convention on child abduction",
    "INT:ANKARA": "EEC–Turkey Association Agreement",
    "INT:BERNE": "Berne Convention",
    "INT:BRUSSELS": "Brussels Convention",
    "INT:CHICAGO": "Chicago Convention",
    "INT:CISA": "Convention implementing the Schengen Agreement",
    "INT:ECHR": "European Convention on Human Rights",
    "INT:EEA": "EEA Agreement",
    "INT:EPC": "European Patent Convention",
    "INT:GATT": "GATT",
    "INT:GENEVA": "Geneva Convention on refugees",
    "INT:LUGANO": "Lugano Convention",
    "INT:MAINTENANCE": "Hague Protocol on maintenance",
    "INT:MONTREAL": "Montreal Convention",
    "INT:PARIS": "Paris Convention on industrial property",
    "INT:ROME": "Rome Convention",
    "INT:STAFF": "Staff Regulations",
    "INT:STATUTE": "Statute of the Court of Justice",
    "INT:SWISS": "EC–Switzerland Agreement on the free movement of persons",
    "INT:TRIPS": "TRIPS Agreement",
    "INT:TURKEY-1-80": "EEC–Turkey Decision No 1/80",
    "INT:TURKEY-2-76": "EEC–Turkey Decision No 2/76",
    "INT:TURKEY-3-80": "EEC–Turkey Decision No 3/80",
    "INT:UNCLOS": "Convention on the Law of the Sea",
    "INT:VIENNA": "Vienna Convention on the Law of Treaties",
    "INT:WARSAW": "Warsaw Convention",
}
# The CELEX numbers of whole texts.
TREATY_TEXTS = {
    "TFEU": "12016E",
    "TEU": "12016M",
    "EC": "12002E",
    "EEC": "11957E",
    "EU": "12002M",
    "ECSC": "11951K",
    "EURATOM": "12016A",
    "CHARTER": "12016P",
}
INSTRUMENT_TEXTS = {
    "INT:AARHUS": "22005A0517(01)",
    "INT:BRUSSELS": "41968A0927(01)",
    "INT:CISA": "42000A0922(02)",
    "INT:EEA": "21994A0103(01)",
    "INT:MONTREAL": "22001A0718(01)",
    "INT:ROME": "41980A0934",
    "INT:STAFF": "31962R0031",
}
# German statutes that are divided into articles and not into sections.
GERMAN_ARTICLES = re.compile(r"DE:(?:GG|EG[A-Z]\w*|Bay\w+|BV|WRV)")


def _split(path: str) -> tuple[str, list[str], str]:
    path, _, detail = path.partition(f"/{DETAIL}")
    if path.startswith(GERMAN) and " " in path:  # a decision, whose number may hold a slash
        return path, [], detail
    root, *below = path.split("/")
    return root, below, detail


def _root_name(root: str) -> str:
    if act := ACT.fullmatch(root):
        year, letter, number = int(act[1]), act[2], int(act[3])
        short = year % 100 if year < 1999 else year
        if letter == "R" and year < 1963:
            return f"Regulation No {number}"
        if letter in "RS" and year < YEAR_FIRST_SINCE:
            return f"{KINDS[letter]} No {number}/{short}" + ("/ECSC" if letter == "S" else "")
        return f"{KINDS[letter]} {short}/{number}"
    if root in TREATIES:
        return TREATIES[root][0]
    return INSTRUMENTS.get(root) or root.removeprefix(GERMAN)


def _article_name(root: str, below: list[str]) -> str:
    word = "Article"
    if root.startswith(GERMAN):
        word = "Art." if GERMAN_ARTICLES.fullmatch(root) else "§"
    number, *levels = below
    if root == SIXTH_DIRECTIVE and number in WITH_PARTS and levels and levels[0].isalpha():
        part = levels.pop(0).upper()
        number += part if number.isdecimal() else f"({part})"
    return f"{word} {number}" + "".join(f"({level})" for level in levels)


def path_name(path: str) -> str:
    """ "Directive 93/13, Article 3(1)", "Article 267 TFEU", "Case C-131/12"."""
    if CASE.fullmatch(path):
        return f"Case {path}"
    root, below, detail = _split(path)
    name = _root_name(root)
    if name == root and root not in TREATIES:
        return path
    if below:
        article = _article_name(root, below)
        if root in TREATIES:
            name = f"{article} {TREATIES[root][1]}"
        else:
            name = f"{article} {name}" if root.startswith(GERMAN) else f"{name}, {article}"
    return f"{name}, {detail}" if detail else name


def short_name(path: str) -> str:
    """The name of a node below its act ("Article 3(1)", "recital 5"), or of the act itself."""
    root, below, detail = _split(path)
    if CASE.fullmatch(path) or path_name(path) == path:
        return path
    return detail or (_article_name(root, below) if below else _root_name(root))


def path_link(path: str) -> str | None:
    """The page on EUR-Lex of the act, treaty or case; None for what is not published there."""
    if CASE.fullmatch(path):
        return EURLEX + celex_of(path, order=False)
    root = _split(path)[0]
    if root in TREATY_TEXTS:
        return f"{EURLEX}{TREATY_TEXTS[root]}/TXT"
    celex = root if ACT.fullmatch(root) else INSTRUMENT_TEXTS.get(root)
    return EURLEX + celex if celex else None
