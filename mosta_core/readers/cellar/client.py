"""Cellar over HTTP: patient with its faults, gentle with it, and quick to stop."""

import os
import re
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from email.utils import parsedate_to_datetime
from multiprocessing.pool import ThreadPool
from time import monotonic, time
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import truststore

from mosta_core.corpus.language import LANGUAGES
from mosta_core.errors import MostaError
from mosta_core.runtime import progress

Result = TypeVar("Result")
Rows = list[dict[str, str]]

ENDPOINT = "https://publications.europa.eu"
ENDPOINT_VARIABLE = "MOSTA_CELLAR"
# A factor for every pause that MOSTA chooses itself.
PAUSES_VARIABLE = "MOSTA_CELLAR_PAUSES"
SPARQL = "/webapi/rdf/sparql"
AT_ONCE = 4
# All in seconds. PACE is the least time between two requests.
PACE = 0.25
# The pauses before each further try.
BRIEFLY = (1, 2)
PATIENTLY = (1, 2, 4, 8, 16, 16)
LONGEST_PAUSE = 300
TEXT_TIMEOUT = 30
QUERY_TIMEOUT = 75
NOTICEABLE = 5
TICK = 0.1
STREAM = re.compile(r"""href=["']([^"']*/DOC_\d+)["']""")


class NoAnswer(MostaError):
    """Cellar gave no usable answer."""


class Unavailable(NoAnswer):
    """It is worth asking again in a moment."""


class TooSlow(Unavailable):
    """The request ran out of time. A narrower query may succeed."""


class Halted(MostaError):
    """Nothing more is to be asked of Cellar for now."""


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
        kind = TooSlow if status in (408, 504) else Unavailable
        raise kind(f"Cellar answered {status} {reply.reason_phrase}")
    if status not in (200, 300, 404, 406):
        raise NoAnswer(f"Cellar refused the request: {status} {reply.reason_phrase}")
    return reply


def _rows(reply: httpx.Response) -> Rows:
    # Virtuoso can send part of a result as if it were whole, and say so only in this header.
    timed_out = re.search(r"Virtuoso (S1T00|42000 Error The estimated)", reply.text[:200])
    if timed_out or reply.headers.get("x-sql-state") == "S1TAT":
        raise TooSlow("Cellar gave the query up as too slow")
    if _check(reply).status_code != 200:
        raise NoAnswer(f"There is no SPARQL service at {reply.url}")
    try:
        rows = reply.json()["results"]["bindings"]
        return [{name: cell["value"] for name, cell in row.items()} for row in rows]
    except (ValueError, KeyError, TypeError) as error:
        raise Unavailable(f"Cellar's answer is no list of results: {reply.text[:80]!r}") from error


def _explained(error: httpx.HTTPError, endpoint: str) -> MostaError:
    cause = str(error) or type(error).__name__
    if isinstance(error, httpx.ConnectError) and "certificate" in cause.lower():
        return Halted(
            f"This computer does not trust the certificate of {endpoint} ({cause}). If your office"
            " inspects secure connections, ask for its certificate to be installed here"
        )
    if isinstance(error, httpx.ProxyError) and cause.startswith(("403", "407")):
        return Halted(
            f"Your proxy refuses the connection to {endpoint} ({cause}). If it needs a password,"
            " set HTTPS_PROXY to http://NAME:PASSWORD@HOST:PORT"
        )
    kind = TooSlow if isinstance(error, httpx.ReadTimeout) else Unavailable
    return kind(f"Cellar gave no answer at {endpoint}: {cause}")


def _pause_factor() -> float:
    given = os.environ.get(PAUSES_VARIABLE) or "1"
    if not re.fullmatch(r"\d*\.?\d+", given):
        raise MostaError(f"{PAUSES_VARIABLE} must be a number such as 2, not {given!r}.")
    return float(given)


