"""The passage that shows why a judgment was found."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Span
from mosta_core.discourse.passages import Passage, passage_at, passages
from mosta_core.discourse.speakers import THE_COURT
from mosta_core.search.ranking import Hits

LENGTH = 230
LEAD = 60
# They are searched for, but marking them would hide the words that matter.
UNMARKED = frozenset({"a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to"})


@dataclass(frozen=True)
class Snippet:
    """`pieces` are the words of a passage around its matches, each with whether it is one."""

    passage: Passage
    pieces: list[tuple[str, bool]]

    @property
    def text(self) -> str:
        return " ".join("".join(piece for piece, _ in self.pieces).split())


def excerpt(text: str, passage: Passage, marks: Sequence[Span] = ()) -> Snippet:
    """A few lines of the passage, from where the `marks` are densest."""
    block, marks = passage.block, sorted(marks)
    firsts = [start for start, _ in marks]
    focus = max(firsts, key=lambda a: sum(0 <= b - a < LENGTH - LEAD for b in firsts), default=0)
    at = max(block.start, text.rfind(" ", 0, max(focus - LEAD, 0)) + 1)
    space = text.find(" ", at + LENGTH, block.end)
    stop = min(block.end if space < 0 else space, at + 2 * LENGTH)
    pieces = [("… " * (at > block.start), False)]
    for start, end in marks:
        if at <= start < stop:
            pieces += [(text[at:start], False), (text[start : (at := min(end, stop))], True)]
    return Snippet(passage, [*pieces, (text[at:stop] + " …" * (stop < block.end), False)])


def snippet(analysis: Analysis, hits: Hits, hit: int) -> Snippet | None:
    """Of the passages with the most terms, one in which the Court speaks if there is one."""
    row = int(hits.rows[hit])
    judgment = analysis.corpus.judgments[row]
    if not (among := passages(judgment)):
        return None
    found: dict[Passage, dict[Span, int]] = defaultdict(dict)
    marked = [term for term in hits.terms if term.label not in UNMARKED] or hits.terms
    for number, term in enumerate(marked):
        for span in term.spans(analysis, row):
            found[passage_at(among, span[0])][span] = number

    def merit(passage: Passage) -> tuple[int, bool, float]:
        marks, block = found[passage], passage.block
        density = len(marks) / (block.end - block.start + LENGTH)
        return len(set(marks.values())), passage.speaker in THE_COURT, density

    if hits.starts is not None:
        best = passage_at(among, hits.starts[hit])
    elif hits.named[hit] or not found:
        best = next((each for each in among if each.block.kind == "keywords"), among[0])
    else:
        best = max(found, key=merit)
    return excerpt(judgment.text, best, list(found[best]))
