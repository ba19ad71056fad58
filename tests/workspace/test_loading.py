import threading

import mosta_core
from mosta_core import curation
from mosta_core.curation import editing
from mosta_core.workspace import downloading, loading
from tests import planted
from tests.readers.cellar.standin import page, serving, work


def test_an_export_is_joined_with_uploaded_and_downloaded_texts(monkeypatch):
    export = "CELEX number,Subjects\n62014CJ0001,Mine\n62014CJ0002,Mine\n62014CJ0003,Mine\n"
    uploads = [("list.csv", export.encode()), ("62014CJ0001.html", page(1, "the Act", "own copy"))]
    load = loading.read_source(uploads)
    with serving([work(1), work(2)]) as cellar:
        monkeypatch.setenv("MOSTA_CELLAR", cellar.url)
        load = downloading.download_missing(load, "en", threading.Event())
        assert load.reading.without_text == ["62014CJ0003"]
        cellar.add([work(3)])
        load = downloading.download_missing(load, "en", threading.Event())
    assert "62014CJ0001" not in cellar.asked
    assert list(load.corpus.subjects["subject"]).count("Mine") == len(load.corpus) == 3
    assert not load.reading.report
    assert loading.summary(load.corpus) == "3 judgments from 2015, in English, 3 with subjects"


def test_a_refit_with_the_other_method_keeps_the_analysts_edits(tmp_path):
    before = mosta_core.analyse(
        planted.corpus(planted.texts("vat", 5) | planted.texts("asylum", 5))
    )
    mosta_core.save(before, saved := tmp_path / "small")
    editing.add_to_list(before, "To read", [before.corpus.ids[3]])
    editing.rename(before, before.clusters(), before.clusters().items[0].id, "My own name")
    after = mosta_core.load(loading.refit(saved, "paper"))
    assert after.settings.method == "paper"
    assert list(after.corpus.judgments) == list(before.corpus.judgments)
    assert "My own name" in [each.name for each in after.clusters()]
    assert curation.reading_lists(saved) == {"To read": [before.corpus.ids[3]]}
