import pytest

from mosta_core.readers.cellar import catalogue, client, download
from mosta_core.readers.cellar.selection import Selection
from tests.readers.cellar.standin import serving, work


@pytest.fixture
def cellar():
    with serving([work(at) for at in range(1, 13)]) as server:
        yield server


@pytest.fixture
def listed(cellar):
    def numbers(**conditions):
        with client.Client(cellar.url) as asking:
            return list(catalogue.listing(asking, Selection(**conditions)).numbers)

    return numbers


@pytest.fixture
def fetch(cellar, home):
    return lambda **conditions: download.fetch(Selection(**conditions), home, cellar.url)


@pytest.fixture
def clock(monkeypatch):
    """The real pauses, on a clock that only they move. `clock[0]` is the time in seconds."""
    now = [0.0]

    def wait_until(self, moment):
        now[0] = max(now[0], moment)
        self.check_stop()

    monkeypatch.setenv("MOSTA_CELLAR_PAUSES", "1")
    monkeypatch.setattr(client, "monotonic", lambda: now[0])
    monkeypatch.setattr(client.Client, "_wait_until", wait_until)
    return now
