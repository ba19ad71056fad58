"""Read files, folders and zips into a corpus. One bad file never stops the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.limits import MB
from mosta_core.errors import MostaError
from mosta_core.readers.contents import Contents, contents_of
from mosta_core.readers.entries import Entry
from mosta_core.readers.files import File, Found, from_bytes, from_path
from mosta_core.readers.formats.choice import Choice, Columns
from mosta_core.readers.formats.decoding import check_encoding
from mosta_core.readers.gathering import Reading
from mosta_core.runtime import memory, parallel

# No more than about this much is unpacked at a time.
IN_MEMORY = 200 * MB


def read(
    *inputs: str | PathLike[str], columns: Columns = None, encoding: str | None = None
) -> Corpus:
    """Read judgments from files, folders and zips. What was not read is in `corpus.report`.

    `encoding` is that of the files which are not Unicode; without it, it is guessed.
    """
    corpus = corpus_of(read_files(on_disk(inputs), Choice(encoding or "", columns=columns)))
    memory.trim()
    return corpus


def gather(files: Iterable[tuple[str, bytes]], columns: Columns = None) -> Reading:
    return reading_of(read_files(uploaded(files), Choice(columns=columns)))


def on_disk(inputs: Iterable[str | PathLike[str]]) -> Iterator[Found]:
    paths = [Path(each) for each in inputs]
    if absent := [path for path in paths if not path.exists()]:
        raise MostaError(f"{absent[0]} does not exist.")
    return (file for path in paths for file in from_path(path))


def uploaded(files: Iterable[tuple[str, bytes]]) -> Iterator[Found]:
    """Each upload is a name and its content."""
    return (file for each in files for file in from_bytes(*each))


def read_files(files: Iterable[Found], choice: Choice) -> list[Contents]:
    if choice.encoding:
        check_encoding(choice.encoding)
    return [
        contents
        for load in _loads(files)
        for batch in parallel.map_batches(partial(_read_batch, choice), load, "Reading")
        for contents in batch
    ]


def is_ticked(file: Contents, files: Sequence[Contents], ticks: Mapping[str, bool]) -> bool:
    """Unless the analyst says otherwise, every file is read but a read-me among others."""
    return ticks.get(file.name, not (file.is_read_me and len(files) > 1))


def reading_of(files: Sequence[Contents], ticks: Mapping[str, bool] | None = None) -> Reading:
    found: list[Entry | Note] = []
    for file in files:
        if is_ticked(file, files, ticks or {}):
            found += file.found
        elif file.is_read_me:
            found.append(Note("skipped", file.name, "it is a read-me or the like, not a judgment"))
        else:
            found.append(Note("skipped", file.name, "you unticked it"))
    return Reading(found)


def acts_of(files: Iterable[Contents]) -> tuple[ActText, ...]:
    return tuple(file.act for file in files if file.act)


def corpus_of(files: Sequence[Contents]) -> Corpus:
    return replace(reading_of(files).corpus(), acts=acts_of(files))


def _loads(files: Iterable[Found]) -> Iterator[list[Found]]:
    load, size = [], 0
    for file in files:
        load.append(file)
        size += len(file.content) if isinstance(file, File) else 0
        if size > IN_MEMORY:
            yield load
            load, size = [], 0
    yield load


def _read_batch(choice: Choice, files: Sequence[Found]) -> list[Contents]:
    return [contents_of(file, choice) for file in files]
