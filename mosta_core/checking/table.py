"""The checks as tables: one line for each citation, and one for each authority."""

from collections import Counter, defaultdict

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.checking.results import CONFIRMED, FAULT, UNCHECKED, Check
from mosta_core.citations.names import path_link, path_name
from mosta_core.citations.resolve.cases import name_words
from mosta_core.discourse.wording import tidy

COLUMNS = [
    "start", "end", "verdict", "kind", "id", "paragraph", "explanation", "text", "footnote",
    "cites", "citation", "quotation", "cited_text", "found_id", "found_paragraph",
]  # fmt: skip
AUTHORITIES = ["kind", "authority", "paragraphs", "mentions", "footnotes", "verdict", "id", "link"]
LIMIT = "Confirmed does not mean that a case supports your point, or that it is still good law."


def summary(checks: list[Check]) -> str:
    counts = Counter(each.verdict for each in checks)
    faults = f"{counts[FAULT]} with a fault"
    size = f"{len(checks):,} citation{'' if len(checks) == 1 else 's'}"
    return f"{size}: {faults}, {counts[UNCHECKED]} unchecked, {counts[CONFIRMED]} confirmed."


def wanted(checks: list[Check]) -> tuple[list[str], list[str]]:
    """The CELEX numbers of the cases, and of the acts, that are cited and could be downloaded."""
    is_case = {each.wanted: each.is_case for each in checks if each.wanted}
    return [each for each in is_case if is_case[each]], [e for e in is_case if not is_case[e]]


def cited_text(analysis: Analysis, check: Check) -> list[tuple[str, str]]:
    """The number and the words of each paragraph that is cited."""
    if not check.decision or not check.cited:
        return []
    judgment = analysis.corpus.judgments[check.decision.index]
    return [(each.block.number, tidy(judgment.quote(each.block))) for each in check.cited]


def checks_table(analysis: Analysis, text: str, checks: list[Check]) -> pd.DataFrame:
    rows = []
    for each in checks:
        place = next((one.place for one in each.decisive if one.place), None)
        rows.append(
            [
                each.start,
                each.end,
                each.verdict,
                each.kind,
                each.decision.id if each.decision else "",
                " ".join(map(str, each.paragraphs)),
                each.explanation,
                tidy(text[each.start : each.end]),
                each.footnote,
                "case" if each.is_case else "provision",
                "; ".join(name for name, _ in _authorities(text, each)),
                "\n".join(tidy(text[start:end]) for start, end in each.quotations),
                "\n".join(" ".join(one) for one in cited_text(analysis, each)),
                analysis.corpus.ids[place.row] if place else "",
                place.passage.block.number if place else "",
            ]
        )
    return pd.DataFrame(rows, columns=COLUMNS)


def _authorities(text: str, check: Check) -> list[tuple[str, str]]:
    """The name and the link of what it cites. What the register lacks stays as written."""
    if check.decision:
        return [(check.decision.citation(), check.decision.link)]
    if check.paths and not check.is_case:
        return [(path_name(path), path_link(path) or "") for path in check.paths]
    return [(check.written or tidy(text[check.start : check.end]), "")]


def authorities_table(text: str, checks: list[Check]) -> pd.DataFrame:
    """Cases by name, and then provisions. Each has the worst verdict of its citations."""
    groups = defaultdict(list)
    for check in checks:
        if check.is_case or check.paths:
            for authority in _authorities(text, check):
                groups[authority].append(check)
    rows = []
    for (name, link), own in groups.items():
        first, verdicts = own[0], {each.verdict for each in own}
        order = name_words(first.decision.name if first.decision else name)
        rows.append(
            (
                (
                    not first.is_case,
                    [word.zfill(5) if word.isdecimal() else word for word in order],
                ),
                "case" if first.is_case else "provision",
                name,
                ", ".join(map(str, sorted({one for each in own for one in each.paragraphs}))),
                len(own),
                ", ".join(dict.fromkeys(each.footnote for each in own if each.footnote)),
                next(each for each in (FAULT, UNCHECKED, CONFIRMED) if each in verdicts),
                first.decision.id if first.decision else "",
                link,
            )
        )
    return pd.DataFrame([row[1:] for row in sorted(rows)], columns=AUTHORITIES)
