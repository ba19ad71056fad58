import numpy as np

from mosta_core.figures.topics import topic_colouring
from mosta_core.topics.lens import Lens, against_clusters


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
    assert set(np.flatnonzero(groups >= 0)) == set(cluster.rows[topics.holders(0)])
    assert groups[cluster.rows[topics.holders(0)[0]]] == 0
