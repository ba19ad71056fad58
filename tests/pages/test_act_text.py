"""An article's own words on the Provisions page."""

import pytest

from pages.provisions import act_text
from tests.acts import specimen_acts
from tests.acts.specimen_acts import CELEX
from tests.readers.cellar.standin import serving, work

OFFER = "Download the text of this act"


@pytest.fixture
def shown(monkeypatch):
    found = {}
    monkeypatch.setattr(act_text.linked, "show", lambda html, key: found.update({key: html}))
    return found


def download(page, monkeypatch, html):
    with serving([work(1, celex=CELEX, kind="DIR", texts={"eng": [html.encode()]})]) as cellar:
        monkeypatch.setenv("MOSTA_CELLAR", cellar.url)
        next(each for each in page.button if each.label == OFFER).click().run()
    assert not page.exception


def test_one_click_downloads_the_act_and_shows_the_words(app, shown, monkeypatch):
    page = app("provisions", provision=f"{CELEX}/2/1/h")
    assert "act-text" not in shown
    download(page, monkeypatch, specimen_acts.xhtml().replace("address", "&lt;b&gt;address"))
    assert "As first published" in shown["act-text"]
    assert "1. A mark shall show:</p>" in shown["act-text"]
    assert "(ii) &lt;b&gt;address;</p>" in shown["act-text"]
    assert "the weight" not in shown["act-text"]
    assert OFFER not in [each.label for each in app("provisions", provision=f"{CELEX}/2/9").button]
    assert "Member States may exempt toys" in shown["act-text"]


def test_a_page_without_articles_is_not_kept(app, shown, monkeypatch):
    page = app("provisions", provision=f"{CELEX}/2")
    download(page, monkeypatch, f"<p>{'Directive 1999/999 is not available at present. ' * 9}</p>")
    assert "no article was found" in page.error[0].value
    assert "act-text" not in shown
