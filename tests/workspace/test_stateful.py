"""Any order of steps, through two handles, loses no text and moves no note."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.curation import basket
from mosta_core.workspace import removing
from mosta_core.workspace.adding import add
from tests.planted import corpus, text

# Fewer than UMAP needs, which keeps each fit quick.
POOL = [text(subject, seed) for subject in ("vat", "asylum") for seed in range(3)]
POOL.append(text("flights", 0))
tables = st.lists(st.sampled_from(POOL), min_size=2, unique=True)
handles, places = st.integers(0, 1), st.integers(0, 100)


def numbered(bodies):
    """Every table numbers its rows from 1, so that ids are reused as often as can be."""
    return corpus({str(number): body for number, body in enumerate(bodies, 1)})


def texts_of(analysis):
    return {each.text for each in analysis.corpus.judgments}


class Analyst(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.texts, self.notes, self.undone = set(POOL[:4]), {}, set()
        self.collected, self.taken_out = {}, {}
        mosta_core.save(mosta_core.analyse(numbered(POOL[:4])), self.folder)
        self.handles = [mosta_core.load(self.folder), mosta_core.load(self.folder)]

    def teardown(self):
        shutil.rmtree(self.folder)

    def save(self, analysis, force):
        try:
            mosta_core.save(analysis, self.folder, force)
        except MostaError:
            assert not force and self.texts - texts_of(analysis)
        else:
            assert force or self.texts <= texts_of(analysis)
            self.texts = texts_of(analysis)

    @rule(bodies=tables, force=st.booleans())
    def fit(self, bodies, force):
        self.save(mosta_core.analyse(numbered(bodies)), force)

    @rule(data=st.data())
    def refit_in_another_order(self, data):
        bodies = data.draw(st.permutations(sorted(self.texts)))
        self.save(mosta_core.analyse(numbered(bodies)), force=False)

    @rule(handle=handles)
    def save_a_handle(self, handle):
        self.save(self.handles[handle], force=False)

    @rule(bodies=tables)
    def add(self, bodies):
        add(self.folder, numbered(bodies))
        self.texts |= set(bodies)

    @precondition(lambda self: len(self.texts) > 2)
    @rule(place=places)
    def remove(self, place):
        judgment = mosta_core.load(self.folder).corpus.judgments[place % len(self.texts)]
        removing.remove(self.folder, [judgment.id])
        self.texts.remove(judgment.text)

    @rule(handle=handles)
    def reopen(self, handle):
        self.handles[handle] = mosta_core.load(self.folder)

    @rule(handle=handles, place=places)
    def write_a_note(self, handle, place):
        analysis = self.handles[handle]
        judgment = analysis.corpus.judgments[place % len(analysis.corpus)]
        curation.add_note(analysis, judgment.id, note := f"note {len(self.notes)}")
        self.notes[note] = judgment.text

    @rule(handle=handles, place=places)
    def collect_a_paragraph(self, handle, place):
        analysis = self.handles[handle]
        judgment = analysis.corpus.judgments[place % len(analysis.corpus)]
        name = f"heading {len(self.collected)}"
        basket.collect(analysis, name, [(judgment.id, "at0")], note=name)
        self.collected[name] = judgment.text

    @precondition(lambda self: basket.headings(self.folder))
    @rule(handle=handles, place=places)
    def take_a_paragraph_out(self, handle, place):
        held = list(basket.headings(self.folder).values())
        basket.take_out(self.handles[handle], edit := held[place % len(held)][0])
        self.taken_out[curation.history(self.folder)[0].id] = edit.name

    @rule(handle=handles, place=places)
    def rename(self, handle, place):
        analysis = self.handles[handle]
        with suppress(MostaError):
            clusters = analysis.clusters()
            curation.rename(analysis, clusters, clusters.items[0].id, f"Name {place}")

    @precondition(lambda self: self.notes or self.collected)
    @rule(handle=handles, place=places)
    def undo_or_redo(self, handle, place):
        edits = curation.history(self.folder, undone=True)
        edit = edits[place % len(edits)]
        (curation.redo if edit.undone else curation.undo)(self.handles[handle], edit.id)
        self.undone ^= {edit.text or edit.id}

    @invariant()
    def nothing_is_lost_or_moved(self):
        analysis = mosta_core.load(self.folder)
        held = {each.id: each.text for each in analysis.corpus.judgments}
        assert sorted(held.values()) == sorted(self.texts)
        notes = curation.notes(self.folder)
        assert {note.text: held.get(id_) for id_ in notes for note in notes[id_]} == {
            note: body if body in self.texts else None
            for note, body in self.notes.items()
            if note not in self.undone
        }
        out = self.undone | {name for id_, name in self.taken_out.items() if id_ not in self.undone}
        headings = basket.headings(self.folder)
        assert {name: held.get(each.judgments[0]) for name, [each] in headings.items()} == {
            name: body if body in self.texts else None
            for name, body in self.collected.items()
            if name not in out
        }
        assert analysis.clusters().judgments == len(held)


TestAnalyst = Analyst.TestCase
TestAnalyst.settings = settings(settings(), max_examples=12, stateful_step_count=25)
