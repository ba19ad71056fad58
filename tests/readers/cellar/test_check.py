import os

import pytest

from mosta_core.readers.cellar import check, client
from tests.readers.cellar.known import known_works
from tests.readers.cellar.standin import MAINTENANCE, serving


def verdicts(result):
    return {line[7:29].strip(): line[:7].strip() for line in result.stdout.splitlines()[1:]}


def test_each_kind_of_request_is_tried_and_nothing_is_saved(mosta, home):
    with serving(known_works()) as cellar:
        result = mosta("fetch", "--check", "--endpoint", cellar.url)
    assert verdicts(result) == dict.fromkeys(["SPARQL service", *check.QUERIES, *check.TEXTS], "ok")
    assert result.exit_code == 0 and not home.exists()


def test_each_request_that_fails_is_named_with_its_reason(mosta):
    with serving(known_works()) as cellar:
        cellar.fault = lambda path: (200, {}, MAINTENANCE) if "resource" in path else None
        cellar.query_fault = lambda query: (400, {}, b"") if "VALUES ?number" in query else None
        result = mosta("fetch", "--check", "--endpoint", cellar.url)
    failed = {name for name, verdict in verdicts(result).items() if verdict == "FAILED"}
    assert failed == {"List by cited act", "Listed file", *check.TEXTS}
    assert result.exit_code == 1 and "Scheduled maintenance" in result.stdout


@pytest.mark.skipif(
    not os.environ.get("MOSTA_LIVE"), reason="set MOSTA_LIVE=1 to ask Cellar itself"
)
def test_the_live_service(mosta, monkeypatch):
    """MOSTA_LIVE may also be an endpoint's address."""
    monkeypatch.delenv(client.PAUSES_VARIABLE)
    given = os.environ["MOSTA_LIVE"]
    result = mosta("fetch", "--check", "--endpoint", given if "://" in given else client.ENDPOINT)
    assert result.exit_code == 0, result.stdout
