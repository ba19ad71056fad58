"""Bytes as text, and a library's complaint as the reason that a file is skipped."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper

import chardet

from mosta_core.errors import MostaError

# Unicode, and Windows' code pages for the Union's languages.
ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1257",
)  # fmt: skip


def text_stream(content: bytes) -> TextIOWrapper:
    """The text with its line ends as "\\n", decoded as it is read."""
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"] is None:
        raise MostaError("it is neither text nor in a format that MOSTA reads")
    return TextIOWrapper(BytesIO(content), found["encoding"])


def decode(content: bytes) -> str:
    with explaining_faults():
        return text_stream(content).read()


@contextmanager
def explaining_faults() -> Iterator[None]:
    """Format libraries raise errors of every kind on a damaged file."""
    try:
        yield
    except (MostaError, MemoryError):
        raise
    except Exception as error:
        cause = str(error).split("\n")[0][:200].rstrip(".") or type(error).__name__
        raise MostaError(f"it is damaged or cannot be opened ({cause})") from error
