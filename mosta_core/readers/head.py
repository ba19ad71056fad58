"""What the head of a judgment's text says about the judgment."""

import datetime
import re
from typing import Any, NamedTuple

from mosta_core.corpus.dates import written_date
from mosta_core.corpus.identifiers import case_numbers
from mosta_core.corpus.preface import judgment_start, opens_with_opinion
from mosta_core.readers import titles
from mosta_core.readers.parties import VERSUS, short_name

# The head is read up to the Advocate General's name, which long lists of parties push back.
LONGEST = 16_000
_ADVOCATE = re.compile(
    r"\n(?:Advocate General|[Aa]vocate? générale?|[Aa]vvocato generale|Generalanw[aä]lt(?:in)?"
    r"|Abogad[oa] General|advocaat-generaal|advogad[oa]-geral|rzecznik generalny)\s?[:,]\s*"
    r"(?:(?:Mme|Mrs?|Ms|[Ss]ig\.(?:ra)?|Sra?\.)\s)?([^\n,]+)"
)
_CASE_LINE = re.compile(
    r"(?:In (?:Joined )?Cases?|IN (?:JOINED )?CASES?|(?:Joined )?Cases?|Dans les? affaires?) +\d"
    r"|[^\d(]{0,45}\b[CTF][-‐‑‒–—\xad ]{1,2}\d+/"
)
# A national court's head can cite a case: "This appeal turns on Case C-131/12 Google Spain,".
_CITING = re.compile(r"[^\d(]* [a-z]+,? (?:Joined )?Cases? [CTF]\W")
_OWN_CASE = re.compile(
    r"\D{1,25}\d+[/-]\d\d(?: [A-Z]{1,4})?,|(?i:In Joined Cases) .{1,200}[\d],|IN CASE \S+"
)
_VERSUS = re.compile(rf"(?:{VERSUS})[ ,:]*$", re.IGNORECASE)
_RESPONDENT = re.compile(r"other part|autres? parti|altr[ae] part|andere (?:Partei|Verfahrens)")
_BENCH = re.compile(r"[^\W\da-z]{2,}(?: [^\W\da-z]+)*(?: ?\(.*\))?,?$")
_COMPOSED = re.compile(r"compos|unter Mitwirkung|integrad|samengesteld|w składzie|ve složení")
_SUBJECT = re.compile(
    r"[^\w„“‘«\"]|(?:\w+ )?(?:REQUEST|REFERENCE|APPEAL|APPLICATION|ACTION)S?\b|Re\w+ for a"
    r"|(?:Action|Reference|Request|Appeal) under Article|In Case"
)
_CRIMINAL = re.compile(r"(?:proceedings|Procediment[oi] penal[ei]|Procédures? pénales?)$")
_DELIVERED = re.compile(r"Lu\w{2,4}b[uo]{1,2}r\w+,? ([^\n]{0,30}\d{4})\.?$", re.MULTILINE)
_SUMMARY_TITLE = re.compile(r"(.{0,90}?\d{4}|[^–—]{0,90})\s?[–—]\s(.{1,200}?)(?: v | ?/ ?)(.+)")


class Head(NamedTuple):
    """`kind` is "judgment", "order", "opinion", or "" if the text has no court's heading."""

    kind: str
    fields: dict[str, Any]


def read_head(text: str, language: str) -> Head:
    start = judgment_start(text)
    if not start and opens_with_opinion(text):
        return Head("opinion", {})
    advocate = _ADVOCATE.search(text, start, start + LONGEST)
    end = advocate.start() if advocate else start + LONGEST // 4
    lines = [
        line for raw in text[start:end].replace("\n   ", " ").split("\n") if (line := raw.strip())
    ]
    # Far down, as below a table of contents, only "In Case …," is the judgment's own number.
    cases = (
        i
        for i, line in enumerate(lines)
        if (i < 12 or line[-1] == ",") and _CASE_LINE.match(line) and not _CITING.match(line)
    )
    case = next(cases, None)
    is_own = case is not None and lines[case].startswith(("In Case", "In Joined"))
    kind, fields = _heading(lines[: min(case or 7, 12)], language, is_own)
    # Without a court's heading, a line such as "That follows from Case C-415/93." is a citation.
    if case is not None and (kind or advocate or _OWN_CASE.fullmatch(lines[case])):
        fields = _case(lines[case:]) | fields
    if advocate:
        fields["advocate_general"] = " ".join(advocate[1].split())
    if (kind or fields) and not fields.get("date"):
        fields["date"] = _delivered(text, language)
    return Head(kind, {name: value for name, value in fields.items() if value})


def _heading(lines: list[str], language: str, is_own: bool) -> tuple[str, dict[str, Any]]:
    """ "JUDGMENT OF THE COURT (Grand Chamber)" with the date below it, or a title of EUR-Lex."""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        line = re.sub(r"^6\d{4}[A-Z]\d*", "", line)
        if not (word := titles.DECISION.search(line, 0, 70)):
            continue
        kind = "order" if word["order"] else "judgment"
        # Any court writes "Approved JUDGMENT". Only "In Case …" below it shows that it is ours.
        if word[0] in ("JUDGMENT", "ORDER") and not (is_own or "OF" in line.split()):
            continue
        if word[0].isupper() and len(line) < 130:
            date = written_date(line, language) or written_date(following[:50], language)
            return kind, {"formation": titles.formation_in(line), "date": date}
        if word.start() == 0:
            parts = _SUMMARY_TITLE.match(" ".join(" ".join(lines).split()))
            title = f"{parts[1]}#{parts[2]} v {parts[3]}" if parts and "#" not in line else line
            if fields := titles.from_title(title, language):
                return kind, fields
    return "", {}


def _case(lines: list[str]) -> dict[str, Any]:
    """From "In Case C-131/12," down to "THE COURT (Grand Chamber),"."""
    bench = next(
        (
            index
            for index, line in enumerate(lines[:-1])
            if _COMPOSED.match(lines[index + 1]) and _BENCH.match(line)
        ),
        None,
    )
    between = lines[1 : bench or 12]
    first, second = _sides(between)
    return {
        "case_numbers": case_numbers(lines[0][:400]),
        "formation": titles.formation_in(lines[bench]) if bench else "",
        "procedure": next(filter(None, map(titles.procedure_in, _subjects(between))), ""),
        "title": " v ".join(" ".join(s.split(",")[0].split()) for s in (first, second) if s),
        "parties": short_name(first, second),
    }


def _subjects(lines: list[str]) -> list[str]:
    return [line for line in lines if not _is_party(line)][:8]


def _is_party(line: str) -> bool:
    descriptive = line[0].islower() and not any(map(str.isupper, line[:12]))
    return not (descriptive or line.endswith(":") or _SUBJECT.match(line) or _VERSUS.match(line))


def _sides(lines: list[str]) -> tuple[str, str]:
    """The first party on each side. Criminal and ex parte proceedings have only one."""
    sides, side = ["", ""], 0
    for line in lines:
        if line.startswith("Summary of"):
            break
        if _VERSUS.match(line) or (line.endswith(":") and _RESPONDENT.search(line)):
            side = 1
        elif not sides[side] and _is_party(line) and not _CRIMINAL.search(line[-25:]):
            sides[side] = line
    return sides[0], sides[1]


def _delivered(text: str, language: str) -> datetime.date | None:
    closing = _DELIVERED.search(text, max(0, len(text) - 600))
    return written_date(closing[1], language) if closing else None
