"""MOSTA: maps of overlapping subject-matter clusters in case law."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mosta_core.errors import MostaError

if TYPE_CHECKING:
    from mosta_core.analysis.fitting import analyse
    from mosta_core.analysis.model import Analysis
    from mosta_core.analysis.store import load, save
    from mosta_core.export.tables import table
    from mosta_core.readers.reading import read

__all__ = ["Analysis", "MostaError", "analyse", "load", "read", "save", "table"]

_HOMES = {
    "Analysis": "analysis.model",
    "analyse": "analysis.fitting",
    "read": "readers.reading",
    "table": "export.tables",
    "load": "analysis.store",
    "save": "analysis.store",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `mosta --help` and worker processes start at once.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
