"""The citation engine: agreement with the answer keys, what it leaves unresolved, and its speed.

Give the names of parts to run only those: keys, faults, cites, names, unresolved, languages,
german, speed, floods.
"""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence

import pandas as pd

import mosta_core
from benchmarks.common import scorer, shared
from mosta_core.citations.citation import Citation
from mosta_core.citations.engine import cite
from mosta_core.citations.paths import CASE, act_of
from mosta_core.citations.table import citation_table
from mosta_core.corpus.identifiers import celex_of
from mosta_core.corpus.judgment import Judgment

INTACT = "data/cjeu/intact-2017-2018.parquet"
HELD_OUT_COURT = "bgh"
NORMS = {"GS", "VO", "EUN", "VS", "VT"}


def read(name: str) -> Sequence[Judgment]:
    return mosta_core.read(shared(name)).judgments


def keys() -> None:
    score = scorer()
    for name, texts in (("sentences", "data/citations/sentences.jsonl"), ("judgments", INTACT)):
        labels = score.read_lines(shared(f"data/citations/{name}.jsonl"))
        ids = {label["id"] for label in labels}
        labelled = [judgment for judgment in read(texts) if judgment.id in ids]
        found = [{"id": one.id, "path": each.path} for one in labelled for each in cite(one)]
        scores = score.score_citations(labels, found)
        print(name, {measure: round(value, 3) for measure, value in scores.items()})


def _is_right(fault: dict, judgment: Judgment) -> bool:
    if "numbers" in fault:
        return [b.number for b in judgment.blocks if b.kind == "paragraph"] == fault["numbers"]
    found = [each for each in cite(judgment) if each.path]
    paragraphs: dict[str | None, list[int]] = {}
    for each in found:
        for paragraph in each.paragraphs:
            paragraphs.setdefault(each.path, []).append(paragraph)
    details = sorted({each.detail for each in found})
    return (
        {each.path for each in found} - {*fault.get("optional", ())} == {*fault["paths"]}
        and paragraphs == fault.get("paragraphs", paragraphs)
        and details == fault.get("detail", details)
    )


def faults() -> None:
    """Made-up inputs in the ways that lawyers write."""
    lines = shared("data/faults/citations.jsonl").read_text(encoding="utf-8").splitlines()
    wrong = []
    for fault in map(json.loads, lines):
        file = fault.get("file")
        judgment = read(f"data/faults/files/{file}")[0] if file else Judgment("", fault["text"])
        if not _is_right(fault, judgment):
            wrong.append(fault["id"])
    print(f"{len(lines) - len(wrong)} of {len(lines)} right", *wrong)


def cites() -> None:
    """Agreement with EUR-Lex, which records one number for joined cases and omits some cases."""
    record = pd.read_parquet(shared("data/cjeu/cites.parquet"))
    recorded = dict(list(record.groupby("id")))
    hits: dict[str, list[bool]] = {"cases found": [], "paragraphs found": [], "found on record": []}
    for judgment in read(INTACT):
        if judgment.id not in recorded:
            continue
        lines = recorded[judgment.id]
        lines = lines[lines["cited"].str.fullmatch(r"6\d{4}[CTF][JOC]\d{4}")]
        cases = [_case_key(cited) for cited in lines["cited"]]
        found = [each for each in cite(judgment) if each.path and CASE.fullmatch(each.path)]
        keys = [_case_key(celex_of(each.path or "", order=False)) for each in found]
        numbered = [block for block in judgment.blocks if block.kind == "paragraph"]
        # The record's paragraph is either the one cited or the one that cites.
        paragraphs = {
            (key, str(number))
            for key, each in zip(keys, found, strict=True)
            for number in (
                *each.paragraphs,
                *(block.number for block in numbered if block.start <= each.start < block.end),
            )
        }
        hits["cases found"] += [case in keys for case in set(cases) - {_case_key(judgment.id)}]
        hits["paragraphs found"] += [
            (case, str(number)) in paragraphs
            for case, number in set(zip(cases, lines["paragraph"], strict=True))
            if pd.notna(number) and case != _case_key(judgment.id)
        ]
        joined: dict[int, set[str]] = {}
        for key, each in zip(keys, found, strict=True):
            joined.setdefault(each.start, set()).add(key)
        decisions = set(map(frozenset, joined.values()))
        hits["found on record"] += [not each.isdisjoint(cases) for each in decisions]
    print(
        {measure: f"{sum(each) / len(each):.2%} of {len(each)}" for measure, each in hits.items()}
    )


def _case_key(celex: str) -> str:
    """Without the letter that tells a judgment from an order."""
    return celex[:6] + celex[7:11]


def names() -> None:
    """What becomes of each "Name, paragraph N", counted by a pattern that is not the engine's."""
    pinpoint = re.compile(
        r"(?:[(;]|\b(?:[Ss]ee|effect|alia|also|analogy|particular|and|in),?\s)\s*"
        r"(?P<name>[A-ZÀ-Ý][^();,/\d\n]{1,110}),\s(?:cited\sabove,\s)?(?:at\s)?paragraphs?\s\d+"
        r"(?![\d\s,a-z()]{0,20}?\sof\s)"
    )
    fates: Counter[str] = Counter()
    for judgment in read("data/cjeu/state-aid-arguments.parquet"):
        cases = [each for each in cite(judgment) if each.kind == "case"]
        for found in pinpoint.finditer(judgment.text):
            over = [each for each in cases if each.start < found.end() <= each.end]
            if not over or over[0].rule not in ("case number", "ECLI"):
                fates[over[0].rule if over else "not found"] += 1
    print(fates.total(), dict(fates.most_common()))


