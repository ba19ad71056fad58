"""The analyses that the dashboard knows, by name."""

import json
import os
import re
import threading
from itertools import count
from pathlib import Path

from cachetools import LRUCache, cached
from filelock import FileLock
from platformdirs import user_data_path

from mosta_core.analysis import Analysis
from mosta_core.storage.files import replace_file
from mosta_core.storage.manifest import MANIFEST, read_manifest
from mosta_core.store import load

OPEN_AT_ONCE = 5


def home() -> Path:
    return Path(os.environ.get("MOSTA_HOME") or user_data_path("mosta")).expanduser().resolve()


def _recent() -> dict[str, str]:
    path = home() / "recent.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def known() -> dict[str, Path]:
    """Names and folders, the most recently opened first. A URL can name only these."""
    folders = {name: Path(folder) for name, folder in _recent().items()}
    for folder in sorted((home() / "analyses").glob("*")):
        folders.setdefault(folder.name, folder)
    return {name: folder for name, folder in folders.items() if (folder / MANIFEST).is_file()}


def _unused(name: str) -> str:
    taken = {each.casefold() for each in _recent()}
    taken |= {folder.name.casefold() for folder in (home() / "analyses").glob("*")}
    options = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(option for option in options if option.casefold() not in taken)


def new_folder(name: str) -> Path:
    """Make a folder for a new analysis. It never replaces one of the same name."""
    (home() / "analyses").mkdir(parents=True, exist_ok=True)
    safe = " ".join(re.sub(r"[^\w\- ]", " ", name).split())[:60].strip()
    with FileLock(home() / "recent.lock"):
        folder = home() / "analyses" / _unused(safe or "Analysis")
        folder.mkdir()
    return folder


def remember(folder: Path) -> str:
    """Note a folder as the last one opened, and return its name."""
    folder = folder.expanduser().resolve()
    read_manifest(folder)
    home().mkdir(parents=True, exist_ok=True)
    with FileLock(home() / "recent.lock"):
        name = next((n for n, path in known().items() if path == folder), _unused(folder.name))
        recent = {name: str(folder)} | {n: path for n, path in _recent().items() if n != name}
        if list(recent) != list(_recent()):
            replace_file(home() / "recent.json", json.dumps(recent, indent=1).encode())
    return name


@cached(LRUCache(OPEN_AT_ONCE), condition=threading.Condition())
def _loaded(folder: Path, generation: str) -> Analysis:
    return load(folder)


def shared(folder: Path) -> Analysis:
    """The folder's current analysis: one object for all browser sessions."""
    return _loaded(folder, read_manifest(folder).generation)
