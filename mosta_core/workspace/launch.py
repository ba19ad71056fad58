"""Start the dashboard."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from mosta_core.runtime.resources import ROOT

OPEN_VARIABLE = "MOSTA_OPEN"
PARENT_VARIABLE = "MOSTA_PARENT"


def launch(port: int | None, folder: Path | None) -> int:
    """Run Streamlit until it ends. It takes its settings from `.streamlit/` beside the script."""
    environment = os.environ | {PARENT_VARIABLE: str(os.getpid())}
    if folder is not None:
        if folder.is_file():
            from mosta_core.workspace.sharing import opened

            folder = opened(folder)
        from mosta_core.storage.manifest import read_manifest

        read_manifest(folder)
        environment[OPEN_VARIABLE] = str(folder.resolve())
    # Python looks for imports beside the script, and not in the user's current folder.
    command = [sys.executable, str(ROOT / "app.py")]
    if port is not None:
        command.append(f"--server.port={port}")
    # In a session of its own, so that Ctrl-C does not break into its workers.
    with subprocess.Popen(command, env=environment, start_new_session=True) as server:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: server.terminate())
        return server.wait()
