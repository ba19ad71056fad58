"""The analyst's own names, merges, moves, notes and reading lists."""

from mosta_core.curation.applying import (
    Edited,
    as_found,
    curated,
    description,
    emptied,
    kept,
    status,
)
from mosta_core.curation.editing import (
    add_note,
    add_to_list,
    merge,
    move,
    remove_from_list,
    rename,
    undo,
)
from mosta_core.curation.log import Edit, history, notes, reading_lists

__all__ = [
    "Edit",
    "Edited",
    "add_note",
    "add_to_list",
    "as_found",
    "curated",
    "description",
    "emptied",
    "history",
    "kept",
    "merge",
    "move",
    "notes",
    "reading_lists",
    "remove_from_list",
    "rename",
    "status",
    "undo",
]
