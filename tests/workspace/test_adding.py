from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from filelock import FileLock

import mosta_core
from mosta_core import MostaError, curation
from mosta_core.analysis import store
from mosta_core.corpus.corpus import Corpus
from mosta_core.workspace.adding import add

BEES = (
    "The beekeeper kept hives in an orchard. Pollen from the blossom reached the honey, and wax "
    "from the combs was sold to a candle maker, who complained of swarms near the meadow. "
) * 20


def like(analysis, row, id_):
    """A new judgment that says what an old one does."""
    old = analysis.corpus.judgments[row]
    return replace(old, id=id_, ecli="", case_numbers=(), text=old.text + "\nCosts are reserved.")


def test_old_points_memberships_and_edits_stay_and_newcomers_join_their_like(saved):
    old = mosta_core.load(saved)
    area = old.clusters().children(None)[0]
    curation.rename(old, old.clusters(), area.id, "Mine")
    points, weights, n = old.layout(), old.clusters().weights, len(old.corpus)
    finer = old.clusters(k=old.settings.k + 5).weights
    row = area.rows[area.weights.argmax()]
    cites = (old.citations["row"] == row).sum()
    first, second = like(old, row, "new-1"), like(old, area.rows[0], "new-2")

    added = add(saved, Corpus.of([first], {"new-1": ["Bees"]}))
    add(saved, Corpus.of([second]))

    new = mosta_core.load(saved)
    assert new.corpus.ids[n:].tolist() == ["new-1", "new-2"]
    assert new.corpus.judgments[n].text == first.text
    assert new.corpus.subjects.iloc[-1].tolist() == ["new-1", "Bees"]
    assert np.array_equal(new.layout()[:n], points)
    assert np.allclose(new.layout()[n], added.analysis.layout()[n])
    assert (new.clusters().weights[:n] != weights).nnz == 0
    assert (new.clusters(k=old.settings.k + 5).weights[:n] != finer).nnz == 0
    assert ("Mine", [n]) in [(each.cluster.name, each.rows.tolist()) for each in added.grown]
    assert not len(added.misfits)
    assert (new.citations["row"] == n).sum() == cites > 0


def test_a_judgment_on_something_else_fits_none(saved):
    old = mosta_core.load(saved)
    bees = replace(like(old, 0, "bees"), text=BEES, markup=None)
    added = add(saved, Corpus.of([like(old, 0, "usual"), bees]))
    assert added.analysis.corpus.ids[added.misfits].tolist() == ["bees"]
    assert not any(np.isin(added.misfits, each.rows).any() for each in added.grown)


def test_what_is_there_already_is_reported_and_nothing_is_written(saved):
    old = mosta_core.load(saved)
    added = add(saved, Corpus.of([old.corpus.judgments[0]]))
    assert [(note.kind, note.source) for note in added.report] == [("skipped", old.corpus.ids[0])]
    assert mosta_core.load(saved).generation == old.generation


def test_a_copy_under_a_new_id_is_not_new(saved):
    old = mosta_core.load(saved)
    added = add(saved, Corpus.of([replace(old.corpus.judgments[3], id="copy", ecli="")]))
    assert [note.reason for note in added.report] == [f"it is there already as {old.corpus.ids[3]}"]
    assert not len(added.rows)


def test_refusals(saved, tmp_path):
    new = like(mosta_core.load(saved), 0, "new")
    with pytest.raises(MostaError, match="fictional sample"):
        add(saved, Corpus.of([replace(new, fictional=False)]))
    with pytest.raises(MostaError, match="no saved analysis"):
        add(tmp_path / "nothing", Corpus.of([new]))
    assert not (tmp_path / "nothing").exists()
    with FileLock(saved / store.WRITER_LOCK), pytest.raises(MostaError, match="being written"):
        add(saved, Corpus.of([new]))


def test_the_command_says_what_grew_and_what_fits_none(mosta, saved, tmp_path):
    old = mosta_core.load(saved)
    texts = [like(old, 0, "").text, BEES, old.corpus.judgments[1].text]
    ids = ["usual", "bees", old.corpus.ids[1]]
    table = pd.DataFrame({"id": ids, "text": texts, "fictional": True})
    table.to_parquet(tmp_path / "new.parquet")
    result = mosta("add", saved, tmp_path / "new.parquet")
    assert result.exit_code == 0, result.output
    placed, bulletin = result.stdout.split("The new judgments:")
    grew, misfits = placed.split("fit no cluster")
    assert "usual" in bulletin and bulletin.count("Line: none of those here") == 1
    assert "Added 2" in grew
    assert mosta_core.load(saved).clusters().holding(0)[0][0].name in grew
    assert "bees" in misfits
    assert "usual" not in misfits
    assert f"{ids[2]}: it is in the analysis already" in result.stderr
