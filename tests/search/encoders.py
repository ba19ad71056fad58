"""The real encoder, where the hub or its cache has it."""

import shutil
from functools import cache
from pathlib import Path

import pytest

from mosta_core.search import encoder


@cache
def _cached() -> Path | None:
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(encoder.MODEL, encoder.WEIGHTS[0])
        return Path(hf_hub_download(encoder.MODEL, encoder.TOKENISER)).parent
    except Exception:
        return None


def real_model() -> Path:
    if (folder := _cached()) is None:
        pytest.skip(f"{encoder.MODEL} cannot be downloaded, so questions by meaning are not tested")
    return folder


def stand_in_for_the_hub(monkeypatch, failing=()):
    """Returns the list of files that get requested. Those that are `failing` break off."""
    requested = []

    def download(model, name, local_dir, token):
        requested.append(name)
        if name in failing:
            raise ConnectionResetError
        (local_dir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / name, local_dir / name)

    source = None if encoder.TOKENISER in failing else real_model()
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    return requested
