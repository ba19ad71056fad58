import csv
import io
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import mosta_core
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError
from mosta_core.search import encoder
from mosta_core.search.answers import answer
from mosta_core.search.locating import nearest_paragraphs
from mosta_core.search.question import is_question
from mosta_core.search.vectors import meanings
from tests.search.encoders import real_model, stand_in_for_the_hub

AFRAID = "Can I be paid for being afraid after a leak?"


def judgment(id_, keywords, argument, reasoning, ruling):
    lines = ["JUDGMENT OF THE COURT", f"({keywords})", "THE COURT,", "gives the following"]
    lines += ["Judgment", "Arguments of the parties", f"1 {argument}", "Findings of the Court"]
    lines += [f"2 {reasoning}", "On those grounds, the Court hereby rules:", ruling]
    return Judgment(id_, "\n".join(lines))


JUDGMENTS = [
    judgment(
        "data",
        "Reference for a preliminary ruling — Personal data — Right to compensation — Fear",
        "The controller submits that fear of a disclosure of personal data gives no compensation.",
        "The concept of damage must be given a broad meaning, in keeping with the law's aims.",
        "Article 82 of Regulation 2016/679 must be interpreted as meaning that the fear of misuse"
        " of personal data after their disclosure is damage for which compensation is due.",
    ),
    judgment(
        "flight",
        "Reference for a preliminary ruling — Air transport — Delay of flights — Passengers",
        "The carrier submits that a strike of its pilots is an extraordinary circumstance.",
        "A strike of the carrier's own pilots is part of the normal exercise of its activity.",
        "Article 5 of Regulation No 261/2004 must be interpreted as meaning that an air carrier"
        " must indemnify passengers whose flight is cancelled because of a strike of its pilots.",
    ),
    judgment(
        "appeal",
        "Appeal — Competition — Cartels — Parent company — Liability for a subsidiary",
        "The appellant submits that a parent company is never liable for a subsidiary's cartel.",
        "It follows that a parent company which holds all the shares of its subsidiary is liable"
        " for the fine imposed for that subsidiary's cartel.",
        "Dismisses the appeal.",
    ),
    judgment(
        "waste",
        "Failure of a Member State to fulfil obligations — Environment — Waste — Landfills",
        "The Commission submits that the landfills continued to operate without any permit.",
        "It must be held that the Member State had to close the landfills which had no permit.",
        "Declares that, by failing to close the landfills for waste that operated without a permit,"
        " the Member State has failed to fulfil its obligations under Directive 1999/31.",
    ),
]


def fitted(judgments=JUDGMENTS):
    analysis = mosta_core.analyse(Corpus.of(judgments), k=2)
    points = np.eye(len(judgments), 2, dtype=np.float32)
    analysis.cache.pin(analysis.saved_steps()["layout"], lambda: points)
    return analysis


analysis = cache(fitted)


@pytest.fixture
def model():
    return encoder.available(real_model())


@pytest.fixture
def folder(tmp_path):
    mosta_core.save(fitted(), tmp_path / "it")
    return tmp_path / "it"


@pytest.mark.parametrize(
    ("question", "id_", "kind"),
    [
        (AFRAID, "data", "operative"),
        ("Does the airline owe me money if the crew walk out?", "flight", "operative"),
        ("Must a holding pay for price fixing by a firm that it owns?", "appeal", "paragraph"),
        ("Must illegal rubbish dumps be shut?", "waste", "operative"),
    ],
)
def test_other_words_find_what_the_court_says(model, question, id_, kind):
    best = answer(analysis(), question, model).items[0]
    assert (analysis().corpus.ids[best.row], best.passage.block.kind) == (id_, kind)
    assert best.passage.speaker in ("court", "ruling")


def test_it_says_when_nothing_fits(model):
    found = answer(analysis(), "How do I bake sourdough bread?", model)
    assert not len(found) and "Nothing in these judgments fits" in found.caveat


def test_a_filter_is_obeyed_and_what_it_hides_is_counted(model):
    found = answer(analysis(), AFRAID, model, np.array([False, True, True, True]))
    assert 0 not in found.rows and found.filtered >= 1


def test_without_an_encoder_it_goes_by_words_and_says_so():
    found = answer(analysis(), "Is a parent liable for a zebra's cartel?", None)
    assert found.rows[0] == 2
    assert "words alone" in found.caveat and "“zebra”" in found.caveat


