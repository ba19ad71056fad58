"""What other clients of Cellar have met."""

import datetime
import re
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
import trustme

from mosta_core import MostaError
from mosta_core.readers.cellar import catalogue, client, download
from mosta_core.readers.cellar.acts import act_xhtml
from mosta_core.readers.cellar.selection import Selection
from mosta_core.readers.cellar.texts import read_decision
from mosta_core.runtime import progress
from tests.readers import specimens
from tests.readers.cellar import standin
from tests.readers.cellar.standin import FAULTS, MAINTENANCE, number, page, serving, skipped, work

BROKEN = (500, {}, b"Internal Server Error")


def run(cellar, home, stop=None, **conditions):
    with client.Client(cellar.url, stop) as asking:
        return download.download(asking, catalogue.listing(asking, Selection(**conditions)), home)


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [(MAINTENANCE, "Scheduled maintenance"), (work(5).texts["eng"][0], "another decision, C-5/14")],
)
def test_only_the_decision_that_was_asked_for_is_kept(cellar, fetch, home, wrong, reason):
    cellar.fault = lambda path: (200, {}, wrong) if number(2) in path else None
    assert reason in skipped(fetch())[number(2)]
    assert not list(home.rglob(f"{number(2)}.html"))
    cellar.fault = lambda path: None
    assert len(fetch()) == 12


def test_a_bad_page_that_is_saved_already_is_fetched_again(cellar, fetch, home):
    whole = list(fetch().judgments)
    next(home.rglob(f"{number(2)}.html")).write_bytes(MAINTENANCE)
    cellar.paths.clear()
    assert list(fetch().judgments) == whole
    assert list(cellar.asked) == [number(2)]


@pytest.mark.parametrize(
    ("celex", "cases"),
    [
        ("62014CJ0003", "Joined Cases C-1/14 to C-5/14"),
        ("62014CJ0009", "Joined Cases C-7/13 and C-9/14"),
        ("61964CJ0056", "Joined Cases 56 and 58/64"),
    ],
)
def test_a_judgment_in_joined_cases_is_that_of_each(celex, cases):
    content = page(1, "the act", "matter", "?").replace(b"Case ?", cases.encode())
    assert read_decision(content, celex, "en").judgment.id == celex
    with pytest.raises(MostaError, match="another decision"):
        read_decision(content, f"{celex[:7]}0099", "en")


@pytest.mark.parametrize("hangs_at", ["LIMIT", "?ecli", number(7)])
def test_stop_acts_within_two_seconds_while_cellar_hangs(cellar, home, hangs_at):
    hanging, release, stop = threading.Event(), threading.Event(), threading.Event()

    def hang(request):
        if hangs_at in request and ("SELECT" in request) != hangs_at.startswith("6"):
            hanging.set()
            release.wait(60)

    cellar.fault = cellar.query_fault = hang
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run, cellar, home, stop)
        assert hanging.wait(30)
        stop.set()
        try:
            fault = running.exception(timeout=2)
        finally:
            release.set()
    if hangs_at == "LIMIT":
        assert isinstance(fault, client.Halted)
    else:
        got = running.result()
        assert "stopped" in got.halted and number(7) in got.pending
        assert got.arrived + len(got.pending) == 12


def test_retries_are_shown_and_a_pause_can_be_stopped(cellar, home, monkeypatch):
    monkeypatch.setenv("MOSTA_CELLAR_PAUSES", "100")
    stop, stages = threading.Event(), []
    cellar.fault = lambda path: FAULTS["busy"]

    def listener(stage, done):
        stages.append(stage)
        if "trying again" in stage:
            stop.set()

    with progress.listening(listener), pytest.raises(client.Halted):
        run(cellar, home, stop)
    assert stages[-1] == "Cellar answered 503 Service Unavailable; trying again in 100 s"


@pytest.mark.parametrize("failing", [range(1, 21), range(10, 201, 10)])
def test_judgments_that_always_fail_do_not_hold_up_the_others(cellar, home, failing):
    cellar.add([work(at) for at in range(13, 201)])
    broken = set(map(number, failing))
    cellar.fault = lambda path: BROKEN if path[-11:] in broken else None
    first = run(cellar, home)
    assert (first.arrived, set(first.pending), first.halted) == (180, broken, "")
    cellar.add([work(at) for at in range(201, 206)])
    cellar.paths.clear()
    assert run(cellar, home).arrived == 185
    assert number(201) in list(cellar.asked)[: 5 + client.AT_ONCE]


