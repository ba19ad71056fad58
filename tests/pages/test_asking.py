from mosta_core.search import encoder
from tests.search.encoders import stand_in_for_the_hub

QUESTION = "Does a penalty clause bind a consumer?"


def notes(page):
    return " ".join(each.proto.body for each in page.get("html"))


def offers(page):
    return [each for each in page.button if each.label == "Download the model"]


def test_the_model_is_downloaded_only_when_she_agrees(app, monkeypatch):
    requested = stand_in_for_the_hub(monkeypatch)
    monkeypatch.setattr("mosta_core.search.vectors.MOST_WORDS", 100)
    page = app("map", q=QUESTION)
    assert "words alone" in notes(page) and not requested
    offers(page)[0].click().run()
    assert not page.exception and requested
    assert "words alone" not in notes(page) and not offers(page)


def test_a_failed_download_is_explained(app, monkeypatch):
    stand_in_for_the_hub(monkeypatch, [encoder.TOKENISER])
    page = offers(app("map", q=QUESTION))[0].click().run()
    assert "could not be downloaded" in page.error[0].value


def test_a_visitor_is_offered_no_download(app):
    page = app("map", token="wrong", q=QUESTION)
    assert "words alone" in notes(page) and not offers(page)


def test_a_malformed_query_is_explained(app):
    assert "never closed" in app("map", q="(penalty OR clause").warning[0].value
