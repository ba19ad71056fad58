"""What became of an analysis's judgments from one save to the next.

Edits name judgments by id, and a refit may give a text another id, or an id to another text. The
manifest records each such change, so that results and edits never disagree, even after a crash.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.identifiers import is_celex
from mosta_core.corpus.identity import is_revision

# Old ids and the ids that took their place, at one save.
Renaming = dict[str, str]
# The digest of each judgment's text, by id, in the order of the rows.
Digests = dict[str, int]


@dataclass(frozen=True)
class History:
    """`removed` has the judgments that left, and `additions` the ids that each `add` brought."""

    renamings: list[Renaming] = field(default_factory=list)
    removed: Digests = field(default_factory=dict)
    additions: list[list[str]] = field(default_factory=list)


def renamed(ids: Iterable[str], renamings: Sequence[Renaming]) -> list[str]:
    current = list(ids)
    for renaming in renamings:
        current = [renaming.get(id_, id_) for id_ in current]
    return current


def _same_texts(before: Digests, now: Digests) -> Renaming:
    holder = {digest: id_ for id_, digest in reversed(now.items())}
    return {
        id_: id_ if now.get(id_) == digest else holder[digest]
        for id_, digest in before.items()
        if digest in holder
    }


def _revised(old: Corpus, new: Corpus, unmatched: set[str], taken: set[str]) -> Renaming:
    """Find changed texts again among the new ones with the same id, ECLI or place in a file."""
    keys = ["id", "ecli", "source"]
    rows_with = defaultdict(list)
    for row, values in enumerate(new.table[keys].itertuples(index=False)):
        if values.id not in taken:
            for value in filter(None, values):
                rows_with[value].append(row)
    found = {}
    for row, values in enumerate(old.table[keys].itertuples(index=False)):
        if values.id not in unmatched:
            continue
        # A source that several judgments share, such as a whole file, points to none of them.
        candidates = [rows_with[value][0] for value in values if len(rows_with[value]) == 1]
        for at in dict.fromkeys(candidates):
            if is_revision(new.judgments[at], old.judgments[row]):
                found[str(values.id)] = new.ids[at]
                break
    return found


def follow(
    history: History, old: Corpus, held: Digests, new: Corpus, now: Digests
) -> tuple[History, list[str]]:
    """The history once `new` has replaced `old`, and the ids of the judgments that it lacks."""
    before = history.removed | held
    became = _same_texts(before, now)
    became |= _revised(old, new, held.keys() - became.keys(), set(became.values()))
    became |= {id_: id_ for id_ in history.removed.keys() - became if id_ in now and is_celex(id_)}
    dropped = [id_ for id_ in held if id_ not in became]
    removed, used = {}, before.keys() | now.keys()
    for id_ in [each for each in before if each not in became]:
        if id_ in now:
            spare = (f"{id_} (removed{'' if n == 1 else f' {n}'})" for n in count(1))
            became[id_] = next(each for each in spare if each not in used)
        removed[became.get(id_, id_)] = before[id_]
    renaming = {id_: current for id_, current in became.items() if id_ != current}
    additions = [
        [id_ for id_ in renamed(ids, [renaming]) if id_ in now] for ids in history.additions
    ]
    renamings = [*history.renamings, renaming] if renaming else history.renamings
    return History(renamings, removed, [ids for ids in additions if ids]), dropped