def test_a_question_needs_no_accents():
    judgments = [replace(JUDGMENTS[0], text=f"{JUDGMENTS[0].text} Société."), *JUDGMENTS[1:]]
    assert answer(fitted(judgments), "What of the societe?", None).rows.tolist() == [0]


def test_it_says_when_the_model_does_not_know_the_language(monkeypatch):
    stand_in_for_the_hub(monkeypatch)
    french = fitted([replace(each, language="fr") for each in JUDGMENTS])
    assert "knows English" in answer(french, AFRAID, encoder.download()).caveat
    assert "knows English" not in answer(analysis(), AFRAID, encoder.available()).caveat


def test_the_nearest_paragraph_is_found_by_meaning(model):
    best = nearest_paragraphs(analysis(), "Damages are to be read widely.", [0, 1], model)[0]
    assert (best.row, best.passage.anchor) == (0, "2")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (AFRAID, True),
        ("can my employer read my mail", True),
        ("Is a “durable medium” needed?", True),
        ("May 2018", False),
        ("unfair terms consumer", False),
        ('"is there a right"', False),
        ("what is damage NOT fear", False),
    ],
)
def test_a_question_is_told_from_a_search(query, expected):
    assert is_question(query) == expected


def test_only_new_texts_are_encoded_and_those_that_left_are_dropped(model, tmp_path, monkeypatch):
    encoded, encode = [], model.encode
    monkeypatch.setattr(model, "encode", lambda texts: encoded.extend(texts) or encode(texts))

    def after_saving(judgments):
        encoded.clear()
        mosta_core.save(fitted(judgments), tmp_path / "it", force=True)
        return meanings(mosta_core.load(tmp_path / "it"), model)

    first = after_saving(JUDGMENTS[:3])
    more = after_saving(JUDGMENTS[::-1])
    assert any("landfills" in text for text in encoded)
    assert not any("pilots" in text for text in encoded)
    assert np.array_equal(more.summaries[more.rows == 3], first.summaries[first.rows == 0])
    assert set(after_saving(JUDGMENTS[:2]).rows) == {0, 1} and not encoded
    (file,) = (tmp_path / "it" / "vectors").glob("judgments*")
    assert len(set(np.load(file)["keys"])) == 2
    file.write_bytes(b"damaged")
    assert set(after_saving(JUDGMENTS[:2]).rows) == {0, 1}


def test_the_command_downloads_once_and_quotes_word_for_word(mosta, folder, monkeypatch):
    requested = stand_in_for_the_hub(monkeypatch)
    mosta("search", folder, AFRAID)
    assert not requested
    for _ in range(2):
        (best,) = csv.DictReader(io.StringIO(mosta("ask", folder, AFRAID, "-n", 1).stdout))
    assert len(requested) == 2
    assert " ".join(best) == "id score name date paragraph speaker text citation"
    assert (best["id"], best["paragraph"]) == ("data", "operative part")
    assert JUDGMENTS[0].text.endswith(best["text"]) and best["text"].startswith("Article 82")


@pytest.mark.parametrize("failing", [encoder.TOKENISER, encoder.WEIGHTS[0]])
def test_a_download_that_fails_is_explained_and_not_used(mosta, folder, monkeypatch, failing):
    stand_in_for_the_hub(monkeypatch, [failing])
    result = mosta("ask", folder, "Is a parent liable?")
    assert "could not be downloaded" in result.stderr and "words alone" in result.stderr
    assert result.stdout.splitlines()[1].startswith("appeal,")
    assert encoder.available() is None


def test_a_folder_without_a_sound_model_is_refused(tmp_path):
    with pytest.raises(MostaError, match="holds no encoder"):
        encoder.available(tmp_path)
    for name in (encoder.TOKENISER, "model.onnx"):
        (tmp_path / name).write_text("cut short")
    with pytest.raises(MostaError, match="damaged"):
        encoder.available(tmp_path)


@pytest.mark.parametrize("question", ["?", "why " * 600])
def test_an_empty_or_endless_question_is_refused_before_any_download(mosta, folder, question):
    result = mosta("ask", folder, question)
    assert result.exit_code and "question" in result.stderr and "Download" not in result.stderr
