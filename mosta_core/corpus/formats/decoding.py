"""Bytes as text, and a library's complaint as the reason that a file is skipped."""

from collections.abc import Iterator
from contextlib import contextmanager

from charset_normalizer import from_bytes

from mosta_core.errors import MostaError

# Unicode, and one Windows code page for each script. Offered a second Latin one, the library
# takes about half of English judgments for it.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp1253"]


def decode(content: bytes) -> str:
    match = from_bytes(content, steps=1, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise MostaError("it is neither text nor in a format that MOSTA reads")
    return str(match).removeprefix("\ufeff")


@contextmanager
def explaining_faults() -> Iterator[None]:
    """Format libraries raise errors of every kind on a damaged file."""
    try:
        yield
    except MostaError:
        raise
    except Exception as error:
        cause = str(error).split("\n")[0][:200].rstrip(".") or type(error).__name__
        raise MostaError(f"it is damaged or cannot be opened ({cause})") from error
