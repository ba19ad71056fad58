"""Citations as JSON Lines."""

import json
from collections.abc import Sequence

from mosta_core.citations.engine import cite
from mosta_core.corpus.judgment import Judgment


def citation_lines(judgments: Sequence[Judgment]) -> bytes:
    """One line for each path: the judgment's id, the words cited and the fields of a Citation."""
    records = (
        {"id": judgment.id, "start": each.start, "end": each.end}
        | {"text": judgment.text[each.start : each.end]}
        | each._asdict()
        | ({"fictional": True} if judgment.fictional else {})
        for judgment in judgments
        for each in cite(judgment)
    )
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode()
