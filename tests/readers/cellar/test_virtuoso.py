"""The queries on a real Virtuoso, which is what Cellar runs. The stand-in serves the texts."""

import datetime
import shutil
import socket
import subprocess

import httpx
import pytest
from pyoxigraph import Literal

from mosta_core.readers.cellar import catalogue, client, download
from mosta_core.readers.cellar.selection import Selection
from tests.readers.cellar.known import known_works
from tests.readers.cellar.standin import number, quads, serving, work

SERVER, CONSOLE = shutil.which("virtuoso-t"), shutil.which("isql-vt") or shutil.which("isql")
pytestmark = pytest.mark.skipif(not (SERVER and CONSOLE), reason="Virtuoso is not installed")

SETTINGS = """\
[Parameters]
ServerPort = 127.0.0.1:{}
DisableUnixSocket = 1
DirsAllowed = .
[HTTPServer]
ServerPort = 127.0.0.1:{}
"""
STRING = "http://www.w3.org/2001/XMLSchema#string"
WORKS = [
    *(work(at) for at in range(1, 13)),
    work(20, celex=f"{number(20)}_EXT", kind="JUDG_EXTRACT"),
    work(21, celex="62014TJ0021", cites=("12016E101",), interprets=("32016R0679",)),
    work(22, by_number=False, subjects=("ENTR", "FISC")),
    work(23, celex="62014CO0023", kind="ORDER"),
    work(1, copy=True, title="Judgment."),
    *known_works(),
]


def triple(quad):
    """Cellar's strings are typed, and Virtuoso tells them from plain ones."""
    is_string = isinstance(quad.object, Literal) and quad.object.datatype.value == STRING
    return (
        f"{quad.subject} {quad.predicate} {quad.object}{f'^^<{STRING}>' if is_string else ''} .\n"
    )


@pytest.fixture(scope="module")
def virtuoso(tmp_path_factory):
    folder = tmp_path_factory.mktemp("virtuoso")
    with (
        socket.create_server(("127.0.0.1", 0)) as sql,
        socket.create_server(("127.0.0.1", 0)) as web,
    ):
        ports = sql.getsockname()[1], web.getsockname()[1]
    (folder / "virtuoso.ini").write_text(SETTINGS.format(*ports))
    (folder / "works.nt").write_text("".join(map(triple, quads(WORKS))), encoding="utf-8")
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([SERVER, "+foreground"], cwd=folder, **output) as server:
        try:
            assert any("Server online" in line for line in server.stdout)
            load = "exec=DB.DBA.TTLP(file_to_string('works.nt'), '', 'urn:cellar');"
            # Every new database has this account.
            console = [CONSOLE, f"127.0.0.1:{ports[0]}", "dba", "dba", load]
            assert "Error" not in subprocess.run(console, check=True, **output).stdout
            yield f"http://127.0.0.1:{ports[1]}/sparql"
        finally:
            server.kill()


@pytest.fixture
def real(virtuoso):
    def forward(query):
        accept = {"Accept": "application/sparql-results+json"}
        reply = httpx.post(virtuoso, data={"query": query}, headers=accept, timeout=60)
        return reply.status_code, {}, reply.content

    with serving(WORKS) as cellar:
        cellar.query_fault = forward
        yield cellar


@pytest.mark.parametrize(
    ("conditions", "count"),
    [
        ({}, 18),
        ({"start": datetime.date(2015, 1, 4), "end": datetime.date(2015, 1, 10)}, 3),
        ({"subjects": ("VAT", "Taxation")}, 5),
        ({"cites": "Article 101 TFEU", "court": "GC"}, 1),
        ({"cites": "GDPR"}, 1),
        ({"cites": "Directive 93/13", "subjects": ("consumer",)}, 5),
    ],
)
def test_virtuoso_gives_the_same_judgments_as_the_stand_in(real, tmp_path, conditions, count):
    corpus = download.fetch(Selection(**conditions), tmp_path / "real", real.url)
    with serving(WORKS) as cellar:
        expected = download.fetch(Selection(**conditions), tmp_path / "stand-in", cellar.url)
    assert (len(corpus), corpus.report) == (count, expected.report)
    assert list(corpus.judgments) == list(expected.judgments)
    assert corpus.subjects.equals(expected.subjects)


def test_a_period_is_split_on_virtuoso(real, monkeypatch):
    monkeypatch.setattr(catalogue, "LIMIT", 5)
    with client.Client(real.url) as asking:
        start, end = datetime.date(2014, 1, 1), datetime.date(2016, 1, 1)
        assert len(catalogue.listing(asking, Selection(start, end)).numbers) == 18


def test_the_check_passes_on_virtuoso(real, mosta):
    result = mosta("fetch", "--check", "--endpoint", real.url)
    assert result.exit_code == 0, result.stdout
