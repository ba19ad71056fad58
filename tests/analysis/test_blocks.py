import shutil
from dataclasses import replace

import pandas as pd
import pytest

import mosta_core
from mosta_core.analysis.blocks import block_table
from mosta_core.corpus.corpus import Corpus
from mosta_core.discourse import speakers, voices
from mosta_core.discourse.table import Tabulated, tabulate
from mosta_core.explore.findings import findings
from mosta_core.issues.index import segment_index
from mosta_core.search.index import word_index
from mosta_core.search.paragraphs import passage_table
from mosta_core.workspace.adding import EXTENDED, add


def test_a_table_gives_back_the_blocks_and_speakers_of_any_slice(sample):
    judgments = [*sample.corpus.judgments[:4]]
    judgments[1] = replace(judgments[1], markup=())
    known = Tabulated(judgments, tabulate(judgments))
    for ours, theirs in zip([known[0], *known[1:9][:2], known[-1]], judgments, strict=True):
        assert (ours.id, ours.text, ours.blocks) == (theirs.id, theirs.text, theirs.blocks)
        pairs = zip(speakers.speakers(ours), speakers.speakers(theirs), strict=True)
        assert all(one is other for one, other in pairs)


def test_the_first_feature_saves_the_table_and_the_next_finds_no_speaker_again(saved, monkeypatch):
    passage_table(mosta_core.load(saved))
    analysis = mosta_core.load(saved)
    assert block_table.ready(analysis)
    pd.testing.assert_frame_equal(block_table(analysis), block_table.compute(analysis))
    monkeypatch.setattr(voices, "voice", lambda _: pytest.fail("Read again."))
    assert len(segment_index(analysis).segments)


def test_an_addition_extends_what_was_read_and_gives_what_a_new_reading_would(saved):
    old = mosta_core.load(saved)
    for each in EXTENDED:
        each(old)
    for row in (0, 7):
        like = old.corpus.judgments[row]
        new = replace(
            like, id=f"new-{row}", ecli="", case_numbers=(), text=like.text + "\nBees hum."
        )
        add(saved, Corpus.of([new]))
    fresh = mosta_core.load(shutil.copytree(saved, saved.with_name("fresh")))
    shutil.rmtree(fresh.folder / fresh.generation / "derived")
    extended = mosta_core.load(saved)

    assert all(each.ready(extended) for each in EXTENDED)
    for table in (block_table, passage_table):
        pd.testing.assert_frame_equal(table(extended), table(fresh))
    for name, table in vars(findings(fresh)).items():
        ours = getattr(findings(extended), name)
        pd.testing.assert_frame_equal(ours, table.reset_index(drop=True))
    for words in (["bees", "hum"], ["the", "court"]):
        found = word_index(extended).phrase(words)
        assert word_index(extended).counts(found)[-2:].all()
        assert found.tolist() == word_index(fresh).phrase(words).tolist()
