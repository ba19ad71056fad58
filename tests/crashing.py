"""Kill a writer at random moments, and check what it leaves.

`python -m tests.crashing ACTION DIR RUN` is the writer. It repeats the action, and prints a tag
for each one that it has completed.
"""

import random
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import mosta_core
from mosta_core import curation
from mosta_core.workspace.adding import add
from tests.planted import corpus, text, texts

FITTED = texts("vat", 3) | texts("asylum", 3)
ACTIONS = {
    "fit": lambda folder, tag: mosta_core.save(
        mosta_core.analyse(corpus(FITTED | {tag: text("flights", tag)})), folder, force=True
    ),
    "add": lambda folder, tag: add(folder, corpus({tag: text("flights", tag)})),
    "edit": lambda folder, tag: curation.add_note(mosta_core.load(folder), "vat-0", tag),
}


def prepare(folder):
    mosta_core.save(mosta_core.analyse(corpus(FITTED)), folder)
    curation.add_note(mosta_core.load(folder), "vat-0", "first note")


def survivors(folder):
    """Read everything that is saved. Returns the judgments' ids and the notes' texts."""
    analysis = mosta_core.load(folder)
    for step in analysis.saved_steps().values():
        analysis.cache.get(step)
    assert all(judgment.text for judgment in analysis.corpus.judgments)
    assert len(analysis.layout()) == analysis.clusters().judgments == len(analysis.corpus)
    return set(analysis.corpus.ids), {note.text for note in curation.notes(folder)["vat-0"]}


def kill_and_check(action, folder, seed):
    command = [sys.executable, "-m", "tests.crashing", action, str(folder), f"run{seed}"]
    options = {"stdout": subprocess.PIPE, "text": True, "cwd": Path(__file__).parents[1]}
    with subprocess.Popen(command, **options) as writer:
        done = [writer.stdout.readline().strip()]
        time.sleep(random.Random(seed).uniform(0, 0.4))
        assert writer.poll() is None
        writer.kill()
        done += writer.stdout.read().split()
    ids, notes = survivors(folder)
    assert "first note" in notes
    assert set(FITTED) <= ids
    if action == "fit":
        assert len(ids) == len(FITTED) + 1
    else:
        assert set(done) <= (ids if action == "add" else notes)


if __name__ == "__main__":
    action, folder, run = sys.argv[1:]
    for step in count():
        ACTIONS[action](Path(folder), f"{run}-{step}")
        print(f"{run}-{step}", flush=True)
