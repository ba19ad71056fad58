import pytest

import mosta_core
from mosta_core.workspace import downloading, library, loading
from pages.widgets import stoppable
from tests.explore.casebook import casebook
from tests.readers.cellar.standin import FAULTS, page, serving, work


@pytest.fixture
def cellar(monkeypatch):
    with serving([work(at) for at in range(1, 42)]) as server:
        monkeypatch.setenv("MOSTA_CELLAR", server.url)
        yield server


def click(test, label):
    next(each for each in test.button if each.label == label).click().run()
    assert not test.exception
    return test


def after_twelve(path):
    return FAULTS["busy"] if "celex" in path and int(path[-4:]) > 12 else None


def test_a_download_of_which_part_arrives_can_be_resumed_also_after_a_restart(app, cellar):
    cellar.fault = after_twelve
    test = click(click(app("data"), "Count the judgments"), "Download 41 judgments")
    assert not test.success and "12 of 41 judgments arrived" in test.warning[0].value
    assert "Read 12 judgments" in click(test, "Go on with 12 judgments").success[0].value

    cellar.fault = lambda path: None
    cellar.paths.clear()
    # Nothing but the disk links this session to the first.
    test = click(app("data"), "Resume")
    assert "Read 41 judgments" in test.success[0].value
    assert len(cellar.asked) == 29 and not downloading.unfinished()


def test_french_texts_are_offered(app, cellar):
    cellar.add([work(42, texts={"fra": [page(42, "la directive", "clause abusive")]})])
    test = click(click(app("data"), "Count the judgments"), "Download 42 judgments")
    assert "Read 41 judgments" in test.success[0].value
    assert "Read 42 judgments" in click(test, "Take the French texts too").success[0].value


def test_a_ready_selection_is_one_click_from_its_map(app, cellar, saved, monkeypatch):
    fitted = []
    monkeypatch.setattr(loading, "fit", lambda corpus, *_: fitted.append(corpus) or saved)
    cellar.fault = lambda path: (429, {"Retry-After": "3600"}, b"") if "celex" in path else None
    test = click(app("data"), "Unfair contract terms")
    assert "0 of 13 judgments have arrived" in test.warning[0].value and not fitted

    cellar.fault = lambda path: None
    test = click(test, "Unfair contract terms")
    assert list(map(len, fitted)) == [13]
    assert library.known()[test.session_state["view"].analysis] == saved


def test_download_and_add_from_the_cluster_page(app, cellar, home):
    mosta_core.save(book := casebook(), folder := home / "analyses" / "Book")
    cellar.add([work(50, celex=f"62009CJ000{at}", ecli=f"ECLI:EU:C:2010:{at}") for at in (8, 9)])
    held, hold = set(book.corpus.ids), [True]
    cluster = max(book.clusters(), key=lambda each: each.size)
    test = app("cluster", analysis="Book", cluster=cluster.id, part="Missing authorities")
    label = next(each.label for each in test.button if "Download and add" in each.label)
    assert not cellar.paths

    def stop_it(path):
        if hold:
            for stop in stoppable._stops.values():
                stop.set()

    cellar.fault = stop_it
    assert "stopped" in click(test, label).error[0].value
    hold.clear()
    click(test.run(), label)
    assert "62009CJ0008" in set(mosta_core.load(folder).corpus.ids) - held
    assert test.success
