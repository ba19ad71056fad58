"""Acts that are named by their number: "Council Regulation (EC) No 44/2001"."""

import re

from mosta_core.citations.acts import act_root, early_regulation
from mosta_core.citations.find.grammar import Grammar
from mosta_core.citations.find.mentions import Form, Mention

LONGEST_LIST = 30


def numbered_acts(text: str, start: int, grammar: Grammar, year: int) -> list[Mention]:
    """The act that begins at `start`, or each of "Directives 89/665 and 92/13"."""
    act = grammar.act.match(text, start)
    if not act or not (kind := grammar.kinds.get(act["stem"].lower())):
        return []
    if act["alone"] and not act["sign"] and not act["alone"].endswith("/"):
        return []
    end, signed = act.end(), bool(act["sign"])
    kind = _exact_kind(kind, text, start, end, grammar)
    root = _lone_root(kind, act, year) if act["alone"] else _root(kind, act, signed, year)
    found = [Mention(start, end, _form(root, kind, act, grammar), kind, root)]
    while len(found) < LONGEST_LIST and (number := grammar.next_act.match(text, end)):
        if not (act["ending"] or number["sign"] or number["series"] or number["suffix"]):
            break
        end = number.end()
        if root := _root(kind, number, signed or bool(number["sign"]), year):
            found.append(
                Mention(number.start("first"), end, _form(root, kind, act, grammar), kind, root)
            )
    return found


def _lone_root(kind: str, act: re.Match[str], year: int) -> str:
    """A number without its year: the date gives that, or the act is one of the very first."""
    if act["year"] and act["alone"].isdecimal():
        return act_root(kind, act["alone"], act["year"], True, "", year)
    return early_regulation(act["alone"]) if kind == "regulation" else ""


def act_after_number(text: str, cue: re.Match[str], grammar: Grammar, year: int) -> list[Mention]:
    """Hungarian puts the number first: "95/46/EK irányelv"."""
    number = grammar.number_before.search(text, max(cue.start() - 80, 0), cue.start())
    if not number or not (
        number["suffix"] or number["series"] or number.end("second") + 1 == cue.start()
    ):
        return []
    kind = _exact_kind(grammar.kinds[cue[0].lower()], text, *cue.span(), grammar)
    root = _root(kind, number, False, year)
    return [Mention(number.start(), cue.end(), "number", kind, root)] if root else []


def _exact_kind(kind: str, text: str, start: int, end: int, grammar: Grammar) -> str:
    is_framework = kind == "decision" and grammar.framework.search(text, max(start - 12, 0), end)
    return "framework" if is_framework else kind


def _root(kind: str, number: re.Match[str], signed: bool, year: int) -> str:
    first, second, suffix = number.group("first", "second", "suffix")
    return act_root(kind, first, second, signed, suffix or "", year, number["series"] or "")


def _form(root: str, kind: str, act: re.Match[str], grammar: Grammar) -> Form:
    """Without "(EC)" or "/EC", a number might be that of a national act."""
    if not root:
        return "other"
    if act["suffix"] or act["series"] or kind in ("directive", "framework") or root[0] != "3":
        return "number"
    text, stem = act.string, act.start("stem")
    before = max(stem - 16, 0)
    if grammar.national_before.search(text, before, stem):
        return "other"
    if grammar.national_after.match(text, act.end()):
        return "other"
    if kind == "regulation" or not act["sign"]:
        return "number"
    is_union = grammar.institution.search(text, before, stem) or grammar.author.match(
        text, act.end()
    )
    return "number" if is_union else "doubtful"
