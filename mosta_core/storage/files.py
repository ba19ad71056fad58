"""Writing that survives a crash, and reading that explains damage."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile

from mosta_core.errors import MostaError

PARTIAL = ".partial"


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def replace_file(path: Path, content: bytes) -> None:
    """Readers see the old content or the new, whatever happens meanwhile."""
    partial = path.with_name(f"{path.name}.{uuid.uuid4().hex}{PARTIAL}")
    try:
        partial.write_bytes(content)
        flush(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def explaining_damage(folder: Path) -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        ValueError,
        KeyError,
        TypeError,
        EOFError,
        BadZipFile,
        NotImplementedError,
    ) as error:
        raise MostaError(f"The analysis in {folder} is damaged: {error}") from error
