"""Try each kind of request on a few known judgments. The result holds nothing of the analyst's."""

import datetime
import platform
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies

from mosta_core.errors import MostaError
from mosta_core.readers.cellar import queries
from mosta_core.readers.cellar.acts import act_from
from mosta_core.readers.cellar.catalogue import facts, listing
from mosta_core.readers.cellar.client import BRIEFLY, Client
from mosta_core.readers.cellar.selection import Selection
from mosta_core.readers.cellar.texts import HTML, PDF, listed_files, read_decision

GOOGLE_SPAIN, VAN_GEND, SCHREMS_II = "62012CJ0131", "61962CJ0026", "62018CJ0311"
ECLI, DIRECTIVE, GDPR = "ECLI:EU:C:2014:317", "31995L0046", "32016R0679"
MAY_2014 = datetime.date(2014, 5, 1), datetime.date(2014, 5, 31)


class Outcome(NamedTuple):
    name: str
    passed: bool
    seconds: float
    detail: str

    def __str__(self) -> str:
        verdict = "ok" if self.passed else "FAILED"
        return f"{verdict:<7}{self.name:<22}{self.seconds:5.1f} s  {self.detail}"


def _finds(selection: Selection, client: Client) -> str:
    numbers = listing(client, selection).numbers
    if GOOGLE_SPAIN not in numbers:
        raise MostaError(f"{len(numbers)} listed, without {GOOGLE_SPAIN}")
    return f"{len(numbers)} listed, with {GOOGLE_SPAIN}"


def _metadata(client: Client) -> str:
    known = dict(facts(client, [GOOGLE_SPAIN], "en")).get(GOOGLE_SPAIN, {})
    expected = {
        "date": "2014-05-13",
        "ecli": ECLI,
        "title": "Google Spain",
        "subject": "Data protection",
        "cited": DIRECTIVE,
    }
    held = {name: " ".join(values).casefold() for name, values in known.items()}
    if wrong := [name for name in expected if expected[name].casefold() not in held.get(name, "")]:
        raise MostaError(f"missing or unexpected: {', '.join(wrong)}")
    return ", ".join(expected)


def _decision(streams: list[bytes], celex: str, language: str) -> str:
    if not streams:
        raise MostaError(f"no text of {celex}")
    text = read_decision(max(streams, key=len), celex, language).judgment.text
    return f"{celex}, {len(text):,} characters"


def _text(celex: str, language: str, formats: tuple[str, ...], client: Client) -> str:
    versions = (client.streams(celex, language, accept) for accept in formats)
    return _decision(next(filter(None, versions), []), celex, language)


def _listed_file(client: Client) -> str:
    versions = listed_files(client, GOOGLE_SPAIN, "en")
    return _decision(next(filter(None, versions), []), GOOGLE_SPAIN, "en")


def _unknown(client: Client) -> str:
    if client.streams("62012CJ9999", "en", HTML[0]):
        raise MostaError("a text came for a number that does not exist")
    return "no text, as expected"


def _reachable(client: Client) -> str:
    client.select(queries.details([GOOGLE_SPAIN], "en"), BRIEFLY)
    return "it answers"


QUERIES: dict[str, Callable[[Client], str]] = {
    "List by date": partial(_finds, Selection(*MAY_2014)),
    "List by subject": partial(_finds, Selection(*MAY_2014, subjects=("Data protection",))),
    "List by cited act": partial(_finds, Selection(cites=DIRECTIVE)),
    "Metadata": _metadata,
    "Listed file": _listed_file,
}
TEXTS: dict[str, Callable[[Client], str]] = {
    "XHTML": partial(_text, SCHREMS_II, "en", HTML),
    "Old HTML": partial(_text, VAN_GEND, "en", HTML),
    "French": partial(_text, GOOGLE_SPAIN, "fr", HTML),
    "PDF": partial(_text, GOOGLE_SPAIN, "en", PDF),
    "Unknown number": _unknown,
    "Act": lambda client: f"{GDPR}, {len(act_from(client, GDPR, 'en')):,} bytes",
}


def heading(client: Client) -> str:
    """A proxy's address may hold a password, so only its use is stated."""
    proxy = "a proxy is set" if getproxies().keys() & {"http", "https", "all"} else "no proxy"
    return (
        f"MOSTA {version('mosta')}, Python {platform.python_version()} on {platform.system()},"
        f" {datetime.date.today()}, {urlsplit(client.endpoint).hostname}, {proxy}"
    )


def _outcome(name: str, check: Callable[[Client], str], client: Client) -> Outcome:
    start = monotonic()
    try:
        passed, detail = True, check(client)
    except MostaError as error:
        passed, detail = False, str(error)
    return Outcome(name, passed, monotonic() - start, detail)


def run_checks(client: Client) -> Iterator[Outcome]:
    """Nothing is read from earlier downloads, and nothing is saved."""
    yield (first := _outcome("SPARQL service", _reachable, client))
    # Each query would wait most of a minute for a service that is away.
    for name, check in (QUERIES | TEXTS if first.passed else TEXTS).items():
        yield _outcome(name, check, client)
