"""A saved analysis inside a zip."""

import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from mosta_core.corpus import limits
from mosta_core.errors import MostaError
from mosta_core.storage.manifest import GENERATION, MANIFEST, is_own_entry, read_manifest


def analysis_folders(names: Iterable[str]) -> set[PurePosixPath]:
    """Among the paths of files, the folders that hold an analysis or the remains of one."""
    folders = set()
    for path in (PurePosixPath(name) for name in names if "results-" in name):
        folders |= {each.parent for each in path.parents if GENERATION.fullmatch(each.name)}
    return folders


def sole_analysis(names: list[str]) -> PurePosixPath | None:
    """The folder of the analysis, if all these files lie in one."""
    for folder in analysis_folders(names):
        inside = all(PurePosixPath(name).is_relative_to(folder) for name in names)
        if inside and str(folder / MANIFEST) in names:
            return folder
    return None


def members(archive: ZipFile) -> dict[str, str]:
    """The zip's own name for each file, by its path. What macOS adds is left out."""
    paths = {name.replace("\\", "/"): name for name in archive.namelist()}
    return {
        path: name
        for path, name in paths.items()
        if not path.endswith(("/", ".DS_Store")) and not path.startswith("__MACOSX/")
    }


def unpack(archive: ZipFile, folder: Path) -> None:
    """Write the zip's analysis into an empty folder. Every member becomes an ordinary file."""
    named = members(archive)
    if (root := sole_analysis(list(named))) is None:
        raise MostaError("it holds no saved analysis")
    limits.check_archive(archive, limits.room_for(sum(m.compress_size for m in archive.filelist)))
    # The manifest comes last, so that half an analysis is never taken for one.
    for path in sorted(named, key=lambda each: each.endswith(MANIFEST)):
        inner = PurePosixPath(path).relative_to(root)
        if not (folder / inner).resolve().is_relative_to(folder.resolve()):
            raise MostaError(f"its file {path!r} would lie outside the analysis")
        if is_own_entry(inner.parts[0]) or not inner.name.startswith("."):
            (folder / inner).parent.mkdir(parents=True, exist_ok=True)
            with archive.open(named[path]) as source, (folder / inner).open("wb") as target:
                shutil.copyfileobj(source, target)
    read_manifest(folder)
