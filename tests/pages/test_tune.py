import re

import pandas as pd
import pytest

from pages.tune import tuning

GRID = pd.DataFrame(
    {
        "k": [9, 17, 35],
        "lambda": 0.5,
        "bcubed": [0.7, 0.6, 0.5],
        "f1": [0.3, 0.4, 0.5],
        "cohesion": [0.4, 0.600, 0.601],
        "recommended": [False, True, False],
    }
)


@pytest.mark.parametrize(
    ("measure", "starred", "advice"),
    [
        ("bcubed", "0.700", "★ Highest BCubed F: k = 9,"),
        ("f1", "0.500", "★ Highest Matched F1: k = 35,"),
        ("cohesion", "0.600", "k = 17, λ = 0.5. Of the settings within 0.002 of the highest"),
    ],
)
def test_the_star_is_explained_by_the_measure_shown(app, monkeypatch, measure, starred, advice):
    shown = {}
    monkeypatch.setattr(tuning, "grid_ks", lambda _: GRID["k"].tolist())
    monkeypatch.setattr(tuning, "grid_lambdas", lambda _: (0.5,))
    monkeypatch.setattr(tuning, "swept", lambda _: [GRID])
    monkeypatch.setattr(tuning, "sweep", lambda _: GRID)
    monkeypatch.setattr(tuning.linked, "show", lambda html, key: shown.update({key: html}))
    (score,) = [radio for radio in app("tune").radio if radio.label == "Score"]
    score.set_value(measure).run()
    assert re.findall(r"([\d.]+) ★", shown["heat"]) == [starred]
    assert advice in shown["advice"].striptags()
