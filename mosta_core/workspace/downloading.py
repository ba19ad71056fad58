"""Count and download judgments, in the steps of the Data page."""

import threading
from dataclasses import replace

from mosta_core.readers.cellar.catalogue import Listing, listing
from mosta_core.readers.cellar.client import Client
from mosta_core.readers.cellar.download import download
from mosta_core.readers.cellar.selection import Selection
from mosta_core.readers.entries import Entry
from mosta_core.readers.gathering import Reading
from mosta_core.runtime.resources import home
from mosta_core.workspace.loading import Load


def count(selection: Selection) -> Listing:
    with Client() as client:
        return listing(client, selection)


def download_listed(listed: Listing, stop: threading.Event) -> Load:
    with Client() as client:
        reading = download(client, listed, home(), stop)
    return Load(" ".join([*listed.subjects, listed.selection.cites]).strip() or "Download", reading)


def download_missing(load: Load, language: str, stop: threading.Event) -> Load:
    """Add the texts of the judgments that a search export only lists."""
    numbers = dict.fromkeys(load.reading.without_text)
    got = download_listed(count(Selection(celex=tuple(numbers), language=language)), stop).reading
    # What an earlier try said about these numbers no longer holds.
    kept = [
        each for each in load.reading.found if isinstance(each, Entry) or each.source not in numbers
    ]
    return replace(load, reading=Reading([*kept, *got.found]))
