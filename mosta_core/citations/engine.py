"""Find and resolve the citations of a judgment."""

import re

from mosta_core.citations.citation import Citation
from mosta_core.corpus.judgment import Judgment

ACT = re.compile(
    r"(?:Article\s+(\d+[a-z]?)((?:\(\w{1,4}\))*)\s+of\s+(?:Council\s+|Commission\s+)?)?"
    r"(Directive|Regulation|Decision)\s+(?:\([A-Za-z, ]+\)\s+)?(No\s+)?(\d{1,4})/(\d{1,4})"
)
LETTERS = {"Directive": "L", "Regulation": "R", "Decision": "D"}


def cite(judgment: Judgment) -> list[Citation]:
    """The judgment's citations, in order of the text. For any other text, wrap it in a Judgment."""
    found = []
    for match in ACT.finditer(judgment.text):
        article, levels, kind, no, year, number = match.groups()
        if no:
            year, number = number, year
        act = f"3{year if len(year) == 4 else '19' + year}{LETTERS[kind]}{int(number):04}"
        below = [article, *re.findall(r"\w+", levels.lower())[:4]] if article else []
        found.append(Citation(*match.span(), "provision", "/".join([act, *below]), "explicit"))
    return found
