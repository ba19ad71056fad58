"""A provision's predecessors and successors: what the judgments say, and the analyst adds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mosta_core import curation
from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, parent, prefixes
from mosta_core.curation.editing import record
from mosta_core.discourse.succession import year_of
from mosta_core.discourse.wording import sentence_around, tidy
from mosta_core.errors import MostaError
from mosta_core.explore.findings import findings
from mosta_core.runtime.cache import cached


class Link(NamedTuple):
    """It is stated from `start` to `end` of the judgment in `row`; the analyst's own has no row."""

    old: str
    new: str
    row: int | None = None
    start: int = 0
    end: int = 0


def stated_in(analysis: Analysis, row: int, link: Link) -> tuple[str, str]:
    """The number of the paragraph that states a link, if it has one, and the sentence."""
    judgment = analysis.corpus.judgments[row]
    sentence = sentence_around(judgment, link.start, link.end)
    return sentence.number if sentence.kind == "paragraph" else "", tidy(judgment.quote(sentence))


def _covers(one: str, other: str) -> bool:
    """An article's link holds for its paragraphs, but an act's says nothing of its articles."""
    shorter, longer = sorted((one, other), key=len)
    return one == other or bool(parent(shorter) and shorter in prefixes(longer))


def _follow(links: Sequence[Link], path: str, forward: bool) -> Iterator[Link]:
    """One way only: two acts that were merged into a third are not each other's lineage."""
    frontier, seen = [path], set()
    while frontier:
        here = frontier.pop(0)
        for link in links:
            near, far = link[:2] if forward else link[1::-1]
            if link[:2] not in seen and act_of(near) == act_of(here) and _covers(near, here):
                seen.add(link[:2])
                frontier.append(far)
                yield link


@cached
def _stated(analysis: Analysis) -> dict[tuple[str, str], Link]:
    found = findings(analysis).links
    # The shortest sentence that states a link is the easiest to check.
    found = found.iloc[found["length"].argsort(kind="stable")]
    lines = found.sort_values("certain", ascending=False, kind="stable").drop_duplicates(
        ["old", "new"]
    )
    columns = list(Link._fields)
    certain = [Link(*line) for line in lines.loc[lines["certain"], columns].to_numpy()]
    acts = list({Link(act_of(link.old), act_of(link.new)) for link in certain})
    alike = [
        Link(old, new, *source)
        for old, new, *source in lines.loc[~lines["certain"], columns].to_numpy()
        if any(link.new == act_of(new) for link in _follow(acts, act_of(old), True))
    ]
    return {(link.old, link.new): link for link in certain + alike}


def links(analysis: Analysis) -> list[Link]:
    """Every link, after the analyst's additions and removals."""
    found = dict(_stated(analysis))
    for edit in reversed(curation.history(analysis.folder)):
        if edit.kind == "succession":
            found.setdefault((edit.name, edit.text), Link(edit.name, edit.text))
        elif edit.kind == "no succession":
            found.pop((edit.name, edit.text), None)
    return list(found.values())


def lineage(analysis: Analysis, path: str) -> list[Link]:
    """The links that lead to a provision and on from it, the oldest first."""
    known = links(analysis)
    found = {*_follow(known, path, False), *_follow(known, path, True)}
    return sorted(found, key=lambda link: (year_of(link.old), year_of(link.new), link[:2]))


def family(analysis: Analysis, path: str) -> list[str]:
    """The provision with its predecessors and successors, the oldest first."""
    others = {end for link in lineage(analysis, path) for end in link[:2]}
    paths = {path, *(other for other in others if not _covers(other, path))}
    widest = (each for each in paths if paths.isdisjoint(prefixes(each)[:-1]))
    return sorted(widest, key=lambda each: (year_of(each), each))


def add_link(analysis: Analysis, old: str, new: str) -> None:
    """Note that `new` took the place of `old`. It is saved with the analyst's other edits."""
    if _covers(old, new):
        raise MostaError("A provision cannot succeed itself.")
    if bool(parent(old)) != bool(parent(new)):
        raise MostaError("Link an act to an act, or an article to an article.")
    summary = f"{path_name(new)} succeeds {path_name(old)}"
    record(analysis, curation.Edit("succession", summary, name=old, text=new))


def remove_link(analysis: Analysis, old: str, new: str) -> None:
    summary = f"{path_name(new)} does not succeed {path_name(old)}"
    record(analysis, curation.Edit("no succession", summary, name=old, text=new))
