"""Count and download judgments, resume a download, and get what has appeared since one."""

import json
import threading
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from mosta_core.corpus.corpus import Corpus
from mosta_core.errors import MostaError
from mosta_core.readers.cellar.catalogue import Listing, listing
from mosta_core.readers.cellar.client import Client
from mosta_core.readers.cellar.download import Downloaded, download, fetch
from mosta_core.readers.cellar.selection import Selection, selections
from mosta_core.readers.entries import Entry
from mosta_core.readers.gathering import Reading
from mosta_core.runtime.resources import home
from mosta_core.settings import DEFAULT_METHOD
from mosta_core.storage.files import replace_file
from mosta_core.workspace import loading
from mosta_core.workspace.loading import Load

Stop = threading.Event | None

# First collections, each the judgments that cite an act: the newest often have no subject yet.
READY = {
    "Data protection": "Regulation 2016/679",
    "Unfair contract terms": "Directive 93/13",
    "Air passengers' rights": "Regulation No 261/2004",
    "European arrest warrant": "Framework Decision 2002/584/JHA",
}


def count(selection: Selection, stop: Stop = None) -> Listing:
    with Client(stop=stop) as client:
        return listing(client, selection)


def _records() -> Path:
    return home() / "downloads" / "unfinished"


def _record(listed: Listing) -> Path:
    key = replace(listed.selection, or_french=False).query
    return _records() / f"{blake2b(key.encode(), digest_size=8).hexdigest()}.json"


def unfinished() -> list[Listing]:
    """The downloads that were begun on the Data page and still lack judgments."""
    saved = (json.loads(path.read_bytes()) for path in sorted(_records().glob("*.json")))
    return [
        Listing(Selection.of_query(query), tuple(numbers), tuple(subjects))
        for query, numbers, subjects in saved
    ]


def forget(listed: Listing) -> None:
    _record(listed).unlink(missing_ok=True)


def _download(listed: Listing, stop: Stop) -> Downloaded:
    with Client(stop=stop) as client:
        return download(client, listed, home())


def _resumable(listed: Listing, stop: Stop) -> Downloaded:
    """It is among the `unfinished` from its start, so that it outlives the end of MOSTA."""
    _records().mkdir(parents=True, exist_ok=True)
    saved = listed.selection.query, listed.numbers, listed.subjects
    replace_file(_record(listed), json.dumps(saved).encode())
    if not (got := _download(listed, stop)).pending:
        forget(listed)
    return got


def download_listed(listed: Listing, stop: Stop = None) -> Load:
    name = " ".join([*listed.subjects, listed.selection.cites]).strip() or "Download"
    return Load(name, _resumable(listed, stop))


def with_french(listed: Listing) -> Listing:
    return replace(listed, selection=replace(listed.selection, or_french=True))


def download_missing(load: Load, language: str, stop: Stop = None) -> Load:
    """Add the texts of the judgments that a search export only lists."""
    numbers = dict.fromkeys(load.reading.without_text)
    got = _download(count(Selection(celex=tuple(numbers), language=language)), stop)
    # What an earlier try said about these numbers no longer holds.
    kept = [
        each for each in load.reading.found if isinstance(each, Entry) or each.source not in numbers
    ]
    return replace(load, reading=Reading([*kept, *got.found]))


def download_numbers(numbers: Sequence[str], language: str, stop: Stop = None) -> Corpus:
    """If no judgment is got, the error gives the reasons."""
    # A selection without any number would be all judgments.
    if not (known := tuple(filter(None, numbers))):
        raise MostaError("None of these decisions has a CELEX number by which to download it.")
    return fetch(Selection(celex=known, language=language), home(), stop=stop)


def download_new(corpus: Corpus, stop: Stop = None, skip: Collection[str] = ()) -> Downloaded:
    """What the downloads that made `corpus` find today, and neither it nor `skip` holds."""
    if not (remembered := selections(corpus)):
        raise MostaError(
            "These judgments do not come from a download by subject, act, court or date, so MOSTA"
            " cannot tell what is new."
        )
    seen, parts = {*corpus.ids, *skip}, []
    for selection in remembered:
        listed = count(selection, stop)
        new = tuple(number for number in listed.numbers if number not in seen)
        seen.update(new)
        parts.append(_download(replace(listed, numbers=new), stop))
        if parts[-1].halted:
            break
    numbers = tuple(number for part in parts for number in part.listed.numbers)
    return Downloaded(
        [each for part in parts for each in part.found],
        Listing(Selection(celex=numbers), numbers),
        [number for part in parts for number in part.pending],
        [number for part in parts for number in part.in_french],
        parts[-1].halted,
    )


def map_ready(name: str, stop: Stop = None) -> Path:
    """Download one of the READY selections and fit it. Returns the new analysis's folder."""
    listed = count(Selection(court="CJ", cites=READY[name]), stop)
    if not listed.numbers:
        raise MostaError(f"Cellar lists no judgment that cites {READY[name]}.")
    if (got := _resumable(listed, stop)).halted:
        raise MostaError(
            f"{got.halted}. {got.arrived:,} of {len(listed.numbers):,} judgments have arrived, and"
            f" are kept: choose “{name}” again to go on."
        )
    return loading.fit(got.corpus(), name, DEFAULT_METHOD)
