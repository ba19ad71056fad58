"""An analysis as one file for a colleague, and opening such a file."""

import shutil
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from mosta_core.analysis import store
from mosta_core.curation.log import for_colleague, log_bytes, read_log
from mosta_core.errors import MostaError
from mosta_core.storage import archive
from mosta_core.storage.acts import act_files
from mosta_core.storage.history import History
from mosta_core.storage.manifest import EDITS, MANIFEST, manifest_bytes, read_manifest
from mosta_core.workspace import library


def share(folder: Path, notes: bool = False) -> bytes:
    """A zip of the judgments, the results and the edited clusters.

    Notes, reading lists and descriptions go in only with `notes`; deleted ones never do.
    """
    read_manifest(folder)
    buffer = BytesIO()
    with store.writing(folder), ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        manifest, ids = read_manifest(folder), store.load(folder).corpus.ids
        zipped.writestr(MANIFEST, manifest_bytes(replace(manifest, history=History())))
        zipped.writestr(EDITS, log_bytes(for_colleague(read_log(folder), set(ids), notes)))
        for name in manifest.sizes:
            zipped.write(folder / manifest.generation / name, f"{manifest.generation}/{name}")
        for path in act_files(folder):
            zipped.write(path, path.relative_to(folder).as_posix())
    return buffer.getvalue()


def is_shared(file: Path | IO[bytes]) -> bool:
    """Whether a file is a zip of one analysis, by MOSTA or by any other program."""
    try:
        with ZipFile(file) as zipped:
            return archive.sole_analysis(list(archive.members(zipped))) is not None
    except (BadZipFile, OSError):
        return False


def receive(file: Path | IO[bytes], name: str) -> Path:
    """Unpack a zipped analysis into the library, and return its folder."""
    folder = library.new_folder(Path(name).stem)
    try:
        with ZipFile(file) as zipped:
            archive.unpack(zipped, folder)
        store.load(folder)
    except (MostaError, BadZipFile, OSError, RuntimeError) as error:
        shutil.rmtree(folder)
        raise MostaError(f"{name} cannot be opened: {str(error).rstrip('.')}.") from error
    return folder


def opened(path: Path) -> Path:
    """The folder of an analysis that is given as a folder or as a zip."""
    if path.is_file() and path.suffix.lower() == ".zip":
        return receive(path, path.name)
    read_manifest(path)
    return path
