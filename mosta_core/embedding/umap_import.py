"""Import umap-learn so that numba compiles only what a map needs, and cheaply.

As they stand, umap and pynndescent compile over a hundred functions while they are imported,
which takes most of a minute on a new machine. A map calls few of them. Code for one thread
compiles in a third of the time, and leaves the other cores to the clustering.
"""

from functools import cache
from importlib import import_module
from inspect import isfunction
from types import ModuleType
from typing import Any


@cache
def import_umap() -> ModuleType:
    """The caller holds the NUMBA lock."""
    from unittest.mock import patch

    import numba

    njit: Any = numba.njit

    def on_first_call(first: Any = None, **options: Any) -> Any:
        """`first` is the function itself, or else a signature, which would compile it at once."""
        decorate = njit(**options | {"parallel": False, "nogil": True})
        return decorate(first) if isfunction(first) else decorate

    with patch.object(numba, "njit", on_first_call):
        return import_module("umap.umap_")
