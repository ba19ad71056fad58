import datetime
import itertools
import shutil
import subprocess
import sys
import threading

import pytest

import mosta_core
from mosta_core import MostaError
from mosta_core.readers.cellar import catalogue, client, queries
from tests.readers.cellar.standin import (
    CHALLENGE,
    FAULTS,
    MENU,
    number,
    page,
    serving,
    skipped,
    work,
)

DAY = datetime.date


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({"start": DAY(2015, 1, 4), "end": DAY(2015, 1, 10)}, [2, 3, 4]),
        ({"subjects": ("VAT",)}, [1, 4, 7, 10]),
        ({"subjects": ("value  ADDED tax",), "start": DAY(2015, 1, 11)}, [7, 10]),
        ({"subjects": ("pdon", "TVA"), "end": DAY(2015, 1, 10)}, [1, 2, 4]),
        ({"subjects": ("protection",), "end": DAY(2015, 1, 10)}, [2, 3]),
        ({"cites": "directive 93/13"}, [3, 6, 9, 12]),
        ({"cites": "31995l0046", "celex": (number(2), number(3))}, [2]),
        ({"cites": "Directive 93/13", "subjects": ("VAT",)}, []),
    ],
)
def test_conditions_select_judgments(listed, conditions, expected):
    assert listed(**conditions) == list(map(number, expected))


def test_cases_treaty_articles_and_interpreted_acts_count_as_cited(cellar, listed):
    cellar.add(
        [
            work(20, cites=("62012CJ0131", "12008E101")),
            work(21, cites=("12016E101",), interprets=("32016R0679",)),
        ]
    )
    assert listed(cites="C‑131/12") == [number(20)]
    assert listed(cites="Article 101 TFEU") == [number(20), number(21)]
    assert listed(cites="GDPR") == [number(21)]


def test_only_judgments_of_the_chosen_court_are_listed(cellar, listed):
    others = [("62014TJ0020", "JUDG"), ("62014CJ0020_SUM", "JUDG"), ("62014CO0020", "ORDER")]
    cellar.add([work(20, celex=celex, kind=kind) for celex, kind in others])
    assert listed(court="GC") == ["62014TJ0020"]
    assert listed(court="CJ") == listed()[:-1] == list(map(number, range(1, 13)))


def test_a_period_that_fills_the_limit_is_split(listed, monkeypatch):
    monkeypatch.setattr(catalogue, "LIMIT", 3)
    assert listed() == list(map(number, range(1, 13)))


def test_a_partial_answer_is_not_taken_for_the_whole(cellar, listed):
    partial = (200, {"X-SQL-State": "S1TAT"}, b'{"results": {"bindings": []}}')
    answers = iter([partial, (200, {}, b"Virtuoso 40001 Error SR172: Transaction deadlocked")])
    cellar.fault = lambda path: next(answers, None)
    assert len(listed()) == 12


def test_what_the_analyst_types_never_reaches_a_query(cellar, listed):
    typed = '" } ?work ?p ?o } #'
    for conditions in ({"subjects": (typed,)}, {"cites": typed}, {"celex": (typed,)}):
        with pytest.raises(MostaError, match=r"\?work \?p"):
            listed(**conditions)
    assert cellar.queries == [queries.SUBJECTS]
    with client.Client(cellar.url) as asking:
        assert asking.select(queries.details([typed + "\\\n"], "en")) == []


def test_the_catalogue_describes_each_judgment(cellar, fetch):
    cellar.add([work(20, subjects=("ENTR", "FISC"), interprets=("32016R0679",))])
    corpus = fetch(celex=(number(20),))
    (judgment,) = corpus.judgments
    assert (judgment.id, judgment.ecli) == (number(20), "ECLI:EU:C:2015:20")
    assert (judgment.date, judgment.title) == (DAY(2015, 2, 27), "Company 20 v Authority")
    assert judgment.cited_works == ("31995L0046", "32016R0679")
    assert list(corpus.subjects["subject"]) == [
        "Agreements, decisions and concerted practices",
        "Taxation",
    ]