class Client:
    """Safe for threads. It talks to the endpoint's host and no other.

    Once `stop` is set, every call raises Halted, also one that is waiting for an answer.
    """

    def __init__(self, endpoint: str | None = None, stop: threading.Event | None = None) -> None:
        endpoint = endpoint or os.environ.get(ENDPOINT_VARIABLE) or ENDPOINT
        self.endpoint = endpoint.rstrip("/").removesuffix(SPARQL)
        try:
            self._url = httpx.URL(self.endpoint)
        except httpx.InvalidURL as error:
            raise MostaError(f"The endpoint {endpoint!r} is no address: {error}") from error
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise MostaError(f"The endpoint must be an address like {ENDPOINT}, not {endpoint!r}.")
        self._stop, self._factor = stop or threading.Event(), _pause_factor()
        self._turn, self._next_turn, self._quiet_until = threading.Lock(), 0.0, 0.0
        self._context, self._done = copy_context(), 0.0
        # httpx takes the system's proxy by itself, but not its certificates.
        self._http = httpx.Client(
            headers={"User-Agent": "MOSTA"},
            verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            follow_redirects=True,
            event_hooks={"request": [self._stay_with_cellar]},
        )
        # A request cannot be interrupted, so it runs in a thread that can be left behind.
        self._requests = ThreadPool(AT_ONCE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()
        self._requests.terminate()

    def select(self, query: str, pauses: tuple[int, ...] = PATIENTLY) -> Rows:
        """The query's rows. A variable that is unbound is absent from its row."""
        return self._retry(lambda: self._query(query, QUERY_TIMEOUT), pauses)

    def select_in_time(self, query: str, seconds: float) -> Rows | None:
        """As `select`, but None at once if the query is too slow: the caller can narrow it."""

        def attempt() -> Rows | None:
            with suppress(TooSlow):
                return self._query(query, seconds)
            return None

        return self._retry(attempt, PATIENTLY)

    def streams(self, celex: str, language: str, accept: str) -> list[bytes]:
        """The files of a work in one language and format; none if Cellar has none."""
        headers = {"Accept": accept, "Accept-Language": LANGUAGES[language]}
        return self.files(f"/resource/celex/{quote(celex, safe='')}", headers)

    def files(self, path: str, headers: dict[str, str] | None = None) -> list[bytes]:
        replies = [self._get(self.endpoint + path, headers)]
        if (choice := replies[0]).status_code == 300:
            links = dict.fromkeys(map(choice.url.join, STREAM.findall(choice.text)))
            replies = [self._get(str(link)) for link in links]
        return [reply.content for reply in replies if reply.status_code == 200]

    def report(self, stage: str, done: float | None = None) -> None:
        """Progress from any thread. A word about a retry leaves the bar where it is."""
        self._done = self._done if done is None else done
        self._context.copy().run(progress.report, stage, self._done)

    def pause(self, seconds: float, why: str) -> None:
        self.report(f"{why}; trying again in {seconds * self._factor:.0f} s")
        self._wait_until(monotonic() + seconds * self._factor)

    def check_stop(self) -> None:
        if self._stop.is_set() or self._http.is_closed:
            raise Halted("The download was stopped")

    def _wait_until(self, moment: float) -> None:
        while (left := moment - monotonic()) > 0:
            self.check_stop()
            self._stop.wait(min(left, TICK))
        self.check_stop()

    def _stay_with_cellar(self, request: httpx.Request) -> None:
        if request.url.host != self._url.host:
            raise NoAnswer(f"Cellar points to another site, {request.url.host}")
        # Cellar redirects to plain http, although it serves the same over https.
        if self._url.scheme == "https":
            request.url = request.url.copy_with(scheme="https")

    def _query(self, query: str, seconds: float) -> Rows:
        accept = {"Accept": "application/sparql-results+json"}
        address = self.endpoint + SPARQL
        return _rows(self._send("POST", address, seconds, data={"query": query}, headers=accept))

    def _get(self, address: str, headers: dict[str, str] | None = None) -> httpx.Response:
        return self._retry(
            lambda: _check(self._send("GET", address, TEXT_TIMEOUT, headers=headers)), BRIEFLY
        )

    def _retry(self, attempt: Callable[[], Result], pauses: tuple[int, ...]) -> Result:
        for seconds in pauses:
            try:
                return attempt()
            except Unavailable as error:
                self.pause(seconds, str(error))
        return attempt()

    def _take_turn(self) -> None:
        """The pace, and a Retry-After, hold for all threads together."""
        with self._turn:
            self._wait_until(self._next_turn)
            while (pause := self._quiet_until - monotonic()) > 0:
                if pause > LONGEST_PAUSE:
                    raise Halted(f"Cellar asks to be left alone for {pause / 60:.0f} minutes")
                self.report(f"Cellar asks for a pause of {pause:.0f} s")
                self._wait_until(self._quiet_until)
            self._next_turn = monotonic() + PACE * self._factor

    def _send(self, method: str, address: str, seconds: float, **parts: Any) -> httpx.Response:
        self._take_turn()
        parts["timeout"], notice_at = httpx.Timeout(seconds, connect=10), monotonic() + NOTICEABLE
        pending = self._requests.apply_async(self._http.request, (method, address), parts)
        while not pending.ready():
            self.check_stop()
            if monotonic() > notice_at:
                notice_at += seconds
                self.report("Waiting for Cellar, which is slow to answer")
            pending.wait(TICK)
        try:
            reply = pending.get()
        except httpx.HTTPError as error:
            raise _explained(error, self.endpoint) from error
        if reply.status_code != 200:
            self._quiet_until = max(self._quiet_until, monotonic() + _retry_after(reply))
        return reply