def unresolved() -> None:
    """What becomes of each "Article N", counted by a pattern that is not the engine's."""
    for name in (INTACT, "data/cjeu/data-protection-2019-2025.zip", "data/cjeu/italian.zip"):
        fates: Counter[str] = Counter()
        for judgment in read(name):
            rules = {
                position: "resolved" if each.path else each.rule
                for each in cite(judgment)
                for position in range(each.start, each.end)
            }
            mentions = re.finditer(r"(?i)\b(?:articles?|articol[oi]|artt?\.)\s+\d", judgment.text)
            fates.update(rules.get(mention.start(), "not found") for mention in mentions)
        total = fates.total()
        print(name, total, {fate: f"{count / total:.1%}" for fate, count in fates.most_common()})


def languages() -> None:
    """The acts that both versions of a judgment give, as a share of those that either gives."""
    for case, language in (("62022CJ0128", "el"), ("62018CJ0311", "lv")):
        english, other = (
            {act_of(each.path) for each in cite(judgment) if each.path and each.path[0] == "3"}
            for version in ("en", language)
            for judgment in read(f"data/formats/{case}.{version}.html")
        )
        both, either = len(english & other), len(english | other)
        print(f"{case} en/{language}: {both} of {either}", sorted(english ^ other))


def _overlaps(span: dict, citation: Citation) -> bool:
    return citation.start < span["end"] and span["start"] < citation.end


def german() -> None:
    sentences = pd.read_parquet(shared("data/other/german-references.parquet"))
    is_held_out = sentences["court"] == HELD_OUT_COURT
    for name, part in (("five courts", ~is_held_out), (HELD_OUT_COURT, is_held_out)):
        hits: dict[str, list[bool]] = {}
        for text, spans in sentences.loc[part, ["text", "spans"]].itertuples(index=False):
            for measure, hit in _german_hits(text, spans):
                hits.setdefault(measure, []).append(hit)
        print(name, {key: f"{sum(v) / len(v):.1%} of {len(v)}" for key, v in sorted(hits.items())})


def _german_hits(text: str, spans: Sequence[dict]) -> list[tuple[str, bool]]:
    found = {each[:2]: each for each in cite(Judgment("", text, language="de"))}.values()
    norms = [each for each in found if each.kind == "provision"]
    cases = [each for each in found if each.kind == "case"]
    hits = []
    for span in spans:
        if span["label"] == "GS" and re.search(r"§|Art\.", text[span["start"] : span["end"]]):
            over = [each for each in norms if _overlaps(span, each)]
            hits += [("GS found", bool(over)), ("GS with a path", any(e.path for e in over))]
        elif span["label"] == "RS":
            hits.append(("RS found", any(_overlaps(span, each) for each in cases)))
    for each in found:
        labels = {span["label"] for span in spans if _overlaps(span, each)}
        if each.kind == "case":
            hits.append(("decisions in a span", "RS" in labels))
        else:
            hits.append(("norms in a span", bool(labels & NORMS)))
            hits += [("norms with a path in a span", bool(labels & NORMS))] if each.path else []
    return hits


def _cpu(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def _plain_stage(texts: Sequence[str]) -> Callable[[], None]:
    """The `citations` stage of the baseline script, without the stages around it."""
    source = shared("tools/plain_mosta.py").read_text()
    head, _, stages = source.partition("\nwith stage(")
    stage = re.search(r'with stage\("citations"\):\n(?: .*\n)+', stages)
    assert stage
    definitions = re.findall(
        r"(?m)^(?:@.*\n)?(?:def|class|ACT|seconds)\b.*\n(?:[ )].*\n|\n)*", head
    )
    imports = re.findall(r"(?m)^(?:import (?!torch).*|from (?!gensim|score).*)\n", head)
    names: dict[str, object] = {"corpus": pd.DataFrame({"text": texts})}
    exec("".join(imports + definitions), names)
    return lambda: exec(stage[0], names)


def speed() -> None:
    judgments = read("data/cjeu/judgments-2007-2018.parquet")
    ours = _cpu(citation_table, judgments)
    plain = _cpu(_plain_stage([judgment.text for judgment in judgments]))
    print(f"CPU: {ours:.1f} s, baseline {plain:.1f} s, {ours / plain:.2f} times it")


def floods() -> None:
    """The time for a repeated phrase should grow in step with its length."""
    phrases = {
        "Article 1, 2, 3": lambda size: "Article " + "1, 2, 3, " * (size // 9),
        "Article 1, Article 1": lambda size: "Article 1, " * (size // 11),
        "brackets": lambda size: "Article 1" + "(" * (size // 2) + ")" * (size // 2),
        "levels": lambda size: "Article 1" + "(a)" * (size // 3),
        "definitions": lambda size: "Directive 93/13 (‘the Directive’) " * (size // 34),
        "names": lambda size: "A v B, C-1/10. A v B (n 1) [5]; ibid, para 3. " * (size // 46),
        "asides": lambda size: (
            "Directive 93/13 (Directive 95/46), Article 1 thereof " * (size // 53)
        ),
        "cases": lambda size: "C-1/10, " * (size // 8),
    }
    for name, flood in phrases.items():
        small, large = (_cpu(cite, Judgment("", flood(size))) for size in (2**18, 2**20))
        print(f"{name}: {large:.2f} s a megabyte, {large / small:.1f} times a quarter of it")


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (keys, faults, cites, names, unresolved, languages, german, speed, floods)
    }
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
