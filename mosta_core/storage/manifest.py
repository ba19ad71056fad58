"""The one file that says what a saved analysis consists of."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from mosta_core.errors import MostaError
from mosta_core.settings import Heading, Settings
from mosta_core.storage.files import PARTIAL, explaining_damage, replace_file
from mosta_core.storage.history import History

FORMAT = 2
MANIFEST = "mosta.json"
EDITS = "edits.json"
CLICKS = "clicks.csv"
ACTS = "acts"
VECTORS = "vectors"
WRITER_LOCK = "writer.lock"
EDITS_LOCK = "edits.lock"
GENERATION = re.compile(r"results-[0-9a-f]{32}")
_RESULT_FILE = re.compile(r"(?:\w[\w-]*/)?\w[\w.-]*")


@dataclass(frozen=True)
class Manifest:
    """`generation` names the folder of results; `sizes` has the bytes of each file in it."""

    generation: str
    settings: Settings
    judgments: int
    fitted: int
    sizes: dict[str, int]
    history: History = field(default_factory=History)


def is_own_entry(name: str) -> bool:
    """Whether MOSTA keeps an entry of this name in an analysis's folder."""
    files = (MANIFEST, EDITS, CLICKS, WRITER_LOCK, EDITS_LOCK)
    is_partial = name.startswith(files) and name.endswith(PARTIAL)
    return name in (*files, ACTS, VECTORS) or is_partial or bool(GENERATION.fullmatch(name))


def refuse_links(folder: Path) -> None:
    """Analyses come from other people, and a link in one could lead a write anywhere."""
    for entry in folder.glob("*"):
        if not is_own_entry(entry.name):
            continue
        inner = () if entry.is_symlink() else entry.rglob("*")
        if link := next(filter(Path.is_symlink, (entry, *inner)), None):
            raise MostaError(
                f"The analysis in {folder} is not opened, because {link.relative_to(folder)} is a"
                " link to another place. MOSTA saves no links: put a copy there, or delete it."
            )


def manifest_bytes(manifest: Manifest) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(manifest)}, indent=1).encode()


def write_manifest(manifest: Manifest, folder: Path) -> None:
    replace_file(folder / MANIFEST, manifest_bytes(manifest))


def _settings(outline: Sequence[dict[str, Any]] = (), **others: Any) -> Settings:
    def frozen(value: Any) -> Any:
        return tuple(value) if isinstance(value, list) else value

    headings = (Heading(**{name: frozen(value) for name, value in h.items()}) for h in outline)
    return Settings(**others, outline=tuple(headings))


def _check(manifest: Manifest) -> Manifest:
    """Its values become the names of files."""
    if not GENERATION.fullmatch(manifest.generation):
        raise ValueError(f"{MANIFEST} names no folder of results")
    for name in manifest.sizes:
        if not _RESULT_FILE.fullmatch(name):
            raise ValueError(f"{MANIFEST} names {name!r}, which is outside its results")
    settings = manifest.settings
    if not all(isinstance(each, int | float) for each in (settings.k, settings.lam, settings.seed)):
        raise ValueError(f"a setting in {MANIFEST} is no number")
    return manifest


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        if folder.suffix.lower() == ".zip" and folder.is_file():
            raise MostaError(f"{folder} is a zip. Unpack it, or show it with `mosta --open`.")
        raise MostaError(f"{folder} holds no saved analysis. `mosta fit` makes one.")
    with explaining_damage(folder):
        content = dict(json.loads((folder / MANIFEST).read_bytes()))
        if (version := content.pop("format")) > FORMAT:
            raise MostaError(
                f"The analysis in {folder} was saved by a newer MOSTA (format {version}; this one"
                f" reads up to {FORMAT}). Upgrade MOSTA to open it."
            )
        settings, history = content.pop("settings"), content.pop("history", {})
        return _check(
            Manifest(settings=_settings(**settings), history=History(**history), **content)
        )
