import sys
from io import StringIO

import pandas as pd

MEMO = "The consumer relies on Article 6(1) of Directive 93/13, on Article 7, and on Case C-26/62."


def test_passages_and_authorities(mosta, saved, tmp_path):
    (memo := tmp_path / "memo.txt").write_text(MEMO)
    table = pd.read_csv(StringIO(mosta("link", saved, memo, "-n", 2).stdout))
    found = table[table["path"] == "31993L0013/6/1"]
    assert found["passage"].str.contains("Article 6(1)", regex=False).tolist() == [True, True]
    assert table["notice"].str.contains("Fictional").all()
    assert MEMO[found["start"].iloc[0] : found["end"].iloc[0]] == found["reference"].iloc[0]
    table = pd.read_csv(StringIO(mosta("link", saved, memo, "--authorities").stdout))
    assert table["authority"][:2].tolist() == ["Case C-26/62", "Directive 93/13, Article 6(1)"]


def test_mistakes_are_named(mosta, saved, tmp_path, monkeypatch):
    (memo := tmp_path / "memo.txt").write_text("Nothing is cited here.")
    assert "holds no reference" in mosta("link", saved, memo).stderr
    memo.write_text("The consumer relies on Article 7.")
    monkeypatch.setitem(sys.modules, "xgboost", None)
    assert "XGBoost is not installed" in mosta("link", saved, memo, "--learner", "xgboost").stderr
