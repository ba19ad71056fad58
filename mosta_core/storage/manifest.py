"""The one file that says what a saved analysis consists of."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from mosta_core.errors import MostaError
from mosta_core.settings import Settings
from mosta_core.storage.files import explaining_damage, replace_file

FORMAT = 1
MANIFEST = "mosta.json"
GENERATION = re.compile(r"results-[0-9a-f]{32}")


@dataclass(frozen=True)
class Manifest:
    """`generation` names the folder of results; `sizes` has the bytes of each file in it."""

    generation: str
    settings: Settings
    judgments: int
    fitted: int
    sizes: dict[str, int]


def write_manifest(manifest: Manifest, folder: Path) -> None:
    content = json.dumps({"format": FORMAT, **asdict(manifest)}, indent=1)
    replace_file(folder / MANIFEST, content.encode())


def read_manifest(folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise MostaError(f"{folder} holds no saved analysis. `mosta fit` makes one.")
    with explaining_damage(folder):
        content = dict(json.loads((folder / MANIFEST).read_bytes()))
        if (version := content.pop("format")) > FORMAT:
            raise MostaError(
                f"The analysis in {folder} was saved by a newer MOSTA (format {version}; this one"
                f" reads up to {FORMAT}). Upgrade MOSTA to open it."
            )
        if not GENERATION.fullmatch(content["generation"]):
            raise ValueError(f"{MANIFEST} names no folder of results")
        return Manifest(settings=Settings(**content.pop("settings")), **content)
