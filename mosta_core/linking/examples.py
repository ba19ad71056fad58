"""The passage in which a reference stands."""

from collections.abc import Sequence

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Span
from mosta_core.corpus.judgment import Judgment
from mosta_core.discourse.passages import passage_at, passages
from mosta_core.discourse.speakers import THE_COURT
from mosta_core.linking.contexts import References
from mosta_core.search.snippets import Snippet, excerpt


def best_use(judgment: Judgment, spans: Sequence[Span]) -> Snippet:
    """The passage of the first of some references, preferring the Court's words."""
    among = passages(judgment)
    start, end = max(spans, key=lambda span: passage_at(among, span[0]).speaker in THE_COURT)
    return excerpt(judgment.text, passage_at(among, start), [(start, end)])


def example(
    analysis: Analysis, references: References, lines: Sequence[int]
) -> tuple[int, Snippet]:
    """The row and best passage of one judgment's lines."""
    row = int(references.rows[lines[0]])
    spans = references.table.iloc[list(lines)][["start", "end"]].to_numpy().tolist()
    return row, best_use(analysis.corpus.judgments[row], spans)
