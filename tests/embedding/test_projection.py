import numpy as np
from sklearn.manifold import trustworthiness


def test_another_lambda_keeps_neighbourhoods_and_the_picture(sample):
    saved, moved = sample.layout(), sample.layout(0.3)
    assert trustworthiness(sample.vectors(0.3), moved, metric="cosine") > 0.95
    assert 0 < np.median(np.linalg.norm(moved - saved, axis=1)) < 0.1 * np.ptp(saved)
