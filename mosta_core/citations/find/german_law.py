"""The statutes of Germany and the decisions of its courts."""

import re
from collections.abc import Iterator

from mosta_core.citations.citation import Citation
from mosta_core.citations.find.pins import ROMANS
from mosta_core.citations.find.regex import compiled
from mosta_core.citations.languages.german import MARGIN, STATUTES
from mosta_core.citations.paths import GERMAN

# Most statutes have sections. After "Art." any other abbreviation may as well be a treaty's.
WITH_ARTICLES = re.compile(r"GG|WRV|BV|EG[A-Z]\w+|Bay\w+|\w*Verf\w*|\w+[a-z]\w*G|[\w-]+gesetz")
SPELLINGS = {short.upper(): short for short in STATUTES}

# "I ZR 12/99", "1 BvR 178/09", "B 4 AS 17/13 R", "26 W (pat) 82/08", "2 C 22.13", "NotZ 6/15"
REGISTER = r"[A-Z][A-Za-z]{0,4}(?: ?\( ?[A-Za-z]{1,5} ?\))?"
DOCKET = (
    rf"(?:(?:[BLS] )?(?:\d{{1,2}}a?|[IVX]{{1,4}}a?) {REGISTER}"
    r"|(?:Anw|Not|Ri|En|K|Gr?S|GmS|St|AK|Lw)[A-Za-z-]{0,4}(?: ?\( ?[A-Za-z]{1,5} ?\))?)"
    r" \d{1,5}(?:/\d\d|(?<=[A-Z].\d)\.\d\d|(?<=[A-Z].\d\d)\.\d\d|(?<=[A-Z].\d{3})\.\d\d)\b(?! ?/)"
    r"(?: (?:R|B|ER|BH|C)\b)?"
)
REPORTS = "BVerfG[EK]|BGHZ|BGHSt|BVerwGE|BFHE|BAGE|BSGE|BPatGE|RGZ|RGSt"
JOURNAL = r"(?:[A-Z][a-z]{0,4}){2,6}(?:-RR| ?/ ?NV| Int\.?| II)?|Mitt\."
REPORTED = rf"(?:{REPORTS}) \d{{1,3}} ?, ?\d+"
PRINTED = rf"(?:{JOURNAL}) (?:19|20)\d\d ?, ?(?:S\. ?)?\d+"
# Collections that file decisions under a provision: "SozR 4-1500 § 160 Nr 22".
FILED = (
    r"(?:SozR|BGHR|AP|EzA|Buchholz)\b[^§;()\n]{0,30}?(?:§|Art\b\.?) ?\d+[a-z]?"
    r"(?:[^§;()\n,]{0,45}?Nr\b\.? ?\d+|(?: Abs\. \d)?(?: Satz \d)?(?: [A-ZÄÖÜ]\w+){1,3}(?: \d+)?)?"
)
DECISION = compiled(
    rf"\b(?:(?P<docket>{DOCKET})|(?P<reported>{REPORTED})|(?P<filed>{FILED})|(?P<printed>{PRINTED}))",
    0,
)
PAGES = r"(?: ?[<(\[][^<>()\[\];]{1,30}[>)\]]| ?, ?\d+| ff?\b\.?)*+"
NEXT_VOLUME = compiled(rf"{PAGES} ?; ?(?P<place>\d{{1,3}} ?, ?\d+)", 0)
# What may stand between two places where one decision is printed.
SAME = compiled(rf"(?:[\s,=\-–(<>\d]|ff?\b\.?|{MARGIN}|[Jj]uris){{1,30}}+", 0)
COURT = compiled(
    r"\b(?:B(?:GH|VerfG|VerwG|FH|AG|SG|PatG)|Eu(?:GH?|GMR)|[OL]?[LAVFS]G|OVG|VGH|KG|Senats?\w*)\b"
    r"|[Uu]rteil|[Bb]eschl[uü]ss",
    0,
)
HEADWORD = compiled(rf"{PAGES}(?:(?: ?,)? (?:{MARGIN}|Nr\.) ?\d+{PAGES})? [-–] [A-Za-z]", 0)


def statute_root(name: str, has_sections: bool) -> str:
    """`DE:SGB-V` for "SGB V" and "SGB 5"; "" for what may not be German law."""
    words = name.replace("-", " ").split()
    if words[0] == "SGB" and words[-1].isdecimal() and 0 < int(words[-1]) <= len(ROMANS):
        words[-1] = ROMANS[int(words[-1]) - 1].upper()
    name = SPELLINGS.get(name.upper()) or "-".join(words)
    return GERMAN + name if has_sections or WITH_ARTICLES.fullmatch(name) else ""


def with_decisions(
    text: str, provisions: list[Citation], cases: list[Citation]
) -> tuple[list[Citation], list[Citation]]:
    """Add German decisions to the cases, and drop the provisions that they are filed under."""
    decisions = _decisions(text, cases)
    taken = {position for each in decisions for position in range(each.start, each.end)}
    return [each for each in provisions if each.start not in taken], cases + decisions


def _decisions(text: str, union_cases: list[Citation]) -> list[Citation]:
    """One citation for each decision, by its docket number or else the first place it is printed.

    Where `union_cases` are printed is no further decision.
    """
    found: list[Citation] = []
    union_ends = {each.end for each in union_cases}
    for start, end, written, rule in _places(text):
        last = found[-1] if found else None
        if last and rule != "docket number" and SAME.fullmatch(text, last.end, start):
            found[-1] = last._replace(end=end)
        elif rule != "journal" or _is_decision(text, start, end, union_ends):
            name = re.sub(r" ?([,/(-]) ?| (?=\))", r"\1", " ".join(written.split()))
            name = name.replace(",", ", ").replace("(", " (")
            found.append(Citation(start, end, "case", GERMAN + name, rule))
    return found


def _places(text: str) -> Iterator[tuple[int, int, str, str]]:
    for match in DECISION.finditer(text):
        rule = {"docket": "docket number", "printed": "journal"}.get(
            match.lastgroup or "", "report"
        )
        yield *match.span(), match[0], rule
        end = match.end()
        # "BVerfGE 43, 130; 93, 266" names the reports once.
        while match["reported"] and (more := NEXT_VOLUME.match(text, end)):
            end = more.end()
            yield more.start("place"), end, f"{match[0].split()[0]} {more['place']}", rule


def _is_decision(text: str, start: int, end: int, union_ends: set[int]) -> bool:
    """Journals print articles too: a decision has a court before it or a headword after it."""
    clause = max(start - 60, text.rfind(";", max(start - 60, 0), start), 0)
    if not union_ends.isdisjoint(range(clause, start)):
        return False
    return bool(COURT.search(text, clause, start) or HEADWORD.match(text, end))
