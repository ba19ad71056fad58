"""Arrays that stay in files. The system reads their pages as needed, and can drop them again."""

import mmap
import pickle
import shutil
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

Result = TypeVar("Result")
# Arrow and NumPy are quickest on buffers that start at a multiple of this.
ALIGNMENT = 64
# A collection of more Python objects than this is shared with the copy.
MOST_COPIED = 1000
# In bytes. The analyst's own work needs the disk more.
LEAST_FREE = 2 * 10**9

_maps: WeakKeyDictionary[mmap.mmap, None] = WeakKeyDictionary()


def map_file(file: BinaryIO) -> memoryview:
    """All its bytes, which outlive its closing. They can be changed if it was opened so."""
    access = mmap.ACCESS_WRITE if file.writable() else mmap.ACCESS_READ
    pages = mmap.mmap(file.fileno(), 0, access=access)
    _maps[pages] = None
    return memoryview(pages)


def is_mapped(array: np.ndarray) -> bool:
    base = array.base
    while isinstance(base, np.ndarray):
        base = base.base
    return isinstance(base, memoryview) and isinstance(base.obj, mmap.mmap)


def release_pages() -> None:
    """Hand back those that have been read. Windows has no call for it, and trims by itself."""
    for reference in _maps.keyrefs() if hasattr(mmap, "MADV_DONTNEED") else ():
        if pages := reference():
            pages.madvise(mmap.MADV_DONTNEED)


def _is_shared(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return is_mapped(value)
    return isinstance(value, list | dict | frozenset) and len(value) > MOST_COPIED


def _taken_apart(result: Any) -> tuple[BytesIO, list[memoryview], list[Any]]:
    """Its pickle, the buffers of its arrays and tables, and what the copy will share."""
    pickled, buffers, shared = BytesIO(), [], []

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: Any) -> int | None:
            if not _is_shared(value):
                return None
            shared.append(value)
            return len(shared) - 1

    Pickler(pickled, 5, buffer_callback=lambda each: buffers.append(each.raw())).dump(result)
    pickled.seek(0)
    return pickled, buffers, shared


def moved_to_disk(result: Result, folder: Path) -> Result:
    """A copy whose arrays and tables lie in a nameless file, which goes when the copy does.

    The file holds only their cells: the pickle never leaves this function. Where the disk has no
    room, the result stays as it is.
    """
    pickled, buffers, shared = _taken_apart(result)
    spans = []
    try:
        size = sum(map(len, buffers))
        if not size or shutil.disk_usage(folder).free - size < LEAST_FREE:
            return result
        with tempfile.TemporaryFile(dir=folder) as file:
            for buffer in buffers:
                spans.append(slice(file.tell(), file.tell() + len(buffer)))
                file.write(buffer)
                file.write(bytes(-len(buffer) % ALIGNMENT))
            file.flush()
            pages = map_file(file)
    except OSError:
        return result

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, at: int) -> Any:
            return shared[at]

    return Unpickler(pickled, buffers=[pages[span] for span in spans]).load()
