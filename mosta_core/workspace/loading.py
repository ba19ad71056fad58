"""From an analyst's files or a download to a saved analysis, in the steps of the Data page."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path

from mosta_core.analysis import store
from mosta_core.analysis.fitting import analyse
from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.language import language_name
from mosta_core.readers import reading as readers
from mosta_core.readers.contents import Contents, contents_of
from mosta_core.readers.entries import Entry
from mosta_core.readers.files import File, Found
from mosta_core.readers.formats.choice import Choice
from mosta_core.readers.gathering import Reading
from mosta_core.settings import Outline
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
    files: Sequence[Contents] = ()
    # What the analyst has said of a file, by its name.
    ticks: Mapping[str, bool] = field(default_factory=dict)
    choices: Mapping[str, Choice] = field(default_factory=dict)

    @cached_property
    def corpus(self) -> Corpus | None:
        texts = (each.judgment.text for each in self.reading.found if isinstance(each, Entry))
        return replace(self.reading.corpus(), acts=self.acts) if any(texts) else None

    @cached_property
    def acts(self) -> tuple[ActText, ...]:
        return readers.acts_of(filter(self.is_ticked, self.files))

    @cached_property
    def listed(self) -> list[Contents]:
        """The files to tick, with those first that may be no judgments."""

        def is_plain(file: Contents) -> bool:
            cases = (isinstance(each, Entry) and each.judgment.case_numbers for each in file.found)
            return not file.sheets and all(cases)

        # Uploads of one name share their choices.
        named = {file.name: file for file in self.files if file.name}
        return sorted(named.values(), key=is_plain)

    def is_ticked(self, file: Contents) -> bool:
        return readers.is_ticked(file, self.files, self.ticks)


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


def _files(source: Source) -> Iterator[Found]:
    return readers.on_disk([source]) if isinstance(source, Path) else readers.uploaded(source)


def read_source(source: Source) -> Load:
    if isinstance(source, Path):
        name = source.stem
    else:
        name = Path(source[0][0]).stem if len(source) == 1 else "Uploaded judgments"
    files = readers.read_files(_files(source), Choice())
    return Load(name, readers.reading_of(files), source, files)


def tick(load: Load, ticks: Mapping[str, bool]) -> Load:
    """Take files in or leave them out, without reading any again."""
    return _gathered(load, load.files, {**load.ticks, **ticks})


def read_again(load: Load, choices: Mapping[str, Choice]) -> Load:
    """Read the named files as the analyst says. The others are not read again."""
    again: dict[str, list[Contents]] = {name: [] for name in choices}
    for file in _files(load.source):
        if isinstance(file, File) and file.name in choices:
            again[file.name].append(contents_of(file, choices[file.name]))
    files = [again[each.name].pop(0) if again.get(each.name) else each for each in load.files]
    return replace(_gathered(load, files, load.ticks), choices={**load.choices, **choices})


def _gathered(load: Load, files: Sequence[Contents], ticks: Mapping[str, bool]) -> Load:
    """The texts that were downloaded for a search export are in no file, and are kept."""
    filed = {id(each) for file in load.files for each in file.found}
    entries = [each for each in load.reading.found if isinstance(each, Entry)]
    downloaded = Contents(found=[each for each in entries if id(each) not in filed])
    reading = readers.reading_of([*files, downloaded] if downloaded.found else files, ticks)
    return replace(load, reading=reading, files=files, ticks=ticks)


def read_or_open(source: Source) -> Load | Path:
    """Read judgments, or give the folder of the analysis if the source is one."""
    if isinstance(source, Path):
        if (source / MANIFEST).is_file() or sharing.is_shared(source):
            return sharing.opened(source)
    elif len(source) == 1 and sharing.is_shared(BytesIO(source[0][1])):
        return sharing.receive(BytesIO(source[0][1]), source[0][0])
    return read_source(source)


def fit(corpus: Corpus, name: str, method: str, outline: Outline = ()) -> Path:
    """Save a new analysis in the library, and return its folder."""
    analysis = analyse(corpus, method, outline=outline)
    store.save(analysis, folder := library.new_folder(name))
    return folder


def refit(folder: Path, method: str, outline: Outline | None = None) -> Path:
    """Fit a saved analysis anew, added judgments too. Her edits are kept, and her outline too."""
    with store.writing(folder):
        old = store.load(folder)
        settings = old.settings
        if outline is None:
            outline = settings.outline if method == settings.method else ()
        is_same = (method, outline) == (settings.method, settings.outline)
        k, lam = (settings.k, settings.lam) if is_same else (None, None)
        store.save(analyse(old.corpus, method, k, lam, settings.seed, outline), folder)
    return folder
