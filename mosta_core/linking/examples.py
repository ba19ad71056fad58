"""The passage in which a reference stands."""

from collections.abc import Sequence

from mosta_core.analysis.model import Analysis
from mosta_core.discourse.passages import passage_at, passages
from mosta_core.discourse.speakers import THE_COURT
from mosta_core.linking.contexts import Contexts
from mosta_core.search.snippets import Snippet, excerpt


def example(analysis: Analysis, contexts: Contexts, lines: Sequence[int]) -> tuple[int, Snippet]:
    """The row and passage of the first of one judgment's lines, preferring the Court's words."""
    row = int(contexts.rows[lines[0]])
    judgment = analysis.corpus.judgments[row]
    among = passages(judgment)
    spans = contexts.table.iloc[list(lines)][["start", "end"]].to_numpy().tolist()
    start, end = max(spans, key=lambda span: passage_at(among, span[0]).speaker in THE_COURT)
    return row, excerpt(judgment.text, passage_at(among, start), [(start, end)])
