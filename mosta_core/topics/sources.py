"""The documents that `mosta topics` models."""

from collections.abc import Sequence
from pathlib import Path

from mosta_core.analysis.store import load
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.errors import MostaError
from mosta_core.readers.documents import Warn, read_text
from mosta_core.readers.reading import read
from mosta_core.storage.manifest import MANIFEST
from mosta_core.topics.clauses import clauses


def statutes(paths: Sequence[Path], encoding: str | None = None, warn: Warn = None) -> Corpus:
    found = []
    for path in paths:
        text = read_text(path, encoding, warn)
        found += clauses(Judgment(path.stem, text, language=detect(text)))
    return Corpus.of(found)


def judgments(
    inputs: Sequence[Path], cluster_id: str | None, encoding: str | None = None
) -> Corpus:
    """Files, or one saved analysis, whole or just one of its clusters."""
    if len(inputs) > 1 or not (inputs[0] / MANIFEST).exists():
        if cluster_id is not None:
            raise MostaError("A cluster can be chosen only if INPUT is one saved analysis.")
        return read(*inputs, encoding=encoding)
    analysis = load(inputs[0])
    if cluster_id is None:
        return analysis.corpus
    if (cluster := analysis.clusters().get(cluster_id)) is None:
        raise MostaError(
            f"There is no cluster {cluster_id}. `mosta export DIR clusters` lists them."
        )
    return Corpus.of(analysis.corpus.judgments[row] for row in cluster.rows.tolist())
