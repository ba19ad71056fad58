"""Check cited provisions, and quotations of them, against the acts whose text is loaded."""

import re
from itertools import groupby

import numpy as np

from mosta_core.acts.act import Act
from mosta_core.acts.lookup import loaded_act
from mosta_core.analysis.model import Analysis
from mosta_core.checking.alignment import Wording, align
from mosta_core.checking.attribution import Voice
from mosta_core.checking.outline import Outline
from mosta_core.checking.pairing import Quoted
from mosta_core.checking.quoting import changes_told
from mosta_core.checking.results import FAULT, Check, Finding, doubt, fault, remark
from mosta_core.citations.citation import Citation
from mosta_core.citations.names import ACT, path_name, short_name
from mosta_core.citations.paths import act_of, parent

AS_PUBLISHED = "The text checked is the act as first published: it may have been amended since."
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
        has = f"its last part is ({parts[-1]})" if parts else "it has no numbered parts"
        told = f"There is no {short_name(path)} in {name}. {short_name(nearest)} exists, and {has}."
    if citation.rule not in STATED:
        return doubt(f"{told} The draft may mean another act.", "no such provision")
    return fault("no such provision", f"{told} {AS_PUBLISHED}")


def _words(act: Act, citation: Citation) -> str:
    if recital := RECITAL.fullmatch(citation.detail):
        words = act.recitals.get(recital[1], "")
        return words and f"({recital[1]}) {words}"
    clauses = [*act.lead_in(citation.path or ""), *act.clauses(citation.path or "")]
    return "\n".join(each.text for each in clauses)


def _quotation(text: str, quoted: Quoted, provision: str) -> Finding:
    wording = Wording(provision, [(0, len(provision))])
    alignment = align(text, quoted.tokens, wording, np.arange(len(wording.words)))
    if alignment.is_exact:
        return remark("The quotation is there.")
    if not alignment.is_like:
        return doubt(f"The quotation beside it is not in that provision. {AS_PUBLISHED}")
    told = f"The quotation differs. {changes_told(alignment.pieces, 'the act')} {AS_PUBLISHED}"
    return Finding(FAULT, "altered quotation", told, pieces=alignment.pieces)


def _check(analysis: Analysis, text: str, lines: list[Citation], quoted: list[Quoted]) -> Check:
    paths = tuple(each.path for each in lines if each.path)
    check = Check(lines[0].start, lines[0].end, [], paths=paths, is_case=False)
    words = []
    for each in lines:
        if not each.path:
            check.findings.append(doubt("MOSTA cannot tell which act of the Union this is of."))
        elif (act := loaded_act(analysis, each.path)) is None:
            root = act_of(each.path)
            check.wanted = root if ACT.fullmatch(root) else ""
            told = f"The text of {path_name(root)} is not loaded, so this was not compared."
            check.findings.append(doubt(told, "act not loaded"))
        else:
            check.findings.append(_existence(act, each))
            words.append(_words(act, each))
    if words and all(words):
        check.quotations = [each.quotation[:2] for each in quoted]
        check.findings += [_quotation(text, each, "\n".join(words)) for each in quoted]
        check.findings.append(remark(AS_PUBLISHED))
    return check


def check_provisions(
    analysis: Analysis, outline: Outline, citations: list[Citation], quoted: list[Quoted]
) -> list[Check]:
    """An act that is named without a provision is no citation to check, nor is a quoted one."""
    layout = outline.layout
    lines = [
        each
        for each in citations
        if each.kind == "provision" and not each.incidental and not outline.is_quoted(each.start)
        if not each.path or parent(each.path) or each.detail
    ]
    groups = [list(group) for _, group in groupby(lines, key=lambda each: each.start)]
    given: dict[int, list[Quoted]] = {}
    for each in quoted:
        is_free = each.voice == Voice.LEGISLATION or not (each.voice or each.is_claimed)
        if not is_free or each.is_term or each.is_named or each.quotation.is_guess:
            continue
        start, end = each.quotation[:2]
        before = [g for g in groups if each.lead <= g[0].start < start]
        after = [g for g in groups if 0 <= (layout.call_of(g[0].start) or g[0].start) - end <= 3]
        if meant := after[:1] or before[-1:]:
            given.setdefault(meant[0][0].start, []).append(each)
    return [_check(analysis, layout.text, each, given.get(each[0].start, [])) for each in groups]
