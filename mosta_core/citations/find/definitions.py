"""The short names that a text gives to instruments: "Directive 2006/112 (‘the VAT Directive’)"."""

import re
from bisect import bisect_left
from typing import NamedTuple

from mosta_core.citations.acts import LETTERS
from mosta_core.citations.find.grammar import Grammar
from mosta_core.citations.find.lexicon import name_key
from mosta_core.citations.find.mentions import Mention
from mosta_core.text.sentences import in_one_sentence, sentence_start

NUMBERED = re.compile(r"\d ?/")
ABBREVIATED = re.compile(r"[A-Z]\w*[A-Z]")
MOST_BETWEEN = 30  # mentions between an act and its definition


class Definition(NamedTuple):
    """`kind` is that of the name's word for an instrument; an abbreviation has none."""

    start: int
    key: str
    kind: str


def find_definitions(text: str, grammar: Grammar) -> list[Definition]:
    found: list[Definition] = []
    for closing in grammar.closing.finditer(text):
        end = closing.end()
        if not (match := grammar.definition.search(text, max(end - 110, 0), end)):
            continue
        names = filter(None, match.group("first", "quoted", "plain"))
        found += filter(None, (_definition(name, match, grammar) for name in names))
    return found


def _definition(name: str, match: re.Match[str], grammar: Grammar) -> Definition | None:
    key, noun = name_key(name), grammar.noun.search(name)
    if NUMBERED.search(name) or not key:
        return None
    if noun:
        # "(see Article 3 of that directive)" defines nothing.
        is_name = not match["plain"] or _is_title(name[: noun.start()], grammar)
        return Definition(match.start(), key, noun.lastgroup or "") if is_name else None
    is_short = ABBREVIATED.match(name) and " " not in key and not grammar.statute.fullmatch(name)
    return Definition(match.start(), key, "") if is_short else None


def _is_title(words: str, grammar: Grammar) -> bool:
    return words[:1].isupper() and not any(map(grammar.determiner.fullmatch, words.split()))


def before(definition: Definition, mentions: list[Mention]) -> list[Mention]:
    """The mentions that lead up to a definition, the nearest first."""
    index = bisect_left(mentions, definition.start, key=lambda mention: mention.start)
    return mentions[max(index - MOST_BETWEEN, 0) : index][::-1]


def owner(
    definition: Definition, mentions: list[Mention], text: str, grammar: Grammar
) -> Mention | None:
    """The mention whose description the definition closes, if there is one."""
    reached = definition.start
    names_an_act = definition.kind in LETTERS
    if names_an_act and grammar.foreign.search(definition.key):  # "the proposal for a directive"
        return None
    for mention in before(definition, mentions):
        is_described = mention.title_end or mention.form in ("number", "doubtful", "name")
        if mention.inside or not (is_described or mention.kind == definition.kind != "decision"):
            continue
        end = min(max(mention.end, mention.title_end), reached)
        if not in_one_sentence(text, end, reached):
            return None
        if mention.amending:
            reached = mention.start
        elif definition.kind and definition.kind == mention.kind:
            nouns = grammar.noun.finditer(text, end, reached)
            is_another = any(noun.lastgroup == mention.kind for noun in nouns)
            other = grammar.foreign.search(text, end, reached)
            # "…, as amended by the Act of Accession (‘the Merger Directive’)"
            if is_another or (other and not grammar.amended_by.search(text, end, other.start())):
                return None
            return mention if names_an_act or _stands_alone(mention, text, grammar) else None
        elif not names_an_act:
            # A code or an abbreviation must follow the act's title at once.
            fits = definition.kind in ("", "code") and (mention.title_end or not definition.kind)
            is_close = reached - end < (4 if reached == definition.start else 60)
            is_whole = not mention.pins[0].detail.startswith("Annex")
            return (
                mention
                if fits and is_close and is_whole and _stands_alone(mention, text, grammar)
                else None
            )
    return None


def _stands_alone(mention: Mention, text: str, grammar: Grammar) -> bool:
    """False where the mention is itself part of a description: "the Law transposing …"."""
    start = max(sentence_start(text, mention.start), mention.start - 120)
    return not grammar.foreign.search(text, start, mention.start)
