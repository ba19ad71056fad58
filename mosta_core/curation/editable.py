"""What edits need of an analysis, which in turn applies them."""

from pathlib import Path
from typing import Protocol

import pandas as pd

from mosta_core.corpus.corpus import Corpus
from mosta_core.runtime.cache import Cache
from mosta_core.storage.history import History, renamed
from mosta_core.storage.manifest import read_manifest


class Editable(Protocol):
    corpus: Corpus
    folder: Path | None
    history: History
    cache: Cache

    @property
    def names(self) -> list[str]: ...


def current_ids(analysis: Editable) -> pd.Index:
    """Each row's id in the edits. It differs if a refit has changed ids since this was opened."""
    if analysis.folder is None:
        return analysis.corpus.ids
    later = read_manifest(analysis.folder).history.renamings[len(analysis.history.renamings) :]
    return pd.Index(renamed(analysis.corpus.ids, later)) if later else analysis.corpus.ids
