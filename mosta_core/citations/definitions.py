"""The short names that a text gives to instruments: "Directive 2006/112 (‘the VAT Directive’)"."""

import re
from bisect import bisect_left
from typing import NamedTuple

from mosta_core.citations.grammar import Grammar
from mosta_core.citations.lexicon import name_key
from mosta_core.citations.mentions import Mention

CLOSING = re.compile(r"\)(?:(?<=[’”\"'»“]\))|(?<=[’”\"'»“]\s\)))")
SENTENCE_END = re.compile(r"[.:?]\s+[A-Z\d](?<!p\.\s\d)(?<!S\.\s\d)(?<!pag\.\s\d)|\n(?![^\S\n])")
NUMBERED = re.compile(r"\d/")
FARTHEST = 900


class Definition(NamedTuple):
    start: int
    key: str
    kind: str


def find_definitions(text: str, grammar: Grammar) -> list[Definition]:
    found = []
    for closing in CLOSING.finditer(text):
        end = closing.end()
        for match in grammar.definition.finditer(text, max(end - 110, 0), end):
            name = match["name"]
            noun = grammar.noun.search(name)
            # An instrument's name holds a word for one, or a capital.
            if match.end() == end and not NUMBERED.search(name) and (noun or not name.islower()):
                kind = noun.lastgroup if noun else ""
                found.append(Definition(match.start(), name_key(name), kind or ""))
    return found


def owner(
    definition: Definition, mentions: list[Mention], text: str, grammar: Grammar
) -> Mention | None:
    """The mention whose description the definition closes, if there is one."""
    index = bisect_left(mentions, definition.start, key=lambda mention: mention.start)
    reached = definition.start
    for mention in reversed(mentions[max(index - 30, 0) : index]):
        if mention.inside or mention.form == "bare":
            continue
        end = min(max(mention.end, mention.title_end), reached)
        if reached - end > FARTHEST or SENTENCE_END.search(text, end, reached):
            return None
        if mention.amending:
            reached = mention.start
            continue
        if mention.form == "other" and not mention.title_end:
            continue
        if definition.kind and definition.kind == mention.kind:
            return None if grammar.foreign.search(text, end, reached) else mention
        is_act = definition.kind in grammar.kinds.values()
        is_close = reached - end < 4 or (reached < definition.start and reached - end < 60)
        if is_close and not is_act and (mention.title_end or not definition.kind):
            return mention
        if not is_act:
            return None
    return None
