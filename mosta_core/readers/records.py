"""A judgment as a row of a table, which reads back as the same judgment."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment


def record(judgment: Judgment, subjects: Iterable[str] = ()) -> dict[str, Any]:
    """Ready for JSON, and for Parquet."""
    row = dict.fromkeys(("id", "title", "date", "language", "subjects", "text"))
    return {
        **row,
        **judgment.by_field(),
        "date": judgment.date.isoformat() if judgment.date else None,
        "subjects": list(subjects),
        "markup": None if judgment.markup is None else json.dumps(judgment.markup),
        **({"notice": FICTION_NOTICE} if judgment.fictional else {}),
    }


def records(corpus: Corpus) -> Iterator[dict[str, Any]]:
    subjects = corpus.subjects.groupby("id")["subject"].agg(list).to_dict()
    return (record(each, subjects.get(each.id, ())) for each in corpus.judgments)
