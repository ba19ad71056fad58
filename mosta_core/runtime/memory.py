"""Memory that is merely freed stays with the process, and the next stage would come on top."""

import ctypes
import gc
import platform

import pyarrow as pa

from mosta_core.runtime.mapping import release_pages


def trim() -> None:
    release_pages()
    pa.default_memory_pool().release_unused()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def release() -> None:
    """An analysis refers to itself, so only the collector frees one that has been replaced."""
    gc.collect()
    trim()
