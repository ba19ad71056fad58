import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_matrix, vstack
from sklearn.metrics import adjusted_rand_score, homogeneity_score

from mosta_core.errors import MostaError
from mosta_core.text.counts import Counts
from mosta_core.topics import lda
from mosta_core.topics.coherence import coherence
from mosta_core.topics.models import Flsa, Lda, fit_topics
from mosta_core.topics.search import cross_validate, elbow
from mosta_core.topics.topics import Topics
from tests.topics.planted import OWN, planted

COUNTS, MAIN = planted()


@pytest.mark.parametrize(
    "model",
    [Flsa(), Flsa("nmf", 5), Flsa("isomap", 5), Flsa("svd", 5, "k-medoids")],
    ids=str,
)
def test_planted_topics_are_recovered(model):
    topics = fit_topics(COUNTS, model, 5)
    assert adjusted_rand_score(MAIN, topics.mix.argmax(1)) > 0.95
    owners = [{int(topics.terms[column][4:]) // OWN for column in top} for top in topics.top]
    assert sorted(map(tuple, owners)) == [(topic,) for topic in range(5)]
    for probabilities in (topics.words, topics.mix, topics.documents.T):
        np.testing.assert_allclose(probabilities.sum(1), 1, rtol=1e-4)
    np.testing.assert_array_equal(fit_topics(COUNTS, model, 5).words, topics.words)


def test_lda_with_topics_to_spare_recovers_every_planted_one():
    topics = fit_topics(COUNTS, Lda(), 10)
    assert homogeneity_score(MAIN, topics.mix.argmax(1)) > 0.95
    np.testing.assert_array_equal(fit_topics(COUNTS, Lda(), 10).words, topics.words)


@pytest.mark.parametrize("number", [4, 8])
def test_the_search_finds_the_planted_number(number):
    scores = cross_validate(planted(number, 90)[0], Flsa())
    assert abs(elbow(scores) - number) <= 1


def test_an_early_peak_is_not_the_elbow_of_a_falling_curve():
    numbers = np.arange(2, 31)
    values = np.interp(numbers, [2, 4, 12, 30], [-3, -1, -6, -6.5])
    assert elbow(pd.DataFrame({"topics": numbers, "umass": values, "uci": values})) == 12


def test_coherence_agrees_with_gensim():
    pytest.importorskip("gensim")
    from gensim.corpora import Dictionary
    from gensim.models import CoherenceModel

    counts = planted(documents=30)[0]
    texts = [[counts.terms[column] for column in row.indices] for row in counts.matrix]
    top = np.random.default_rng(0).choice(np.flatnonzero(counts.frequencies), (4, 12), False)
    topics = [[counts.terms[column] for column in columns] for columns in top]
    given = {"texts": texts, "dictionary": Dictionary(texts), "window_size": 999, "processes": 1}
    expected = [
        CoherenceModel(topics=topics, coherence=name, **given).get_coherence()
        for name in ("u_mass", "c_uci")
    ]
    np.testing.assert_allclose(coherence(top, counts.matrix.tocsc()), expected, rtol=1e-6)


def test_bulk_inference_agrees_with_gensim():
    pytest.importorskip("gensim")
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    bags = list(Sparse2Corpus(COUNTS.matrix, documents_columns=False))
    model = LdaModel(bags, 3, passes=10, eval_every=None, random_state=0)
    gamma = model.inference(bags)[0]
    difference = lda.infer(COUNTS.matrix, model.get_topics()) - gamma / gamma.sum(1, keepdims=True)
    assert np.abs(difference).mean() < 0.005


def test_redundant_topics_merge_and_keep_their_share():
    words = np.array([[0.5, 0.5, 0, 0], [0, 0, 0.5, 0.5], [0.45, 0.55, 0, 0]])
    topics = Topics(list("abcd"), words, np.eye(3), np.array([0.1, 0.5, 0.4])).merged(0.2)
    np.testing.assert_allclose(topics.shares, [0.5, 0.5])
    np.testing.assert_allclose(topics.words[topics.mix[0].argmax()], [0.46, 0.54, 0, 0])
    assert np.linalg.norm(np.diff(topics.plane(), axis=0)) == pytest.approx(1)
    assert topics.merged(1).plane().shape == (1, 2)


def test_a_document_without_terms_has_no_topic():
    empty = csr_matrix((1, len(COUNTS.terms)), dtype=np.float32)
    topics = fit_topics(Counts(vstack([empty, COUNTS.matrix], "csr"), COUNTS.terms), Flsa(), 5)
    assert not topics.mix[0].any()
    assert adjusted_rand_score(MAIN, topics.mix[1:].argmax(1)) > 0.95


def test_too_little_to_model_is_explained():
    with pytest.raises(MostaError, match="three documents"):
        fit_topics(COUNTS.take(slice(2)), Flsa(), 2)
    for number in (1, 11):
        with pytest.raises(MostaError, match="between 2 and 10"):
            fit_topics(COUNTS.take(slice(10)), Flsa(), number)
    with pytest.raises(MostaError, match="needs 20 documents"):
        cross_validate(COUNTS.take(slice(10)), Flsa())
