"""Download an act, and keep it with an analysis."""

import threading
from pathlib import Path

from mosta_core.readers.cellar.acts import act_xhtml
from mosta_core.readers.documents import read_act
from mosta_core.storage.acts import write_acts


def download_act(folder: Path, celex: str, language: str, stop: threading.Event | None) -> None:
    write_acts(folder, [read_act(act_xhtml(celex, language, stop), celex)])
