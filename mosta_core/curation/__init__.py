"""The analyst's own names, merges, moves, notes, reading lists and basket."""

from mosta_core.curation.applying import (
    Edited,
    as_found,
    curated,
    description,
    emptied,
    kept,
    status,
)
from mosta_core.curation.editable import current_ids
from mosta_core.curation.editing import (
    add_note,
    add_to_list,
    merge,
    move,
    redo,
    remove_from_list,
    rename,
    undo,
)
from mosta_core.curation.log import Edit, history, notes, now, reading_lists

__all__ = [
    "Edit",
    "Edited",
    "add_note",
    "add_to_list",
    "as_found",
    "curated",
    "current_ids",
    "description",
    "emptied",
    "history",
    "kept",
    "merge",
    "move",
    "notes",
    "now",
    "reading_lists",
    "redo",
    "remove_from_list",
    "rename",
    "status",
    "undo",
]
