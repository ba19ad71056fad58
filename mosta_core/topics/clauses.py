"""A statute as a corpus of its clauses."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError

NUMBER = r"\d{1,4}(?:[a-z]|-[a-z]{3,12})?"
# A heading stands alone or before a title; "Article 5 shall apply" opens a sentence.
ARTICLE = rf"(?:(?i:art(?:icle|icolo|ikel|ículo|\.)|section)|§)[^\S\n]*(?P<article>{NUMBER})"
START = re.compile(
    rf"^[#*\t ]*(?:{ARTICLE}(?=\.?[^\S\n]*$|\.?[^\S\n]+\(*[A-ZÀ-Þ–—-])"
    rf"|(?:\((?=\w+\))|(?=[\w-]+\.))(?P<clause>{NUMBER})[.)]\s)",
    re.MULTILINE,
)


def clauses(statute: Judgment) -> list[Judgment]:
    """One document for each numbered clause, or each article that has none. No text is lost.

    An id is the statute's, then the article and the clause: "law 5(2)".
    """
    text, article = statute.text, ""
    cuts = [(0, "opening")]
    for start in START.finditer(text):
        article = start["article"] or article
        name = article + (f"({start['clause']})" if start["clause"] else "")
        # An article's heading belongs to its first clause.
        last_begin, last_name = cuts[-1]
        if start["clause"] and last_name == article:
            cuts[-1] = (last_begin, name)
        else:
            cuts.append((start.start(), name))
    if len(cuts) == 1:
        raise MostaError(f"{statute.id} has no line that opens an article or a numbered clause.")
    found, seen = [], Counter[str]()
    for (begin, name), (end, _) in pairwise([*cuts, (len(text), "")]):
        if clause := text[begin:end].strip():
            seen[name] += 1
            id_ = f"{statute.id} {name}" + (f" #{seen[name]}" if seen[name] > 1 else "")
            found.append(replace(statute, id=id_, text=clause))
    return found
