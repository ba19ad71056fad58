"""Whether a cited decision was set aside by one in the collection, and the draft says so."""

import re

from mosta_core.analysis.model import Analysis
from mosta_core.checking.results import Finding, Place, fault, remark
from mosta_core.discourse.passages import passage_at, passages
from mosta_core.explore.register import Decision, decision
from mosta_core.explore.rulings import set_aside_by

ADMITS = re.compile(
    r"(?<!not )(?<!never )(?<!must )(?<!may )(?<!should )(?<!\bto )"
    r"\b(?:set(?:ting|s)? (?:\w+ ){0,3}aside|reversed|rev[’']d|overturn|quash"
    r"|overruled|vacated|annulled (?:on appeal|by the Court|in part)"
    r"|(?:judgment|order) under appeal|successful(?:ly)? appeal"
    r"|appeal (?:was )?(?:allowed|upheld))",
    re.IGNORECASE,
)


def set_aside_findings(analysis: Analysis, cited: Decision, words: str) -> list[Finding]:
    """`words` are the draft's around all its citations of the decision."""
    found = []
    for row, start, partly in set_aside_by(analysis, cited.index):
        extent = " in part" if partly else ""
        told = f"It was set aside{extent} by: {decision(analysis, row).citation()}."
        place = Place(row, passage_at(passages(analysis.corpus.judgments[row]), start))
        if ADMITS.search(words):
            found.append(remark(f"{told} The draft says so.", place))
        else:
            found.append(fault("set aside", told, place))
    return found
