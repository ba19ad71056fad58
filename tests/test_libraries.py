"""Traps in the libraries that MOSTA stands on."""

import subprocess
import sys
import tomllib
from itertools import pairwise

import numpy as np
import pytest
from scipy.sparse import csr_matrix

from mosta_core.corpus import limits
from mosta_core.embedding.neighbours import nearest
from mosta_core.embedding.projection import NEIGHBOURS, project
from mosta_core.embedding.walks import random_walks
from mosta_core.embedding.word2vec import Word2Vec
from mosta_core.fitting.features import Documents, extract
from mosta_core.runtime.resources import ROOT
from tests.planted import corpus, text


def test_torch_is_pinned_alike_in_both_lists_since_a_range_brings_cuda():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    checkout = (ROOT / "requirements-paper.txt").read_text().splitlines()
    (pin,) = {line.split(";")[0] for line in [*wheel, *checkout] if line.startswith("torch")}
    assert pin.startswith("torch==")


def test_pecanpy_walks_a_sparse_graph_on_numpy_2():
    path = csr_matrix(np.eye(5, k=1) + np.eye(5, k=-1))
    walks = random_walks(path, count=2, length=6, seed=0)
    assert len(walks) == 10
    assert {abs(int(a) - int(b)) for walk in walks for a, b in pairwise(walk)} == {1}


def test_word2vec_learns_what_follows_the_ten_thousandth_word_and_learns_it_again():
    long = " ".join(text(s, 0, n) for s, n in (("vat", 11_000), ("asylum", 900), ("flights", 900)))
    judgments = corpus({"a": long}).judgments
    documents = Documents(judgments, extract(judgments, "en")[0])
    first, second = (Word2Vec(16, 2, sample=0, most_epochs=5).fit(documents, 0) for _ in range(2))
    np.testing.assert_array_equal(first.word_vectors, second.word_vectors)
    near = nearest(first.word_vectors, 3).rows[first.terms.index("refugee")]
    assert all(first.terms[at] in text("asylum", 0, 900) for at in near)


@pytest.mark.parametrize("size", [200, 4200])
def test_umap_places_disconnected_points_on_either_side_of_4096_rows(size):
    chance, group = np.random.default_rng(0), np.arange(size) % 2
    vectors = np.eye(8)[group] + chance.normal(0, 0.05, (size, 8))
    vectors[:2] = -np.eye(8)[:2].sum(0), np.zeros(8)
    points = project(vectors, nearest(vectors, NEIGHBOURS), 0)
    assert np.isfinite(points).all()
    gaps = np.linalg.norm(points[:, None] - [points[group == at].mean(0) for at in (0, 1)], axis=2)
    assert (gaps.argmin(1) == group)[2:].all()


def test_streamlits_own_defaults_are_replaced():
    from streamlit import config

    settings = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    given = {f"{part}.{name}": settings[part][name] for part in settings for name in settings[part]}
    # Streamlit would ignore a setting that it has renamed.
    assert set(given) <= set(config.get_config_options())
    assert given["server.address"] == "127.0.0.1"
    assert not given["server.showEmailPrompt"] and not given["browser.gatherUsageStats"]
    assert given["client.showErrorDetails"] == "none"
    assert given["server.maxUploadSize"] >= limits.TABLE / limits.MB


def test_importing_umap_compiles_none_of_its_layouts():
    code = (
        "from mosta_core.embedding.umap_import import import_umap; import_umap();"
        "from umap import layouts;"
        "print(sum(len(getattr(each, 'signatures', ())) for each in vars(layouts).values()))"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert result.stdout == "0\n", result.stderr
