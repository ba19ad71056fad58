import re

from sklearn.manifold import trustworthiness

from mosta_core.explore import register


def test_the_sample_cannot_pass_for_authority(sample):
    for judgment in sample.corpus.judgments:
        assert "no authority" in judgment.text
        assert not re.search(r"[CTF][-‑]\d{1,3}/\d+|EU:[CT]:|http", judgment.text)
    assert not any(each.link for each in register.held(sample))


def test_the_shipped_map_still_fits_the_pipeline(sample):
    """If this fails, run `python -m mosta_core.sample`."""
    assert trustworthiness(sample.vectors(), sample.layout(), metric="cosine") > 0.95
