from types import SimpleNamespace

import numpy as np
import pytest

from mosta_core import MostaError
from mosta_core.clustering.neo import NeoKMeans
from mosta_core.clustering.thresholded import FuzzyCMeans
from mosta_core.corpus.judgment import Judgment
from mosta_core.embedding.joining import Joining
from mosta_core.embedding.transformer import Transformer
from mosta_core.fitting.features import Documents
from mosta_core.fitting.stages import Views


def memberships(stage, points, k):
    fusion = SimpleNamespace(vectors=np.asarray(points, np.float32))
    return stage.fit(fusion, None, 0.5, 0).cut(k, fusion).weights.getnnz(1)


@pytest.fixture
def bridged():
    """Two tight groups of 20, and last a point midway."""
    noise = np.random.default_rng(0).normal(0, 0.1, (41, 2))
    return np.repeat([[0, 0], [10, 0], [5, 0]], [20, 20, 1], axis=0) + noise


def test_the_point_between_two_groups_joins_both(bridged):
    assert memberships(NeoKMeans(1 / 41), bridged, 2).tolist() == [1] * 40 + [2]


def test_neo_k_means_estimates_overlap_only_where_groups_mingle(bridged):
    cloud = np.random.default_rng(0).normal(size=(200, 8))
    assert memberships(NeoKMeans(), bridged[:40], 2).max() == 1
    assert memberships(NeoKMeans(), cloud, 4).mean() > 1.2
    assert memberships(NeoKMeans(1.5), cloud, 4).mean() == 2.5
    assert memberships(NeoKMeans(9), cloud, 4).mean() == 4


def test_fuzzy_c_means_keeps_the_memberships_above_its_threshold(bridged):
    points = np.vstack([bridged[:20] + np.array([0, 30]), bridged])
    assert memberships(FuzzyCMeans(0.3), points, 3).tolist() == [1] * 60 + [2]
    assert memberships(FuzzyCMeans(0.99), points, 3).tolist() == [1] * 61
    assert memberships(FuzzyCMeans(0.3), points, 1).tolist() == [1] * 61


def test_joining_weighs_the_views():
    views = Views(np.array([[3.0, 4.0]]), np.array([[2.0]]))
    assert Joining().fit(views, 0.1, 0).vectors == pytest.approx(np.array([[0.06, 0.08, 0.9]]))
    assert Joining().fit(views, 1.0, 0).vectors == pytest.approx(np.array([[0.6, 0.8]]))


def test_a_transformer_reads_the_head_or_the_head_and_tail(tmp_path):
    pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "tax", "asylum"]
    transformers.BertTokenizer({word: at for at, word in enumerate(words)}).save_pretrained(
        tmp_path
    )
    size = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=len(words), num_hidden_layers=1, **size)
    transformers.BertModel(config).save_pretrained(tmp_path)
    side = "tax " * 600
    texts = [side * 3, side * 2 + "asylum", side + "asylum " + side, "tax"]
    documents = Documents([Judgment(str(at), text) for at, text in enumerate(texts)], None)
    for tail, alike in ((False, [True, True, False]), (True, [False, True, False])):
        first, *others = Transformer(str(tmp_path), tail).fit(documents, 0).vectors
        assert [np.array_equal(first, other) for other in others] == alike
    (tmp_path / "empty").mkdir()
    with pytest.raises(MostaError, match="cannot be loaded"):
        Transformer(str(tmp_path / "empty")).fit(documents, 0)
