"""A small pretrained sentence encoder, which runs on this computer."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

import numpy as np
from joblib import cpu_count

from mosta_core.embedding.neighbours import unit
from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.runtime.resources import home

MODEL = "Xenova/all-MiniLM-L6-v2"
DESCRIPTION = "a small language model (all-MiniLM-L6-v2, 24 MB) from huggingface.co"
FOLDER_VARIABLE = "MOSTA_ENCODER"
TOKENISER = "tokenizer.json"
# Where a model's folder may hold its weights. The first is the one that is downloaded.
WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
MOST_TOKENS = 110
# Texts of equal length go through the model together, up to this many tokens.
BATCH_TOKENS = 128


class DownloadError(MostaError):
    """Questions can still be answered by their words."""


class Encoder:
    """A text's vector is the mean of its tokens'. `digest` tells one model from another."""

    def __init__(self, folder: Path) -> None:
        # ONNX Runtime reports its use to its makers, unless it is told otherwise before it starts.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        weights = next((folder / name for name in WEIGHTS if (folder / name).is_file()), None)
        if weights is None or not (folder / TOKENISER).is_file():
            raise MostaError(f"{folder} holds no encoder: it needs {TOKENISER} and {WEIGHTS[1]}.")
        options = onnxruntime.SessionOptions()
        # Short texts run faster side by side than each on all cores.
        options.intra_op_num_threads = 1
        self.is_default = folder == _own_folder()
        self.digest = blake2b(weights.read_bytes(), digest_size=8).hexdigest()
        try:
            self._tokeniser = Tokenizer.from_file(str(folder / TOKENISER))
            self._tokeniser.no_padding()
            self._tokeniser.enable_truncation(MOST_TOKENS)
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
            self.dimensions = self._run([self._tokeniser.encode("law").ids]).shape[1]
        # Both libraries raise plain exceptions.
        except Exception as error:
            raise MostaError(
                f"The encoder in {folder} is damaged, or of a kind that MOSTA cannot run. Replace"
                f" or delete that folder. ({error})"
            ) from error

    def _run(self, tokens: list[list[int]]) -> np.ndarray:
        ids = np.array(tokens, np.int64)
        known = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        inputs = {each.name: known[each.name] for each in self._session.get_inputs()}
        return self._session.run(None, inputs)[0].mean(axis=1)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, dimensions) vectors of length one, from the first MOST_TOKENS of each."""
        # Far more than those tokens cover, so that a long text is not tokenised in vain.
        tokens = [self._tokeniser.encode(text[: 12 * MOST_TOKENS]).ids for text in texts]
        by_length = defaultdict(list)
        for number, each in enumerate(tokens):
            by_length[len(each)].append(number)
        batches = [
            numbers[start : start + size]
            for length, numbers in by_length.items()
            for size in [max(BATCH_TOKENS // length, 1)]
            for start in range(0, len(numbers), size)
        ]
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        with ThreadPoolExecutor(cpu_count()) as threads:
            results = threads.map(self._run, ([tokens[at] for at in batch] for batch in batches))
            for batch, result in zip(batches, results, strict=True):
                vectors[batch] = result
        return unit(vectors)


_opened = lru_cache(2)(Encoder)


def _own_folder() -> Path:
    return home() / "models" / MODEL.rpartition("/")[2]


def available(folder: Path | None = None) -> Encoder | None:
    """The encoder in the folder that she named, or else the downloaded one. Downloads nothing."""
    if named := folder or os.environ.get(FOLDER_VARIABLE):
        return _opened(Path(named).expanduser().resolve())
    is_whole = all((_own_folder() / name).is_file() for name in (TOKENISER, WEIGHTS[0]))
    return _opened(_own_folder()) if is_whole else None


def download() -> Encoder:
    """Only at her request. The hub's client gives a file its name once it is complete."""
    from huggingface_hub import hf_hub_download

    progress.report(f"Downloading {DESCRIPTION}, once only")
    try:
        for name in (TOKENISER, WEIGHTS[0]):
            hf_hub_download(MODEL, name, local_dir=_own_folder(), token=False)
    # The client passes on the errors of whichever HTTP library it uses.
    except Exception as error:
        raise DownloadError(
            f"The model {MODEL} could not be downloaded from huggingface.co"
            f" ({type(error).__name__}). Check the connection and try again, or set"
            f" {FOLDER_VARIABLE} to a folder that holds the model."
        ) from error
    return _opened(_own_folder())
