"""Download an act, as it was first published."""

import re
import threading
from collections.abc import Iterator

from mosta_core.corpus.language import language_name
from mosta_core.errors import MostaError
from mosta_core.readers.cellar.client import Client
from mosta_core.readers.cellar.texts import HTML, listed_files
from mosta_core.readers.formats.decoding import decode

ACT = re.compile(r"3(\d{4})[A-Z](\d{4})(?:\(\d\d\))?")


def _versions(client: Client, celex: str, language: str) -> Iterator[list[bytes]]:
    for accept in HTML:
        yield client.streams(celex, language, accept)
    yield from listed_files(client, celex, language, ("xhtml", "html"))


def act_from(client: Client, celex: str, language: str) -> bytes:
    if not (match := ACT.fullmatch(celex)):
        raise MostaError(f"{celex!r} is not the CELEX number of an act, such as 32016R0679.")
    client.report("Downloading the act")
    if not (streams := next(filter(None, _versions(client, celex, language)), None)):
        raise MostaError(f"Cellar has no text of {celex} in {language_name(language)}.")
    # "2016/679", "95/46", "2185/96", or "Regulation No 17".
    year, number = f"(?:{match[1][:2]})?{match[1][2:]}", f"0*{int(match[2])}"
    own = re.compile(rf"\b(?:{year}/ ?{number}|{number}/ ?{year}|No\s{number}(?!/))\b")
    if not (right := [content for content in streams if own.search(decode(content))]):
        raise MostaError(f"Cellar sent a page that is not {celex}. Try again later.")
    return max(right, key=len)


def act_xhtml(celex: str, language: str = "en", stop: threading.Event | None = None) -> bytes:
    """The act's XHTML or, for an old one, its HTML."""
    with Client(stop=stop) as client:
        return act_from(client, celex, language)
