"""The judgments that were lassoed, in few enough letters for an address."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import numpy as np
import pandas as pd

from mosta_core.errors import MostaError


def _checksum(ids: pd.Index, rows: np.ndarray) -> bytes:
    """Rows mean other judgments once one before them is removed."""
    return zlib.crc32("\n".join(ids[rows].tolist()).encode()).to_bytes(4, "big")


def encode(ids: pd.Index, rows: np.ndarray) -> str:
    """A checksum, and one bit for each judgment, compressed; "" for no rows."""
    if not len(rows := np.unique(rows)):
        return ""
    bits = np.packbits(np.bincount(rows)).tobytes()
    return urlsafe_b64encode(_checksum(ids, rows) + zlib.compress(bits)).decode().rstrip("=")


def decode(ids: pd.Index, text: str) -> np.ndarray:
    """The rows, in ascending order."""
    if not text:
        return np.empty(0, int)
    try:
        content = urlsafe_b64decode(text + "==")
        bits = zlib.decompressobj().decompress(content[4:], len(ids))
        rows = np.flatnonzero(np.unpackbits(np.frombuffer(bits, np.uint8)))
        if content[:4] == _checksum(ids, rows):
            return rows
    except (ValueError, IndexError, zlib.error):
        pass
    raise MostaError(
        "The selection in this link is left out: the link is incomplete, or judgments were"
        " removed since it was made."
    )
