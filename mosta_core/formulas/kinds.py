"""What kind of thing a sentence says, as far as its English words show it."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

# How a case comes before the Court and what the Court may decide: repeated, but no test of law.
PROCEDURE = (
    r"rules of procedure|statute of the court|preliminary ruling|article 267"
    r"|admissib|questions? (?:referred|asked|raised|submitted|put)|(?:useful|helpful) answer"
    r"|(?:by|answer to|answer) (?:its|the|that|those|this) (?:\w+ ){0,3}questions?|reformulat"
    r"|presumption of relevance|court asks|court of justice (?:has|does not have) (?:no )?juris"
    r"|\bpleas?\b|grounds? of appeal|\ban appeal\b|on appeal|appeal (?:must|is|lies)|appellant"
    r"|general court|court of first instance|reasoned opinion|pre-litigation|oral (?:part|proce)"
    r"|failed to fulfil|failure (?:\w+ ){0,4}to fulfil|advocate general[’']s opinion"
    r"|no need to answer|(?:arguments?|complaints?) [^.]{0,40}(?:rejected|upheld|succeed)"
    r"|final judgment in the matter|(?:provide|providing|give) the (?:national|referring) court"
    r"|for the court to extract"
)
# The sentence speaks of this dispute or of this judgment's own text, so it is no general rule.
PARTICULAR = (
    r"main proceedings|(?:present|this|instant) (?:case|judgment|instance)|referring court"
    r"|order for reference|documents before|file before|common ground|at issue|foregoing"
    r"|contested|under appeal|\b(?:mr|ms|mrs) |advocate general|at the hearing|government"
    r"|\b(?:on|in) (?:\d{1,2} )?[a-z]{3,9} (?:19|20)\d\d\b"
    r"|in those circumstances|paragraphs? \d+(?: (?:and|to) \d+)? (?:above|of)"
)
# It opens with, or leans on, words that refer to an earlier sentence.
DEPENDENT = (
    r"^(?:\w+ ){0,2}(?:that|those|this|these|such|same)\b"
    r"|^(?:it|they|he|she|its|their|and|but|or)\b"
    r"|^(?:on the other|by contrast|likewise|similarly|conversely|as regards|as for|so\b)"
    r"|^(?:\w+ ){1,4}(?:of|in|under) (?:that|those) "
    r"|\b(?:the latter|the former|in such a (?:case|situation)|in that (?:case|regard|respect))\b"
    r"|^the (?:first|second|third|fourth|last) (?:of|condition|criterion|requirement)|[:;,]$"
    r"|^recital"
)
THAT_ACT = r"\bthat (?:directive|regulation|provision|article|decision)"
AN_ACT = r"\d/\d|\b(?:TFEU|TEU|GDPR|Charter|Treaty)\b"
# It sets a condition or draws a line.
RULE = (
    r"\b(?:must|only|provided that|unless|conditions?|requires?|criteri\w+|means|covers|cannot"
    r"|may not|preclud\w+|sufficient|where|if|in principle|constitutes?)\b"
)
# It only reports what an act says or is for.
RECITAL = (
    r"\b(?:recitals?|provides|states|defines|ensures|establishes"
    r"|lays down|sets out|objectives?|aims?|seeks?|purpose of"
    r"|intended to|repealed|replaced|identical|language versions?)\b"
    r"|^(?:under|according to|pursuant to|in accordance with|by virtue of)"
    r" (?:the \w+ \w+ of )?article"
)


# It speaks of what was said before, where another statement may simply say it.
REPORTING = (
    r"\bthe court\b|\bit (?:should|must) (?:also )?be|case.law|\bjudgments? of \d"
    r"|\bas (?:the commission|is (?:apparent|clear))|\b(?:therefore|thus)\b"
)


def _matching(texts: Sequence[str] | pd.Series, pattern: str) -> np.ndarray:
    """Arrow's engine tries all alternatives in one pass, which Python's does not."""
    found = pc.match_substring_regex(pa.array(texts, pa.large_string()), pattern, ignore_case=True)
    return np.asarray(found, bool)


def with_kinds(sentences: pd.DataFrame, words: list[str]) -> pd.DataFrame:
    """Add the columns `procedural` and `particular`."""
    return sentences.assign(
        procedural=_matching(words, PROCEDURE), particular=_matching(words, PARTICULAR)
    )


def worth_as_test(texts: pd.Series) -> np.ndarray:
    """From 0 to 1: how far each sentence reads as a rule that can be quoted on its own."""
    worth = 1 - 0.75 * _matching(texts, DEPENDENT)
    worth *= 1 - 0.5 * _matching(texts, RECITAL)
    worth *= 1 - 0.25 * _matching(texts, REPORTING)
    worth *= 1 - 0.3 * (_matching(texts, THAT_ACT) & ~_matching(texts, AN_ACT))
    return worth * (0.6 + 0.4 * _matching(texts, RULE))
