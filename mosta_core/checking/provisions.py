"""Check cited provisions, and quotations of them, against the acts whose text is loaded."""

import re
from itertools import groupby

from mosta_core.acts.act import Act
from mosta_core.acts.lookup import loaded_act
from mosta_core.analysis.model import Analysis
from mosta_core.checking.alignment import Wording, align
from mosta_core.checking.attribution import Voice
from mosta_core.checking.layout import Layout
from mosta_core.checking.outline import Outline
from mosta_core.checking.pairing import Quoted
from mosta_core.checking.quoting import changes_told
from mosta_core.checking.results import FAULT, Check, Finding, doubt, fault, remark
from mosta_core.citations.citation import Citation
from mosta_core.citations.names import ACT, path_name, short_name
from mosta_core.citations.paths import act_of, parent

AS_PUBLISHED = "The text checked is the act as first published: it may have been amended since."
LONGEST_GAP = 3
RECITAL = re.compile(r"recital (\d+)")
# The rules by which the engine reads the act from the draft's words, and does not infer it.
STATED = ("number", "defined name", "known name", "list", "note", "ibid", "thereof")


def _existence(act: Act, citation: Citation) -> Finding:
    path, name = citation.path or "", path_name(act.celex)
    if "/" not in path:
        recital = RECITAL.fullmatch(citation.detail)
        if not recital or not act.recitals:
            return doubt(f"MOSTA cannot look up {citation.detail} of {name}.")
        if recital[1] in act.recitals:
            return remark(f"{name} has a recital {recital[1]}.")
        told = f"{name} has {len(act.recitals)} recitals, and no recital {recital[1]}."
    elif (nearest := act.nearest(path)) == path:
        if citation.detail:
            return doubt(f"{path_name(path)} exists, but “{citation.detail}” was not looked up.")
        return remark(f"{path_name(path)} exists.")
    elif "/" not in nearest:
        told = f"{name} has no {short_name(path)}: its last is Article {[*act.articles][-1]}."
    else:
        depth = nearest.count("/")
        parts = [each.levels[depth] for each in act.clauses(nearest) if len(each.levels) > depth]
        if parts and parts[-1].isdecimal() and not path.split("/")[depth + 1].isdecimal():
            return doubt(f"MOSTA cannot tell which paragraph of {path_name(nearest)} is meant.")
        has = f"its last part is ({parts[-1]})" if parts else "it has no numbered parts"
        told = f"There is no {short_name(path)} in {name}. {short_name(nearest)} exists, and {has}."
    if citation.rule not in STATED:
        return doubt(f"{told} The draft may mean another act.", "no such provision")
    return fault("no such provision", f"{told} {AS_PUBLISHED}")


def _words(act: Act, citation: Citation) -> str:
    """With the article's heading, and the words that introduce a point."""
    if recital := RECITAL.fullmatch(citation.detail):
        words = act.recitals.get(recital[1], "")
        return words and f"({recital[1]}) {words}"
    if not (clauses := act.clauses(citation.path or "")):
        return ""
    lines = (each.text for each in [*act.lead_in(citation.path or ""), *clauses])
    return "\n".join([act.headings.get(clauses[0].levels[0], ""), *lines])


def _check(analysis: Analysis, lines: list[Citation]) -> tuple[Check, str]:
    """The check of one list of provisions, and their words if all are known."""
    paths = tuple(each.path for each in lines if each.path)
    check = Check(lines[0].start, lines[0].end, [], paths=paths, is_case=False)
    words = []
    for each in lines:
        act = loaded_act(analysis, each.path) if each.path else None
        words.append(_words(act, each) if act else "")
        if act:
            check.findings.append(_existence(act, each))
        elif each.path:
            root = act_of(each.path)
            check.wanted = root if ACT.fullmatch(root) else ""
            told = f"The text of {path_name(root)} is not loaded, so this was not compared."
            check.findings.append(doubt(told, "act not loaded"))
        else:
            check.findings.append(doubt("MOSTA cannot tell which act of the Union this is of."))
    return check, "\n".join(words) if all(words) else ""


def _compare(text: str, quoted: Quoted, among: list[tuple[Check, str]]) -> None:
    """The quotation goes to the provision that it is most like, of those in its sentence."""
    found = []
    for check, words in among:
        found.append((align(text, quoted.tokens, Wording(words, [(0, len(words))])), check))
    alignment, check = min(reversed(found), key=lambda each: each[0].changes)
    check.quotations.append(quoted.quotation[:2])
    if alignment.is_exact:
        check.findings.append(remark("The quotation is there."))
    elif alignment.is_like:
        told = f"The quotation differs. {changes_told(alignment.pieces, 'the act')} {AS_PUBLISHED}"
        check.findings.append(Finding(FAULT, "altered quotation", told, pieces=alignment.pieces))
    else:
        check.findings.append(doubt("The quotation beside it is not in that provision."))


def _is_right_after(layout: Layout, quoted: Quoted, start: int) -> bool:
    end, at = quoted.quotation.end, layout.call_of(start) or start
    return 0 <= at - end <= LONGEST_GAP and "\n" not in layout.text[end:at]


def check_provisions(
    analysis: Analysis, outline: Outline, citations: list[Citation], quoted: list[Quoted]
) -> list[Check]:
    """An act that is named without a provision is no citation to check, nor is a quoted one."""
    lines = [
        each
        for each in citations
        if each.kind == "provision" and not each.incidental and outline.is_own(each.start)
        if not each.path or parent(each.path) or each.detail
    ]
    found = [_check(analysis, list(own)) for _, own in groupby(lines, lambda each: each.start)]
    known = [(check, words) for check, words in found if words]
    for each in quoted:
        is_free = each.voice == Voice.LEGISLATION or not (each.voice or each.is_claimed)
        if not is_free or each.is_named or not each.is_passage:
            continue
        after = [one for one in known if _is_right_after(outline.layout, each, one[0].start)]
        before = [one for one in found if each.lead <= one[0].start < each.quotation.start]
        if after or (before and before[-1][1]):
            _compare(outline.layout.text, each, after or [one for one in before if one[1]])
    for check, _ in known:
        check.findings.append(remark(AS_PUBLISHED))
    return [check for check, _ in found]