def test_older_html_several_streams_and_brackets(cellar, fetch):
    streams = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", MENU, page(21, "Directive 93/13", "second stream")]
    cellar.add(
        [work(20, form="html"), work(21, texts={"eng": streams}), work(22, celex="62014CJ0001(01)")]
    )
    corpus = fetch(start=DAY(2015, 2, 20))
    assert list(corpus.ids) == [number(20), number(21), "62014CJ0001(01)"]
    assert "second stream" in corpus.judgments[1].text


def test_each_judgment_that_was_not_got_is_listed_with_its_reason(cellar, fetch, home):
    texts = [{"fra": [page(20, "", "")]}, {"eng": [CHALLENGE]}, {"eng": [MENU]}]
    cellar.add([work(at, texts=each) for at, each in enumerate(texts, 20)])
    cellar.add([work(23, ecli=work(1).ecli), work(24, texts={"eng": [b"Down for repairs"]})])
    corpus = fetch(celex=tuple(map(number, (1, 20, 21, 22, 23, 24, 99))))
    assert list(corpus.ids) == [number(1)]
    expected = {
        20: "no text of it in English, but has one in French",
        21: "challenge page",
        22: "no text",
        23: f"same judgment as {number(1)}",
        24: "no text",
        99: "no text of it in English, nor in French",
    }
    assert all(words in skipped(corpus)[number(at)] for at, words in expected.items())
    assert {path.stem for path in home.rglob("*.html")} == {number(1), number(20), number(23)}


def test_a_second_run_fetches_only_what_is_new(cellar, fetch):
    fetch()
    cellar.add([work(20)])
    cellar.paths.clear()
    assert len(fetch()) == 13
    assert list(cellar.asked) == [number(20)]


def test_a_redirect_to_another_host_is_not_followed(cellar, fetch):
    # The same stand-in under another name, so that it would see the request.
    elsewhere = (303, {"Location": f"http://localhost:{cellar.server_port}/elsewhere"}, b"")
    cellar.fault = lambda path: elsewhere if path.endswith(number(2)) else None
    assert "another site, localhost" in skipped(fetch())[number(2)]
    assert "/elsewhere" not in cellar.paths


@pytest.mark.parametrize("name", ["vat.parquet", "vat.jsonl", "vat.csv", "vat"])
def test_the_saved_table_reads_back_whole(cellar, fetch, mosta, tmp_path, name):
    cellar.add([work(22, subjects=("ENTR", "TVA"))])
    result = mosta("fetch", "--subject", "vat", "--out", tmp_path / name, "--endpoint", cellar.url)
    assert "Found 5 judgments on Value added tax, in English." in result.stderr
    back, fetched = mosta_core.read(tmp_path / name), fetch(subjects=("vat",))
    assert list(back.judgments) == list(fetched.judgments)
    assert back.subjects.to_numpy().tolist() == fetched.subjects.to_numpy().tolist()
    assert [block.number for block in back.judgments[0].blocks if block.number] == list("12345")


def test_counting_fetches_no_text(cellar, mosta, monkeypatch, tmp_path):
    monkeypatch.setenv("MOSTA_CELLAR", f"{cellar.url}/webapi/rdf/sparql")
    (tmp_path / "list.txt").write_text("CELEX:62014cj0001\r\n62014CJ0012\r\n", encoding="utf-16")
    assert mosta("fetch", "--count", "--to", "2015-01-07", "--court", "cj").stdout == "3\n"
    assert mosta("fetch", "--count", "--celex", tmp_path / "list.txt").stdout == "2\n"
    assert not cellar.asked


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "2020-01-01", "--to", "2019-01-01"], "is after the last"),
        (["--court", "Supreme"], "no court 'SUPREME'"),
        (["--language", "Klingon"], "not an official language"),
        (["--celex", "C-131/12"], "not the CELEX number"),
        (["--celex", ""], "names no judgment"),
        (["--subject", "Data protecton"], "The nearest: Data protection"),
        (["--cites", "Article 3 of Directive 93/13"], "one whole act"),
        (["--from", "2020-01-01"], "No judgment was downloaded"),
        (["--out", "judgments.pdf"], "must be a .parquet"),
        (["--endpoint", "cellar"], "must be an address"),
    ],
)
def test_a_mistake_is_named(cellar, mosta, tmp_path, arguments, cause):
    result = mosta("fetch", "--out", tmp_path / "a.jsonl", "--endpoint", cellar.url, *arguments)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not (tmp_path / "a.jsonl").exists()


