"""Acts that are named by their number: "Council Regulation (EC) No 44/2001"."""

import re

from mosta_core.citations.acts import act_root, early_regulation
from mosta_core.citations.grammar import Grammar
from mosta_core.citations.mentions import Form, Mention

LONGEST_LIST = 30


def numbered_acts(text: str, start: int, grammar: Grammar, year: int) -> list[Mention]:
    """The act that begins at `start`, or each of "Directives 89/665 and 92/13"."""
    act = grammar.act.match(text, start)
    if not act or not (kind := grammar.kinds.get(act["stem"].lower())):
        return []
    end = act.end()
    if alone := act["alone"]:
        if not act["sign"] and not alone.endswith("/"):
            return []
        if act["year"] and alone.isdecimal():
            root = act_root(kind, alone, act["year"], True, "", year)
        else:
            root = early_regulation(alone) if kind == "regulation" else ""
        return [Mention(start, end, _form(root, kind, act, grammar), kind, root)]
    sort = _sort(kind, text, start, end, grammar)
    root = _root(sort, act, bool(act["sign"]), year)
    form = _form(root, sort, act, grammar)
    found = [Mention(start, end, form, kind, root)]
    while act["ending"] and len(found) < LONGEST_LIST:
        if not (number := grammar.next_act.match(text, end)):
            break
        end = number.end()
        if root := _root(sort, number, bool(act["sign"] or number["sign"]), year):
            found.append(Mention(number.start("first"), end, form, kind, root))
    return found


def act_after_number(text: str, cue: re.Match[str], grammar: Grammar, year: int) -> list[Mention]:
    """Hungarian puts the number first: "95/46/EK irányelv"."""
    number = grammar.number_before.search(text, max(cue.start() - 80, 0), cue.start())
    if not number or not (
        number["suffix"] or number["series"] or number.end("second") + 1 == cue.start()
    ):
        return []
    kind = grammar.kinds[cue[0].lower()]
    root = _root(_sort(kind, text, cue.start(), cue.end(), grammar), number, False, year)
    return [Mention(number.start(), cue.end(), "number", kind, root)] if root else []


def _sort(kind: str, text: str, start: int, end: int, grammar: Grammar) -> str:
    is_framework = kind == "decision" and grammar.framework.search(text, max(start - 12, 0), end)
    return "framework" if is_framework else kind


def _root(sort: str, number: re.Match[str], signed: bool, year: int) -> str:
    first, second, suffix = number.group("first", "second", "suffix")
    return act_root(sort, first, second, signed, suffix or "", year)


def _form(root: str, sort: str, act: re.Match[str], grammar: Grammar) -> Form:
    """Without "(EC)" or "/EC", a number might be that of a national act."""
    if not root:
        return "other"
    if act["suffix"] or act["series"] or sort in ("directive", "framework") or root[0] != "3":
        return "number"
    text, stem = act.string, act.start("stem")
    before = max(stem - 16, 0)
    if grammar.national_before.search(text, before, stem):
        return "other"
    if grammar.national_after.match(text, act.end()):
        return "other"
    if sort == "regulation" or not act["sign"]:
        return "number"
    is_union = grammar.institution.search(text, before, stem) or grammar.author.match(
        text, act.end()
    )
    return "number" if is_union else "doubtful"
