"""Bytes as text, and a library's complaint as the reason that a file is skipped."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from itertools import islice

import chardet

from mosta_core.errors import MostaError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Windows' code pages for the Union's languages.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1253": "Greek",
    "cp1251": "Cyrillic",
}
# A word with a byte that is a letter in one of them.
_ACCENTED = re.compile(rb"[A-Za-z]{0,20}(?:[\x8a\x8c-\x8f\x9a\x9c-\x9f\xa1-\xff][A-Za-z]*){1,20}")


def check_encoding(name: str) -> None:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        known = ", ".join(CODE_PAGES)
        raise MostaError(f"{name!r} is no encoding. Windows' usual ones are {known}.") from None


def find_encoding(content: bytes, named: str = "") -> str:
    """A `named` encoding is for the files that are not Unicode: a folder may hold both."""
    allowed = (*UNICODE, *CODE_PAGES)
    found = chardet.detect(content, include_encodings=allowed, max_bytes=len(content) + 1)
    encoding = codecs.lookup(found["encoding"]).name if found["encoding"] else ""
    if not (encoding or named):
        raise MostaError("it is neither text nor in a format that MOSTA reads")
    return encoding if encoding in UNICODE else named or encoding


def accented_words(content: bytes, encoding: str) -> str:
    """A few words by which to judge an encoding."""
    words = dict.fromkeys(each[0] for each in islice(_ACCENTED.finditer(content, 0, 10**6), 30))
    return ", ".join(word.decode(encoding, "replace") for word in list(words)[:3])


def guess_warning(content: bytes, encoding: str) -> str:
    """No guess at a code page is safe, so it is told."""
    example = f", which gives “{words}”" if (words := accented_words(content, encoding)) else ""
    return (
        f"it is not Unicode, and was read as {encoding}{example}; if that is wrong, name its"
        " encoding on the Data page or with --encoding"
    )


def text_stream(content: bytes, encoding: str = "") -> TextIOWrapper:
    """The text with its line ends as "\\n", decoded as it is read."""
    return TextIOWrapper(BytesIO(content), encoding or find_encoding(content))


def decode(content: bytes, encoding: str = "") -> str:
    with explaining_faults():
        return text_stream(content, encoding).read()


@contextmanager
def explaining_faults() -> Iterator[None]:
    """Format libraries raise errors of every kind on a damaged file."""
    try:
        yield
    except (MostaError, MemoryError):
        raise
    except UnicodeDecodeError as error:
        raise MostaError("some of its bytes are no letters in the encoding taken") from error
    except Exception as error:
        cause = str(error).split("\n")[0][:200].rstrip(".") or type(error).__name__
        raise MostaError(f"it is damaged or cannot be opened ({cause})") from error
