"""A text view from any Hugging Face encoder, which reads no more than 512 tokens of a judgment."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mosta_core.embedding.neighbours import unit
from mosta_core.errors import MostaError
from mosta_core.fitting.features import Documents
from mosta_core.runtime import optional, progress

TOKENS = 512
# Far more text than 512 tokens cover, so that the middle of a judgment is never tokenised.
CHARACTERS = 10_000


def _load(name: str) -> tuple[Any, Any]:
    try:
        from transformers import AutoModel, AutoTokenizer
    except ImportError:
        raise MostaError("Transformers are an extra: pip install 'mosta[transformers]'") from None
    try:
        return AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise MostaError(f"The model {name!r} cannot be loaded: {error}") from error


def _encode(documents: Documents, name: str, tail: bool) -> np.ndarray:
    optional.require("torch")
    import torch

    tokeniser, model = _load(name)
    room = min(TOKENS, tokeniser.model_max_length)
    head = room // 2 if tail else room - 1
    vectors = []
    for at, judgment in enumerate(documents.judgments):
        progress.report(f"Reading with {name}", at / len(documents.judgments))
        text = judgment.text
        if len(text) > 2 * CHARACTERS:
            text = f"{text[:CHARACTERS]} {text[-CHARACTERS:]}"
        # The first and last tokens are the model's own markers, and both are kept.
        tokens = tokeniser(text, verbose=False)["input_ids"]
        tokens = tokens[:head] + tokens[head:][head - room :]
        with torch.inference_mode():
            vectors.append(model(torch.tensor([tokens])).last_hidden_state[0].float().mean(0))
    return unit(torch.stack(vectors).numpy())


@dataclass(frozen=True, eq=False)
class TransformerView:
    vectors: np.ndarray
    model: str
    tail: bool

    def transform(self, documents: Documents) -> np.ndarray:
        return _encode(documents, self.model, self.tail)


@dataclass(frozen=True)
class Transformer:
    """The mean of the last layer over the first tokens, or with `tail` over the first and last.

    `model` is a name on the Hugging Face Hub, which is downloaded, or a folder.
    """

    model: str
    tail: bool = False

    def fit(self, documents: Documents, seed: int) -> TransformerView:
        return TransformerView(_encode(documents, self.model, self.tail), self.model, self.tail)
