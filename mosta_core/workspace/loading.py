"""From an analyst's files or a download to a saved analysis, in the steps of the Data page."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path

from mosta_core.analysis import store
from mosta_core.analysis.model import analyse
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.language import language_name
from mosta_core.readers.entries import Entry
from mosta_core.readers.formats import tables
from mosta_core.readers.gathering import Reading
from mosta_core.readers.reading import Columns, gather, gather_paths
from mosta_core.storage.manifest import MANIFEST
from mosta_core.workspace import library, sharing

# A file or folder on this computer, or uploads, each a name and its content.
Source = Path | Sequence[tuple[str, bytes]]


@dataclass(frozen=True, eq=False)
class Load:
    """Judgments that are read and not yet fitted. A download has no `source`."""

    name: str
    reading: Reading
    source: Source = ()
    columns: Columns = None

    @cached_property
    def corpus(self) -> Corpus | None:
        texts = (each.judgment.text for each in self.reading.found if isinstance(each, Entry))
        return self.reading.corpus() if any(texts) else None

    @property
    def table(self) -> str:
        """The name of the first table in the source, or ""."""
        files = [(self.source.name, b"")] if isinstance(self.source, Path) else self.source
        return next((name for name, content in files if tables.is_table(name, content)), "")

    @cached_property
    def headers(self) -> tuple[list[str], dict[str, str]]:
        """That table's headers, and the one that each field was read from."""
        source = self.source
        content = source.read_bytes() if isinstance(source, Path) else dict(source)[self.table]
        headers, guess = tables.list_columns(content, self.table)
        return headers, guess | dict(self.columns or {})


def summary(corpus: Corpus) -> str:
    """ "427 judgments from 2017 to 2018, in English, 381 with subjects"."""
    table = corpus.table
    years = sorted({day.year for day in table["date"].dropna()})
    period = f" from {years[0]}" if years else ""
    period += f" to {years[-1]}" if len(years) > 1 else ""
    languages = " and ".join(map(language_name, table["language"].value_counts().index))
    known = corpus.subjects["id"].nunique()
    parts = [f"{len(corpus):,} judgment{'s' * (len(corpus) > 1)}{period}", f"in {languages}"]
    return ", ".join([*parts, f"{known:,} with subjects"] if known else parts)


def typed_path(typed: str) -> Path:
    """Windows puts quotation marks around a path that is copied."""
    # Path.expanduser raises for a name such as "~draft".
    return Path(os.path.expanduser(typed.strip().strip('"')))  # noqa: PTH111


def read_source(source: Source, columns: Columns = None) -> Load:
    if isinstance(source, Path):
        return Load(source.stem, gather_paths(source, columns=columns), source, columns)
    name = Path(source[0][0]).stem if len(source) == 1 else "Uploaded judgments"
    return Load(name, gather(source, columns), source, columns)


def read_or_open(source: Source) -> Load | Path:
    """Read judgments, or give the folder of the analysis if the source is one."""
    if isinstance(source, Path):
        if (source / MANIFEST).is_file() or sharing.is_shared(source):
            return sharing.opened(source)
    elif len(source) == 1 and sharing.is_shared(BytesIO(source[0][1])):
        return sharing.receive(BytesIO(source[0][1]), source[0][0])
    return read_source(source)


def fit(corpus: Corpus, name: str, method: str) -> Path:
    """Save a new analysis in the library, and return its folder."""
    analysis = analyse(corpus, method)
    store.save(analysis, folder := library.new_folder(name))
    return folder


def refit(folder: Path, method: str) -> Path:
    """Fit a saved analysis anew, added judgments too. The analyst's edits are kept."""
    with store.writing(folder):
        old = store.load(folder)
        lam = old.settings.lam if method == old.settings.method else None
        store.save(analyse(old.corpus, method, old.settings.k, lam, old.settings.seed), folder)
    return folder
