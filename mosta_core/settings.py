"""What an analyst chooses, and its limits."""

from dataclasses import dataclass

from mosta_core.errors import MostaError

METHOD_NAMES = ("guided", "multiscale", "paper")
DEFAULT_METHOD = METHOD_NAMES[0]
LAMBDAS = tuple(tenth / 10 for tenth in range(11))


@dataclass(frozen=True)
class Heading:
    """A heading of an outline, with what puts a judgment under it.

    `provisions` are canonical paths, and `examples` the digests of judgments' texts. A `theme`
    cuts across areas, and so does a `procedure`, which is never a judgment's further area. A
    `sector` takes only judgments that are in its parent anyway.
    """

    name: str
    parent: str = ""
    words: tuple[str, ...] = ()
    provisions: tuple[str, ...] = ()
    examples: tuple[int, ...] = ()
    short: str = ""
    theme: bool = False
    procedure: bool = False
    sector: bool = False


# Each heading comes after its parent.
Outline = tuple[Heading, ...]


@dataclass(frozen=True)
class Settings:
    """Enough to repeat a fit. λ is the weight of the text: 0 is citations alone.

    `outline` is the analyst's own, if she gave one.
    """

    method: str
    k: int
    lam: float
    seed: int
    outline: Outline = ()


def default_k(judgments: int) -> int:
    """√n, but more for a small collection, which is usually on one subject already."""
    return max(2, round(judgments**0.5), min(12, judgments // 3))


def check_k(k: int, judgments: int) -> int:
    if not (1 <= k <= judgments and k == int(k)):
        raise MostaError(
            f"k must be a whole number from 1 to the number of judgments ({judgments}), not {k}."
        )
    return int(k)


def check_lambda(lam: float) -> float:
    if not 0 <= lam <= 1:
        raise MostaError(f"λ (lambda) must be between 0 and 1, not {lam}.")
    return round(float(lam), 6)


def check_seed(seed: int) -> int:
    if not 0 <= seed < 2**31:
        raise MostaError(f"The seed must be between 0 and {2**31 - 1}, not {seed}.")
    return seed
