"""Download the cases and acts that a draft cites, and add them to an analysis."""

import threading
from collections.abc import Sequence
from pathlib import Path

from mosta_core.citations.names import path_name
from mosta_core.errors import MostaError
from mosta_core.workspace.adding import add
from mosta_core.workspace.downloading import download_numbers
from mosta_core.workspace.legislation import download_act


def download_cited(
    folder: Path,
    cases: Sequence[str],
    acts: Sequence[str],
    language: str,
    stop: threading.Event | None = None,
) -> str:
    """Says what came of it. One that cannot be had does not keep the others out."""
    told = []
    try:
        if cases:
            corpus = download_numbers(cases, language, stop)
            added = add(folder, corpus)
            skipped = (note for note in (*corpus.report, *added.report) if note.kind == "skipped")
            told += [added.summary, *(f"{note.source}: {note.reason}." for note in skipped)]
    except MostaError as error:
        told.append(str(error))
    for celex in acts:
        if stop and stop.is_set():
            break
        try:
            download_act(folder, celex, language, stop)
            told.append(f"The text of {path_name(celex)} was loaded.")
        except MostaError as error:
            told.append(str(error))
    return " ".join(dict.fromkeys(told))