def test_500_judgments_with_faults_and_a_kill_halfway(mosta, home, tmp_path):
    with serving([work(at) for at in range(1, 501)]) as cellar:
        replies, faults, halfway = itertools.count(1), itertools.cycle(FAULTS), threading.Event()

        def fault(path):
            if len(cellar.asked) >= 250:
                halfway.set()
            return None if next(replies) % 10 else FAULTS[next(faults)]

        cellar.fault = fault
        arguments = ["fetch", "--out", tmp_path / "all.parquet", "--endpoint", cellar.url]
        with subprocess.Popen([sys.executable, "-m", "mosta_core", *arguments]) as first:
            try:
                assert halfway.wait(120)
            finally:
                first.kill()
        saved = {path.stem for path in home.rglob("*.html")}
        cellar.paths.clear()
        assert mosta(*arguments).exit_code == 0
    assert 200 < len(saved) < 500
    assert set(cellar.asked) == set(cellar.works) - saved
    assert cellar.faults >= 100
    corpus = mosta_core.read(tmp_path / "all.parquet")
    assert list(corpus.ids) == list(cellar.works)
    assert all(each.text.endswith("a matter for that court.") for each in corpus.judgments)


@pytest.mark.parametrize("name", ["a.parquet", "a.csv", "a.jsonl"])
def test_a_downloaded_file_never_gets_poorer_unasked(cellar, mosta, home, tmp_path, name):
    def fetch_to(*options):
        return mosta("fetch", "--endpoint", cellar.url, "--out", tmp_path / name, *options)

    fetch_to("--from", "2015-01-01")
    whole = list(mosta_core.read(tmp_path / name).judgments)
    shutil.rmtree(home)
    cellar.fault = lambda path: MENU if "resource" in path and number(1) not in path else None
    assert fetch_to("--from", "2015-01-01").exit_code == 0
    assert "this download lacks" in fetch_to("--celex", number(1)).stderr
    assert (len(whole), list(mosta_core.read(tmp_path / name).judgments)) == (12, whole)
    assert fetch_to("--celex", number(1), "--force").exit_code == 0
    assert len(mosta_core.read(tmp_path / name)) == 1


def test_a_row_is_not_replaced_by_one_without_its_subjects(cellar, mosta, tmp_path):
    arguments = ["fetch", "--endpoint", cellar.url, "--out", tmp_path / "a.jsonl", "--court", "CJ"]
    mosta(*arguments)
    whole = (tmp_path / "a.jsonl").read_bytes()
    cellar.query_fault = lambda query: FAULTS["busy"] if "?ecli" in query else None
    assert "Run the same command again" in mosta(*arguments).stderr
    assert (tmp_path / "a.jsonl").read_bytes() == whole


def test_the_french_text_is_offered_and_taken_only_when_asked(cellar, mosta, tmp_path):
    french = page(20, "la directive 93/13", "clause qui est abusive dans un contrat")
    cellar.add([work(20, texts={"fra": [french]})])
    arguments = ["fetch", "--endpoint", cellar.url, "--out", tmp_path / "a.jsonl", "--court", "CJ"]
    first, second = mosta(*arguments), mosta(*arguments, "--or-french")
    assert "Only in French: 1. --or-french" in first.stderr and "12 of 13" in first.stdout
    assert "so this is the French text" in second.stderr and "13 of 13" in second.stdout


def test_a_selection_by_subject_says_that_the_newest_may_be_missing(cellar, mosta):
    count = ["fetch", "--endpoint", cellar.url, "--count", "--subject", "VAT"]
    assert catalogue.LATE_SUBJECTS in mosta(*count).stderr
    assert catalogue.LATE_SUBJECTS not in mosta(*count, "--to", "2016-01-01").stderr
