import numpy as np

from mosta_core.figures.topics import topic_colouring
from mosta_core.text.counts import Counts
from mosta_core.topics.lens import Lens, against_clusters
from mosta_core.topics.topics import Topics


def test_each_cluster_has_the_mean_mix_of_its_judgments(sample):
    lens, clusters = Lens(), sample.clusters()
    topics = lens.topics(sample)
    means = against_clusters(topics, lens.rows(sample), clusters)
    largest = max(clusters, key=lambda cluster: cluster.size)
    np.testing.assert_allclose(means.loc[largest.name], topics.mix[largest.rows].mean(0), atol=1e-5)


def test_a_topic_of_a_cluster_colours_only_that_cluster(sample):
    cluster = sample.clusters().children(None)[-1]
    lens = Lens(number=2, cluster=cluster)
    topics = lens.topics(sample)
    groups = topic_colouring(topics, 0, lens.rows(sample), len(sample.corpus)).groups
    assert set(np.flatnonzero(groups >= 0)) == set(cluster.rows[lens.typical(sample, 0)])
    assert groups[cluster.rows[topics.mix[:, 0].argmax()]] == 0


def test_a_topics_first_judgments_hold_its_words_whatever_their_mix():
    counts = Counts.of_lists(
        [["sanction"] * 9, ["aid", "sanction", "sanction"], ["aid", "tender", "award"], ["aid"]]
    )
    assert counts.terms == ["aid", "award", "sanction", "tender"]
    words = np.array([[0.4, 0.2, 0.1, 0.3], [0.1, 0.1, 0.7, 0.1]])
    mix = np.array([[1, 0], [0.9, 0.1], [0.6, 0.4], [0.1, 0.9]])
    topics = Topics(counts.terms, words, mix, np.full(4, 0.25))
    assert topics.names[0] == "1. aid, tender, award"
    assert topics.typical(0, counts).tolist() == [2, 1, 0]
