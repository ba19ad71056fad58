"""Cellar over HTTP: patient with its faults, and gentle with it."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import monotonic, sleep, time
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_random_exponential

from mosta_core.corpus.language import LANGUAGES
from mosta_core.errors import MostaError

Result = TypeVar("Result")
Rows = list[dict[str, str]]

ENDPOINT = "https://publications.europa.eu"
ENDPOINT_VARIABLE = "MOSTA_CELLAR"
SPARQL = "/webapi/rdf/sparql"
ATTEMPTS = 7
# In seconds. Cellar itself gives a query up after 60.
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 300
TIMEOUT = httpx.Timeout(75, connect=10)
# Older judgments have no XHTML.
FORMATS = ("application/xhtml+xml, text/html", "text/html")
STREAM = re.compile(r"""href=["']([^"']*/DOC_\d+)["']""")


class NoAnswer(MostaError):
    """Cellar gave no usable answer."""


class Unavailable(NoAnswer):
    """It is worth asking again in a moment."""


class TooSlow(MostaError):
    """Cellar gave the query up. A narrower one may succeed."""


def _retry_after(reply: httpx.Response) -> float:
    """The seconds that the reply asks us to wait: the header holds a number or a date."""
    asked = reply.headers.get("retry-after", "")
    with suppress(ValueError):
        if asked.isdigit():
            return int(asked)
        return parsedate_to_datetime(asked).timestamp() - time()
    return 0


def _check(reply: httpx.Response) -> httpx.Response:
    status = reply.status_code
    if "x-amzn-waf-action" in reply.headers or b"aws-waf-token" in reply.content:
        raise Unavailable("Cellar sent a challenge page that is meant for browsers")
    if status == 202 or (status == 200 and not reply.content.strip()):
        raise Unavailable("Cellar did not have its answer ready")
    if status in (408, 429) or status >= 500:
        raise Unavailable(f"Cellar answered {status} {reply.reason_phrase}")
    if status not in (200, 300, 404, 406):
        raise NoAnswer(f"Cellar refused the request: {status} {reply.reason_phrase}")
    return reply


def _rows(reply: httpx.Response) -> Rows:
    # Virtuoso can send part of a result as if it were whole, and say so only in this header.
    timed_out = re.search(r"Virtuoso (S1T00|42000 Error The estimated)", reply.text[:200])
    if timed_out or reply.headers.get("x-sql-state") == "S1TAT":
        raise TooSlow("Cellar gave the query up as too slow")
    if _check(reply).status_code != 200:
        raise MostaError(f"There is no SPARQL service at {reply.url}")
    try:
        rows = reply.json()["results"]["bindings"]
        return [{name: cell["value"] for name, cell in row.items()} for row in rows]
    except (ValueError, KeyError, TypeError) as error:
        raise Unavailable(f"Cellar's answer is no list of results: {reply.text[:80]!r}") from error


class Client:
    """Safe for threads. It talks to the endpoint's host and no other."""

    def __init__(self, endpoint: str | None = None) -> None:
        endpoint = endpoint or os.environ.get(ENDPOINT_VARIABLE) or ENDPOINT
        self.endpoint = endpoint.rstrip("/").removesuffix(SPARQL)
        try:
            self._url = httpx.URL(self.endpoint)
        except httpx.InvalidURL as error:
            raise MostaError(f"The endpoint {endpoint!r} is no address: {error}") from error
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise MostaError(f"The endpoint must be an address like {ENDPOINT}, not {endpoint!r}.")
        self._quiet_until = 0.0
        self._http = httpx.Client(
            headers={"User-Agent": "MOSTA"},
            timeout=TIMEOUT,
            follow_redirects=True,
            event_hooks={"request": [self._stay_with_cellar]},
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def select(self, query: str) -> Rows:
        """The query's rows. A variable that is unbound is absent from its row."""
        accept = {"Accept": "application/sparql-results+json"}
        return self._ask(
            _rows, "POST", self.endpoint + SPARQL, data={"query": query}, headers=accept
        )

    def streams(self, celex: str, language: str) -> list[bytes]:
        """The files of a work in one language; none if Cellar has none."""
        address = f"{self.endpoint}/resource/celex/{quote(celex, safe='')}"
        for accept in FORMATS:
            headers = {"Accept": accept, "Accept-Language": LANGUAGES[language]}
            replies = [self._ask(_check, "GET", address, headers=headers)]
            if (choice := replies[0]).status_code == 300:
                links = dict.fromkeys(map(choice.url.join, STREAM.findall(choice.text)))
                replies = [self._ask(_check, "GET", link) for link in links]
            if found := [reply.content for reply in replies if reply.status_code == 200]:
                return found
        return []

    def _stay_with_cellar(self, request: httpx.Request) -> None:
        if request.url.host != self._url.host:
            raise NoAnswer(f"Cellar points to another site, {request.url.host}")
        # Cellar redirects to plain http, although it serves the same over https.
        if self._url.scheme == "https":
            request.url = request.url.copy_with(scheme="https")

    def _ask(self, read: Callable[[httpx.Response], Result], *request: Any, **parts: Any) -> Result:
        retrying = Retrying(
            retry=retry_if_exception_type(Unavailable),
            wait=wait_random_exponential(FIRST_PAUSE),
            stop=stop_after_attempt(ATTEMPTS),
            reraise=True,
        )
        return retrying(lambda: read(self._send(*request, **parts)))

    def _send(self, *request: Any, **parts: Any) -> httpx.Response:
        # Retry-After holds for all threads, not only for the one that was told.
        while (pause := self._quiet_until - monotonic()) > 0:
            if pause > LONGEST_PAUSE:
                raise NoAnswer(f"Cellar asks to be left alone for {pause / 60:.0f} minutes")
            sleep(pause)
        try:
            reply = self._http.request(*request, **parts)
        except httpx.HTTPError as error:
            cause = str(error) or type(error).__name__
            raise Unavailable(f"Cellar gave no answer at {self.endpoint}: {cause}") from error
        if reply.status_code != 200:
            self._quiet_until = max(self._quiet_until, monotonic() + _retry_after(reply))
        return reply
