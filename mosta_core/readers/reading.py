"""Read files, folders and zips into a corpus. One bad file never stops the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.limits import MB
from mosta_core.errors import MostaError
from mosta_core.readers.documents import read_document
from mosta_core.readers.entries import Entry
from mosta_core.readers.files import File, Found, from_bytes, from_path
from mosta_core.readers.formats import tables
from mosta_core.readers.gathering import Reading
from mosta_core.runtime import memory, parallel
from mosta_core.storage.corpus import packed

# The analyst's choice of a table's columns: a field, such as "text", and its header.
Columns = Mapping[str, str] | None
# No more than about this much is unpacked at a time.
IN_MEMORY = 200 * MB


def read(*inputs: str | PathLike[str], columns: Columns = None) -> Corpus:
    """Read judgments from files, folders and zips. What was not read is in `corpus.report`."""
    corpus = packed(gather_paths(*inputs, columns=columns).corpus())
    memory.release()
    return corpus


def gather_paths(*inputs: str | PathLike[str], columns: Columns = None) -> Reading:
    paths = [Path(each) for each in inputs]
    if absent := [path for path in paths if not path.exists()]:
        raise MostaError(f"{absent[0]} does not exist.")
    return Reading(_entries((file for path in paths for file in from_path(path)), columns))


def gather(files: Iterable[tuple[str, bytes]], columns: Columns = None) -> Reading:
    """Read uploads, each a name and its content."""
    return Reading(_entries((file for each in files for file in from_bytes(*each)), columns))


def _entries(files: Iterable[Found], columns: Columns) -> Iterator[Entry | Note]:
    for load in _loads(files):
        for batch in parallel.map_batches(partial(_read_batch, columns), load, "Reading"):
            yield from batch


def _loads(files: Iterable[Found]) -> Iterator[list[Found]]:
    load, size = [], 0
    for file in files:
        load.append(file)
        size += len(file.content) if isinstance(file, File) else 0
        if size > IN_MEMORY:
            yield load
            load, size = [], 0
    yield load


def _read_batch(columns: Columns, files: Sequence[Found]) -> list[Entry | Note]:
    found: list[Entry | Note] = []
    for file in files:
        if not isinstance(file, File):
            found.append(file)
            continue
        try:
            if tables.is_table(file.name, file.content):
                found += tables.read_table(file.content, file.name, columns)
            else:
                found.append(read_document(file.content, file.name))
        except MostaError as error:
            found.append(Note("skipped", file.name, str(error)))
    return found
