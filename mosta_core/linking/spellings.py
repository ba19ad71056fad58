"""What can be told of a reference from its own words, whether or not the rules resolve it."""

import re

import numpy as np
import pandas as pd

# An article with its levels: all that is left of a reference when the act's name is hidden.
PIN = re.compile(
    r"((?:\bart[a-zí]*\.?|§+) ?(\d{1,4}(?: ?[a-z](?![\w.]))?)"
    r"(?: ?\( ?\w{1,4} ?\)| (?:Abs\w*|Satz|S|N[ru]\w*|Buchst\w*|Alt|Halbs\w*)\.? \w{1,4}\b)*)",
    re.IGNORECASE,
)
TYPES = (
    "directive|richtlinie|direttiva|\\brl\\b",
    "regulation|verordnung|r[eè]g.l.?ment",
    "decision",
    "§",
)


def pins(spellings: pd.Series) -> pd.DataFrame:
    """Columns pin ("Article 7(1)") and number ("7"), empty where no article is named."""
    codes, distinct = pd.factorize(spellings)
    found = pd.Series(distinct, dtype="str").str.extract(PIN).fillna("")
    table = pd.DataFrame({"pin": found[0], "number": found[1].str.replace(" ", "").str.lower()})
    return table.iloc[codes].reset_index(drop=True)


def act_words(spelling: str) -> str:
    """What follows the first article and its levels: usually the act's name."""
    pin = PIN.search(spelling)
    return spelling[pin.end() :].strip() if pin else ""


def types(spellings: pd.Series) -> np.ndarray:
    """The kind of instrument that each names, as a number."""
    named = [spellings.str.contains(words, case=False) for words in TYPES]
    return np.select(named, range(1, len(TYPES) + 1), 0)


def articles(paths: pd.Series) -> pd.Series:
    """Each path cut to its article; missing for a whole act, a case, or no path."""
    cut = paths.str.replace(r"^([^/]+/[^/]+)/.*", r"\1", regex=True)
    return cut.where(cut.str.contains("/") & ~cut.str.match(r"[CTF]-\d"))
