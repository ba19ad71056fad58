"""Two clusters as circles, whose areas and overlap are in proportion to their judgments."""

from math import acos, pi, sqrt

from markupsafe import Markup
from scipy.optimize import brentq

from mosta_core.figures.style import PALETTE

COLOURS = PALETTE[10], PALETTE[7]
CIRCLE = Markup('<circle cx="{:.2f}" r="{:.2f}" fill="{}" fill-opacity=".45"/>')


def _lens(gap: float, radii: tuple[float, float]) -> float:
    """The area that two circles share, as the sum of two circular segments."""
    area = 0.0
    for own, other in (radii, radii[::-1]):
        cosine = min(max((gap**2 + own**2 - other**2) / (2 * gap * own), -1), 1)
        area += own**2 * (acos(cosine) - cosine * sqrt(1 - cosine**2))
    return area


def venn(left: int, right: int, shared: int) -> Markup:
    """An SVG picture. Each cluster has more judgments than the `shared` ones."""
    radii = first, second = sqrt(left / pi), sqrt(right / pi)
    gap = brentq(lambda at: _lens(at, radii) - shared, abs(first - second) + 1e-9, first + second)
    box = f"{-first:.2f} {-max(radii):.2f} {first + gap + second:.2f} {2 * max(radii):.2f}"
    circles = Markup().join(map(CIRCLE.format, (0, gap), radii, COLOURS))
    return Markup('<svg viewBox="{}" aria-hidden="true">{}</svg>').format(box, circles)
