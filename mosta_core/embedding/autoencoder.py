"""The paper's fusion: an autoencoder whose loss weighs the text by λ, citations by 1 − λ."""

from dataclasses import dataclass

import numpy as np

from mosta_core.embedding.neighbours import unit
from mosta_core.fitting.stages import Views
from mosta_core.runtime import optional

ROW_LENGTH = 16


def _inputs(views: Views, centre: np.ndarray) -> np.ndarray:
    text, citations = np.hsplit(np.hstack(views) - centre, [views.text.shape[1]])
    return ROW_LENGTH * np.hstack([unit(text), unit(citations)])


@dataclass(frozen=True, eq=False)
class Encoding:
    """The trained encoder, which needs no torch to be applied."""

    vectors: np.ndarray
    centre: np.ndarray
    weights: np.ndarray
    bias: np.ndarray

    def unsmoothed(self) -> np.ndarray:
        return unit(self.vectors)

    def transform(self, views: Views) -> np.ndarray:
        from scipy.special import expit

        return expit(_inputs(views, self.centre) @ self.weights + self.bias) - 0.5


@dataclass(frozen=True)
class Autoencoder:
    """One sigmoid hidden layer, which is the fused vector, and a linear decoder."""

    dimensions: int = 256
    batch: int = 128
    epochs: int = 10
    fewest_steps: int = 300
    rate: float = 0.005

    def fit(self, views: Views, lam: float, seed: int) -> Encoding:
        optional.require("torch")
        import torch

        centre = np.hstack(views).mean(0)
        inputs = torch.from_numpy(_inputs(views, centre))
        shares = np.repeat([lam, 1 - lam], [view.shape[1] for view in views]).astype(np.float32)
        loss_weights = torch.from_numpy(shares)
        # A view without weight must not leak in through the encoder's random start.
        heard = (loss_weights > 0)[:, None]
        random = torch.Generator().manual_seed(seed)

        def layer(rows: int, columns: int) -> tuple[torch.Tensor, torch.Tensor]:
            start = (2 * torch.rand(rows, columns, generator=random) - 1) / rows**0.5
            return start.requires_grad_(), torch.zeros(columns, requires_grad=True)

        encoder, bias = layer(len(centre), self.dimensions)
        decoder, offset = layer(self.dimensions, len(centre))
        optimiser = torch.optim.Adam([encoder, bias, decoder, offset], lr=self.rate, fused=True)
        batches = -(-len(inputs) // self.batch)
        for _ in range(max(self.epochs, self.fewest_steps // batches)):
            for rows in torch.randperm(len(inputs), generator=random).split(self.batch):
                batch = inputs[rows]
                rebuilt = torch.sigmoid(batch @ (encoder * heard) + bias) @ decoder + offset
                optimiser.zero_grad()
                (((rebuilt - batch) ** 2 @ loss_weights).mean() + 1e-12).sqrt().backward()
                optimiser.step()
        state = centre, (encoder * heard).detach().numpy(), bias.detach().numpy()
        return Encoding(Encoding(np.empty(0), *state).transform(views), *state)
