"""Where sentences begin, as far as references need to know."""

import re

# A line that goes on with an indent was only wrapped, and "p. 1" or "n. 2" ends nothing.
BREAK = r"\n(?![^\S\n])|[.?](?:(?<=[\w)’\]]{3}.)|(?<=[\d)\s].))(?<!Art.)(?<!Abs.)[’”]?\s+(?=[A-Z])"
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
