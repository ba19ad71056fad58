"""The words that one statement of a formula adds to another, drops from it, or changes."""

import re
from typing import NamedTuple

from rapidfuzz.distance import Indel

from mosta_core.formulas.sentences import without_authorities

EDGES = re.compile(r"^\W+|\W+$")
# With less of the shorter one in common, a list of changes is only noise.
LEAST_COMMON = 0.4


class Change(NamedTuple):
    """Words of the earlier statement, and those in their place. They may be the same."""

    old: str
    new: str
    same: bool


def changes(earlier: str, later: str) -> list[Change]:
    """Both statements from start to end, without the cases cited; nothing if they differ widely."""
    old, new = without_authorities(earlier).split(), without_authorities(later).split()
    bare = [[EDGES.sub("", word).lower() for word in words] for words in (old, new)]
    steps = Indel.opcodes(*bare).as_list()
    found: list[Change] = []
    common = 0
    for at, (tag, old_start, old_end, new_start, new_end) in enumerate(steps):
        # A lone "the" amid other words is no common ground.
        lone = old_end - old_start == 1 and 0 < at < len(steps) - 1 and len(old[old_start]) < 5
        same = tag == "equal" and not lone
        common += (old_end - old_start) if same else 0
        step = Change(" ".join(old[old_start:old_end]), " ".join(new[new_start:new_end]), same)
        if found and not same and not found[-1].same:
            last = found.pop()
            step = Change(f"{last.old} {step.old}".strip(), f"{last.new} {step.new}".strip(), False)
        found.append(step)
    return found if common >= LEAST_COMMON * min(len(old), len(new)) else []


def in_words(found: list[Change]) -> tuple[str, str, str]:
    """What was added, what was dropped and what was changed, for a table."""
    if not found:
        return "", "", "reworded throughout"
    others = [each for each in found if not each.same]
    return (
        " | ".join(each.new for each in others if not each.old),
        " | ".join(each.old for each in others if not each.new),
        " | ".join(f"{each.old} → {each.new}" for each in others if each.old and each.new),
    )
