"""Write a command's result, but never over a file that MOSTA did not leave there."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from mosta_core.errors import MostaError
from mosta_core.readers.formats.tables import list_columns
from mosta_core.readers.own_files import REPORT_HEADING
from mosta_core.runtime.resources import home
from mosta_core.storage.files import replace_file
from mosta_core.storage.manifest import MANIFEST, is_own_entry

INSIST = "Choose another name, or pass --force to overwrite it."
# Whether a file's content is of the kind that is about to be written.
Likeness = Callable[[bytes], bool]


def _receipt(path: Path) -> Path:
    """Holds the checksum of what MOSTA last wrote to `path`."""
    return home() / "outputs" / sha256(bytes(path.resolve())).hexdigest()


def like_table(name: str, columns: Sequence[str]) -> Likeness:
    def is_like(content: bytes) -> bool:
        if not (header := _header(content, name)):
            return False
        return header[:2] == list(columns[:2]) and set(header) <= set(columns)

    return is_like


def _header(content: bytes, name: str) -> list[str]:
    with suppress(MostaError):
        return list_columns(content, name)[0]
    # A table without rows is only its first line.
    return content.decode("utf-8-sig", "replace").strip().split(",")


def like_report(content: bytes) -> bool:
    """Word puts its user's name in the properties of a file that it saves."""
    with suppress(BadZipFile, KeyError), ZipFile(BytesIO(content)) as word:
        untouched = b"<cp:lastModifiedBy/>" in word.read("docProps/core.xml")
        return untouched and REPORT_HEADING.encode() in word.read("word/document.xml")
    return f">{REPORT_HEADING}<".encode() in content


def refuse_analysis_file(path: Path) -> None:
    for entry in (path.resolve(), *path.resolve().parents):
        if is_own_entry(entry.name) and (entry.parent / MANIFEST).exists():
            raise MostaError(f"{path} belongs to the analysis in {entry.parent}. {INSIST}")


def check_replaceable(path: Path, is_like: Likeness) -> None:
    """Without a receipt, as on another computer, an earlier output is known by its form."""
    refuse_analysis_file(path)
    if not path.is_file() or not (content := path.read_bytes()):
        return
    if _receipt(path).exists():
        if _receipt(path).read_bytes() != sha256(content).digest():
            raise MostaError(f"{path} has been changed since MOSTA wrote it. {INSIST}")
    elif not is_like(content):
        raise MostaError(f"{path} exists, and is no earlier result of this command. {INSIST}")


def write_output(path: Path, content: bytes, is_like: Likeness, force: bool = False) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A pipe or a device.
        return
    if not force:
        check_replaceable(path, is_like)
    replace_file(path.resolve(), content)
    with suppress(OSError):
        _receipt(path).parent.mkdir(parents=True, exist_ok=True)
        _receipt(path).write_bytes(sha256(content).digest())
