"""Where sentences begin and end."""

import re

# A full stop after "p", "No" or an initial ends nothing. It leads the pattern, which is faster.
STOP = r"[.?](?<!\b[a-zA-Z].)(?<!\b(?:pp|No|Co|Nr|cf|nn).)(?<!\b(?:Art|Abs).)[’”]?\s+(?=[A-Z‘])"
SENTENCE_END = re.compile(STOP)
# A line that goes on with an indent was only wrapped.
BREAK = rf"\n(?![^\S\n])|{STOP}"
END = re.compile(BREAK)
LAST_END = re.compile(rf"(?s:.*)(?:{BREAK})")
LAST_LINE = re.compile(r"(?s:.*)\n(?![^\S\n])")
LONGEST = 1200


def sentence_start(text: str, position: int) -> int:
    earliest = max(position - LONGEST, 0)
    # The capital that shows a new sentence may be the very letter at `position`.
    end = LAST_END.match(text, earliest, position + 1)
    return min(end.end(), position) if end else earliest


def paragraph_start(text: str, position: int) -> int:
    earliest = max(position - LONGEST, 0)
    end = LAST_LINE.match(text, earliest, position)
    return end.end() if end else earliest


def in_one_sentence(text: str, start: int, end: int) -> bool:
    return end - start <= LONGEST and not END.search(text, start, end + 1)
