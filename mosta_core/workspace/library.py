"""The analyses that the dashboard knows, by name."""

import gc
import json
import re
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from cachetools import LRUCache, cached
from filelock import FileLock

from mosta_core.analysis.model import Analysis
from mosta_core.analysis.store import load, writing
from mosta_core.errors import MostaError
from mosta_core.runtime import memory
from mosta_core.runtime.resources import home
from mosta_core.storage.files import replace_file
from mosta_core.storage.manifest import MANIFEST, read_manifest

OPEN_AT_ONCE = 5
_open: LRUCache[tuple[Path, str], Analysis] = LRUCache(OPEN_AT_ONCE)


def _recent() -> dict[str, str]:
    path = home() / "recent.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def known() -> dict[str, Path]:
    """Names and folders, the most recently opened first. A URL can name only these."""
    folders = {name: Path(folder) for name, folder in _recent().items()}
    for folder in sorted((home() / "analyses").glob("*")):
        if folder not in folders.values():
            folders.setdefault(folder.name, folder)
    return {name: folder for name, folder in folders.items() if (folder / MANIFEST).is_file()}


def _unused(name: str) -> str:
    taken = {each.casefold() for each in _recent()}
    taken |= {folder.name.casefold() for folder in (home() / "analyses").glob("*")}
    options = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(option for option in options if option.casefold() not in taken)


def _safe(name: str) -> str:
    return " ".join(re.sub(r"[^\w\- ]", " ", name).split())[:60].strip()


def _write_recent(recent: dict[str, str]) -> None:
    replace_file(home() / "recent.json", json.dumps(recent, indent=1).encode())


def new_folder(name: str) -> Path:
    """Make a folder for a new analysis. It never replaces one of the same name."""
    (home() / "analyses").mkdir(parents=True, exist_ok=True)
    with FileLock(home() / "recent.lock"):
        folder = home() / "analyses" / _unused(_safe(name) or "Analysis")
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
        if list(recent.items()) != list(_recent().items()):
            _write_recent(recent)
    return name


def _folder(name: str) -> Path:
    if name not in known():
        raise MostaError(f"There is no analysis “{name}” here.")
    return known()[name]


def rename(name: str, wanted: str) -> str:
    """Returns the new name. A folder outside the library stays where the analyst put it."""
    folder, new = _folder(name), _safe(wanted)
    if not new:
        raise MostaError("A name needs at least one letter or digit.")
    with FileLock(home() / "recent.lock"):
        # Names of analyses that are gone are free again.
        others = {each: str(path) for each, path in known().items() if each != name}
        if new.casefold() in map(str.casefold, others):
            raise MostaError(f"Another analysis is called “{new}”.")
        if folder.parent == home() / "analyses":
            with writing(folder):
                pass  # A fit that is under way must finish first.
            # Windows moves no folder with an open file. The name need not be the folder's.
            with suppress(PermissionError):
                folder = folder.rename(folder.with_name(new))
        _write_recent({new: str(folder)} | others)
    return new


def delete(name: str) -> None:
    """Move an analysis's folder to the system's trash, from which it can be restored."""
    from send2trash import send2trash

    folder = _folder(name)
    with writing(folder):
        pass  # A fit that is under way must finish first.
    # Windows deletes no open file, and a loaded analysis keeps its texts open.
    for key in [key for key in list(_open) if key[0] == folder]:
        _open.pop(key, None)
    gc.collect()
    try:
        send2trash(folder)
    except OSError as error:
        raise MostaError(
            f"{folder} cannot be moved to the trash: {error}. If it is in use, open another"
            " analysis, restart MOSTA and try again."
        ) from error
    with FileLock(home() / "recent.lock"):
        _write_recent({each: path for each, path in _recent().items() if each != name})


@cached(_open, condition=threading.Condition())
def _loaded(folder: Path, generation: str) -> Analysis:
    if _open:
        # Analyses that were dropped earlier then go, with their files.
        memory.release()
    analysis = load(folder)
    analysis.cache.use_disk(home())
    return analysis


def shared(folder: Path) -> Analysis:
    """The folder's current analysis: one object for all browser sessions."""
    return _loaded(folder, read_manifest(folder).generation)
