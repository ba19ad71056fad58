"""Topics as tables."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from mosta_core.topics.topics import Topics

SHOWN = 10


def summary(topics: Topics) -> pd.DataFrame:
    terms = ["; ".join(topics.terms[column] for column in top[:SHOWN]) for top in topics.top]
    return pd.DataFrame(
        {
            "topic": np.arange(1, len(topics) + 1),
            "share": topics.shares.astype(float).round(4),
            "exclusivity": topics.exclusivity.round(2),
            "terms": terms,
        }
    )


def matrices(topics: Topics, ids: Sequence[str]) -> dict[str, pd.DataFrame]:
    """P(W|T), P(D|T) and P(T|D), each with one column a topic."""

    def table(matrix: np.ndarray, key: str, labels: Sequence[str]) -> pd.DataFrame:
        columns = {f"topic_{number}": column for number, column in enumerate(matrix.T, 1)}
        return pd.DataFrame({key: labels} | columns)

    return {
        "word-given-topic": table(topics.words.T, "term", topics.terms),
        "document-given-topic": table(topics.documents, "id", ids),
        "topic-given-document": table(topics.mix, "id", ids),
    }
