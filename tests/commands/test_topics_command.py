from io import StringIO

import numpy as np
import pandas as pd
import pytest

import mosta_core


def test_topics_of_one_cluster(mosta, saved, tmp_path):
    cluster = max(mosta_core.load(saved).clusters(), key=lambda each: each.size)
    result = mosta("topics", saved, "--cluster", cluster.id, "--topics", 3, "--out", tmp_path / "t")
    printed = pd.read_csv(StringIO(result.stdout))
    assert list(printed["topic"]) == [1, 2, 3]
    assert printed["notice"].str.contains("Fictional").all()
    for name in ("word-given-topic", "document-given-topic"):
        matrix = pd.read_csv(tmp_path / "t" / f"{name}.csv")
        np.testing.assert_allclose(matrix.filter(like="topic_").sum(), [1, 1, 1], rtol=1e-4)
    assert len(matrix) == cluster.size


def test_topics_of_a_statute(mosta, tmp_path):
    themes = ["Harbour dues bind every vessel", "Pension funds pay retired workers", "Of no one"]
    lines = [f"{number + 1}. {themes[number % 2]}." for number in range(8)]
    (statute := tmp_path / "act.txt").write_text("\n".join([*lines, f"9. {themes[2]}."]))
    (listed := tmp_path / "list.txt").write_text("harbour dues\n")
    options = ["--clauses", "--expressions", listed, "--topics", 2, "--out", tmp_path / "t"]
    result = mosta("topics", statute, *options)
    assert "(9): it holds none of the terms" in result.stderr
    mix = pd.read_csv(tmp_path / "t" / "topic-given-document.csv", index_col="id")
    assert abs(mix["topic_1"].diff()[1:8]).min() > 0.9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--topics", "many"], "neither a whole number"),
        (["--model", "lda", "--dimensions", 2], "setting of fLSA"),
        (["--cluster", "none"], "no cluster none"),
    ],
)
def test_mistakes_are_named(mosta, saved, tmp_path, options, message):
    result = mosta("topics", saved, "--out", tmp_path / "t", *options)
    assert result.exit_code
    assert message in result.stderr
