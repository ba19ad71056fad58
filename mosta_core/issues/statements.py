"""The rule that an issue's segments share, quoted from one of them."""

import re
import textwrap
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from mosta_core.analysis.model import Analysis
from mosta_core.issues.segments import Segments
from mosta_core.issues.wording import AUTHORITIES, word_pairs
from mosta_core.text.products import dots
from mosta_core.text.sentences import SENTENCE_END

LONGEST = 190
# The sentences of this many of an issue's paragraphs compete.
PARAGRAPHS = 3
# A sentence counts for this much if it has to be cut short, and if it speaks of one case only.
CUT_SHORT = 0.7
ONE_CASE = 0.3
PARTICULAR = re.compile(
    r"present (?:case|judgment)|main proceedings|\b(?:this|that) case\b|at issue|under appeal\b"
    r"|contested (?:decision|regulation)|\b(?:Republic|Kingdom|Government|Mrs?|Ms)\b"
)

_CONNECTIVE = (
    r"however|moreover|further(?:more)?|therefore|thus|accordingly|consequently|indeed|next|lastly"
    r"|finally|nevertheless|first(?:ly)?|second(?:ly)?|third(?:ly)?|by contrast"
    r"|as a preliminary \w+|in th(?:at|is) (?:regard|respect|connection|context)"
    r"|in (?:addition|particular|any (?:event|case)|the \w+ place|those circumstances)"
    r"|in the light of (?:all )?the foregoing[^,]*"
    r"|(?:according to|in accordance with) (?:[\w’]+ ){0,4}case.law(?: of the court[\w ]{0,11})?"
    r"|as the (?:court|advocate general) [^,]*(?:held|observed|noted|pointed out)[^,]*"
    r"|(?:under|according to|pursuant to|as is [\w ]+ from) (?:the \w+ \w*paragraph of )?"
    r"(?:article|recital)[^,]*(?=, (?:the|an?|any|where|if) (?!\w+ \w*paragraph))"
    r"|having regard to (?:all )?the foregoing[^,]*"
)
_REPORTING = (
    r"it (?:must|should) (?:(?!not|never)\w+ )?be"
    r" (?:noted|recalled|observed|pointed out|borne in mind|stated|held|added|remembered)"
    r"|it (?:also )?(?:follows|is (?:also )?(?:apparent|clear|settled case.law))"
    r"(?: from (?:that )?(?:(?!\bthat\b).){0,220}?)?"
    r"|the court (?:of justice )?(?:has )?(?:(?!not|never)\w+ )?(?:held|stated|ruled|recalls)"
    r"|the answer to the [^,]{0,50}questions? (?:referred )?(?:is|must be)(?: therefore)?"
)
# Words that lead up to a rule and are no part of it. None of them denies or limits it.
LEAD_IN = re.compile(
    rf"^(?:(?:{_CONNECTIVE}), |(?:{_REPORTING})(?:,? (?:{_CONNECTIVE}),?)? that,? (?!effect))+",
    re.IGNORECASE,
)


def rule_of(sentence: str) -> str:
    """A sentence without its lead-in. An ellipsis marks where it is cut short."""
    rule = LEAD_IN.sub("", " ".join(sentence.split())).rstrip(" .")
    if len(rule) > LONGEST:
        rule = textwrap.wrap(rule, LONGEST, break_on_hyphens=False)[0].rstrip(",;:") + " …"
    return rule


def _best_lines(groups: np.ndarray, scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the `count` highest scores of each group."""
    ranked = pd.Series(groups).iloc[np.argsort(-scores, kind="stable")]
    return ranked.groupby(ranked).head(count).index.to_numpy()


def statements(
    analysis: Analysis, segments: Segments, members: csr_matrix, shared: csr_matrix
) -> list[str]:
    """For each issue, the sentence that holds most of the word pairs that its members share."""
    shared = shared.sorted_indices()
    issues, paragraphs = (members @ segments.summing).nonzero()
    best = _best_lines(issues, dots(segments.signals.pairs, shared, paragraphs, issues), PARAGRAPHS)
    places = segments.paragraphs.iloc[paragraphs[best]].assign(issue=issues[best])
    places = places.sort_values("row", kind="stable")
    owners, rules = [], []
    for row, start, end, issue in places[["row", "start", "end", "issue"]].to_numpy().tolist():
        paragraph = re.sub(rf"\s*{AUTHORITIES}", "", analysis.corpus.judgments[row].text[start:end])
        cuts = [0, *(stop.end() for stop in SENTENCE_END.finditer(paragraph)), len(paragraph)]
        for first, last in pairwise(cuts):
            owners.append(issue)
            rules.append(rule_of(paragraph[first:last]))
    pairs = word_pairs(rules, analysis.language)
    scores = dots(pairs, shared, np.arange(len(rules)), np.array(owners, int))
    scores *= [CUT_SHORT if rule.endswith("…") else 1 for rule in rules]
    scores *= [ONE_CASE if PARTICULAR.search(rule) else 1 for rule in rules]
    chosen = {owners[at]: rules[at] for at in _best_lines(np.array(owners), scores, 1)}
    return [f"“{chosen[issue]}”" for issue in range(members.shape[0])]
