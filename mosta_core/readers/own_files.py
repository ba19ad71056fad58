"""Tell MOSTA's own tables and reports from judgments."""

from collections.abc import Sequence

# The first columns of the tables that name judgments. A download is no such table: it is input.
RESULT_COLUMNS = (
    ("id", "cluster", "weight"),
    ("id", "x", "y"),
    ("id", "neighbour", "score"),
    ("id", "path", "count"),
    ("id", "path", "relation"),
    ("id", "date", "relation"),
    ("id", "date", "paragraph"),
    ("id", "start", "end"),
    ("id", "score", "reason"),
    ("id", "score", "name"),
    ("id", "note", "time"),
    ("id", "citation", "speaker"),
    ("id", "name", "title", "date", "citation", "link"),
    ("case", "count"),
    ("start", "end"),
)
REPORT_HEADING = "How this report was made"


def is_result_table(header: Sequence[str]) -> bool:
    if "text" in header and "citation" not in header:
        return False
    if any(tuple(header[: len(first)]) == first for first in RESULT_COLUMNS):
        return True
    # Any table that quotes paragraphs for citing.
    return {"id", "citation", "speaker"} <= set(header)


def is_report(text: str) -> bool:
    return f"\n{REPORT_HEADING}\n" in text[-20_000:]
