import numpy as np

from mosta_core.figures.topics import topic_colouring
from mosta_core.topics.lens import Lens, against_clusters


def test_topics_follow_the_areas_of_the_sample(sample):
    clusters = sample.clusters()
    lens = Lens(number=len(clusters))
    means = against_clusters(lens.topics(sample), lens.rows(sample), clusters)
    np.testing.assert_allclose(means.sum(axis=1), 1, rtol=1e-4)
    assert means.max(axis=1).median() > 0.5


def test_a_topic_of_a_cluster_colours_only_that_cluster(sample):
    cluster = sample.clusters().children(None)[-1]
    lens = Lens(number=2, cluster=cluster)
    topics = lens.topics(sample)
    groups = topic_colouring(topics, 0, lens.rows(sample), len(sample.corpus)).groups
    assert set(np.flatnonzero(groups >= 0)) == set(cluster.rows[topics.holders(0)])
    assert groups[cluster.rows[topics.holders(0)[0]]] == 0