@pytest.mark.parametrize("reply", [FAULTS["busy"], (403, {}, b"Forbidden"), (200, {}, MAINTENANCE)])
def test_a_service_that_has_stopped_answering_is_left_alone(cellar, home, reply):
    cellar.add([work(at) for at in range(13, 201)])
    cellar.fault = lambda path: reply if "CJ" in path and number(1) not in path else None
    got = run(cellar, home)
    assert (got.arrived, len(got.pending), got.halted) == (1, 199, "Cellar has stopped answering")
    assert len(cellar.asked) <= 5 * (download.MOST_FAILURES + 2 * client.AT_ONCE)


def days_of(query):
    start, end = map(datetime.date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", query))
    return (end - start).days


@pytest.mark.parametrize("symptom", ["504", "silence"])
def test_a_slow_query_is_listed_by_year_and_split(cellar, listed, monkeypatch, symptom):
    cellar.add([work(at) for at in (100, 200, 300)])
    release = threading.Event()
    monkeypatch.setattr(catalogue, "FIRST_TRY", 0.1)

    def fault(query):
        if symptom == "silence" and days_of(query) > 366:
            release.wait(60)
        return (504, {}, b"Gateway Timeout") if days_of(query) > 100 else None

    cellar.query_fault = fault
    found = listed(start=datetime.date(2015, 1, 1), end=datetime.date(2017, 12, 31))
    release.set()
    assert found == list(cellar.works)
    assert len(cellar.queries) == len(set(cellar.queries))
    assert sum('"2016-01-01"' in query and '"2016-12-31"' in query for query in cellar.queries) == 1


def test_metadata_that_fail_are_halved_and_then_taken_from_the_page(cellar, home):
    cellar.query_fault = lambda query: BROKEN if number(5) in query else None
    got = run(cellar, home)
    corpus = got.corpus()
    assert (len(corpus), got.pending) == (12, [number(5)])
    assert set(corpus.ids) - set(corpus.subjects["id"]) == {number(5)}
    assert corpus.judgments[4].case_numbers == ("C-5/14",)
    assert ("warning", number(5), download.NO_FACTS) in corpus.report


def test_the_texts_arrive_although_the_catalogue_is_away(cellar, home):
    cellar.query_fault = lambda query: BROKEN
    assert run(cellar, home, celex=tuple(cellar.works)).arrived == 12
    assert len(cellar.queries) < 30


def test_no_query_is_too_large_for_cellar(cellar, listed, monkeypatch):
    many = {f"S{at:04}": (f"Policy {at}", "Politique") for at in range(catalogue.MOST_SUBJECTS)}
    monkeypatch.setattr(standin, "SUBJECTS", many)
    cellar.add([work(20, subjects=tuple(many), cites=("12008E101",))])
    assert listed(subjects=("policy",), cites="Article 101 TFEU") == [number(20)]
    cellar.paths.clear()
    with client.Client(cellar.url) as asking:
        numbers = [f"{number(at)}(01)" for at in range(catalogue.BATCH)]
        assert len(list(catalogue.facts(asking, numbers, "en"))) == len(numbers)
    assert len(cellar.paths) == 1


@pytest.mark.parametrize("size", [1, 60])
@pytest.mark.parametrize("begins_at", ["sparql", "celex"])
def test_an_outage_of_31_seconds_is_waited_out(clock, home, size, begins_at):
    began = []

    def fault(path):
        if begins_at in path and not began:
            began.append(clock[0])
        return FAULTS["busy"] if began and clock[0] < began[0] + 31 else None

    with serving([work(at) for at in range(1, size + 1)]) as cellar:
        cellar.fault = fault
        got = run(cellar, home)
    assert (got.arrived, got.pending, got.report) == (size, [], [])
    assert 0 < cellar.faults < 31 / client.PACE


def test_requests_are_paced(cellar, fetch, clock):
    fetch()
    assert clock[0] == client.PACE * (len(cellar.queries) + len(cellar.asked) - 1)


@pytest.mark.parametrize("form", ["seconds", "date"])
def test_retry_after_is_honoured(cellar, fetch, clock, form):
    asked = "120" if form == "seconds" else formatdate(time.time() + 120, usegmt=True)
    answers = iter([(429, {"Retry-After": asked}, b"")])
    cellar.query_fault = lambda query: next(answers, None)
    assert len(fetch()) == 12
    assert 90 < clock[0] < 130


def test_a_long_retry_after_ends_the_download(cellar, home):
    cellar.fault = lambda path: (429, {"Retry-After": "3600"}, b"") if "celex" in path else None
    assert "left alone for 60 minutes" in run(cellar, home).halted


@pytest.mark.parametrize("form", ["pdf", "pdfa1a"])
@pytest.mark.parametrize("by_number", [True, False])
def test_a_pdf_is_read_where_there_is_nothing_else(cellar, fetch, form, by_number):
    pdf = specimens.pdf()
    celex = specimens.CELEX
    cellar.add([work(20, celex=celex, form=form, by_number=by_number, texts={"eng": [pdf]})])
    (first,) = fetch(celex=(celex,)).judgments
    cellar.paths.clear()
    assert list(fetch(celex=(celex,)).judgments) == [first] and not cellar.asked
    assert any(block.kind == "paragraph" for block in first.blocks)


def test_a_pdf_that_cannot_be_read_is_reported_and_not_asked_for_again_and_again(cellar, home):
    cellar.add([work(20, form="pdf", texts={"eng": [b"%PDF-1.4\n%%EOF"]})])
    got = run(cellar, home)
    assert "only as a PDF" in skipped(got)[number(20)] and not got.pending


def test_a_text_that_is_only_listed_in_the_catalogue_is_found(cellar, fetch):
    cellar.add([work(20, by_number=False)])
    assert len(fetch()) == 13


def test_an_extract_is_counted_and_read_but_never_in_place_of_the_whole(cellar, fetch):
    extract = {"kind": "JUDG_EXTRACT", "texts": {"eng": [page(20, "the act", "extracted point")]}}
    cellar.add([work(at, celex=f"{number(at)}_EXT", **extract) for at in (1, 20)])
    for corpus in (fetch(), fetch()):
        assert list(corpus.ids) == list(map(number, [*range(1, 13), 20]))
        assert ["extracted" in each.text for each in corpus.judgments] == [False] * 12 + [True]
        assert corpus.report == (("warning", number(20), "only extracts of it are published"),)
        assert corpus.judgments[-1].ecli == "ECLI:EU:C:2015:20"


@pytest.mark.parametrize(
    "court",
    [
        "Demande de décision préjudicielle, introduite par le Tribunal de Liège",
        "Request for a preliminary ruling from the Sąd Okręgowy w Warszawie",
        "Reference for a preliminary ruling: Bundesgerichtshof - Germany",
    ],
)
def test_the_referring_court_is_not_taken_for_the_parties(cellar, fetch, court):
    title = f"Judgment of the Court of 4 June 2026.#{court}.#Consumers.#Case C-20/14."
    cellar.add([work(20, title=title)])
    (judgment,) = fetch(celex=(number(20),)).judgments
    assert judgment.title == judgment.parties == "Company 20 v Authority"


def test_a_number_under_several_works_is_one_judgment_with_the_fuller_title(cellar, fetch):
    cellar.add([work(at, copy=True, title="Judgment of the Court.#Case.") for at in range(1, 13)])
    assert list(fetch().table["title"]) == [f"Company {at} v Authority" for at in range(1, 13)]


def test_an_offices_certificate_is_trusted_once_the_system_does(home, tmp_path, monkeypatch):
    office, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    office.issue_cert("127.0.0.1").configure_cert(tls)
    stages = []
    with serving([work(1)], tls) as cellar, progress.listening(lambda *told: stages.append(told)):
        with pytest.raises(MostaError, match="does not trust the certificate"):
            run(cellar, home)
        assert len(stages) == 1
        if ssl.get_default_verify_paths().cafile is None:
            pytest.skip("this system keeps its certificates where a test cannot add one")
        office.cert_pem.write_to_path(tmp_path / "office.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "office.pem"))
        assert run(cellar, home).arrived == 1


def test_the_systems_proxy_is_used(cellar, home, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", cellar.url)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        behind = f"http://127.0.0.1:{closed.getsockname()[1]}"
        assert len(download.fetch(Selection(), home, behind)) == 12


def test_an_act_is_downloaded_and_a_wrong_page_is_not_taken_for_it(cellar, monkeypatch):
    act = b"<html><body><p>COUNCIL DIRECTIVE 93/13/EEC</p><p>Article 1</p></body></html>"
    cellar.add([work(20, celex="31993L0013", kind="DIR", form="html", texts={"eng": [act]})])
    monkeypatch.setenv("MOSTA_CELLAR", cellar.url)
    assert act_xhtml("31993L0013") == act
    with pytest.raises(MostaError, match="no text of 31993L0013 in Irish"):
        act_xhtml("31993L0013", "ga")
    cellar.fault = lambda path: (200, {}, MAINTENANCE)
    with pytest.raises(MostaError, match="is not 31993L0013"):
        act_xhtml("31993L0013")
