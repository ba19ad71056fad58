"""Small judgments whose points of law are known."""

import datetime
import random

from mosta_core.corpus.blocks import Block
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import Judgment

POINTS = {
    "leave": (
        "Article 7 of Directive 2003/88",
        ["annual leave", "sick worker", "holiday allowance", "rest period", "leave year"],
    ),
    "flight": (
        "Article 5 of Regulation No 261/2004",
        ["air carrier", "bird strike", "flight cancellation", "airport closure", "passenger care"],
    ),
    "mark": (
        "Article 8 of Regulation No 207/2009",
        ["earlier mark", "visual similarity", "average shopper", "dominant element", "word sign"],
    ),
    "asylum": (
        "Article 15 of Directive 2011/95",
        ["border conflict", "personal harm", "refugee status", "civilian life", "home country"],
    ),
}
ARGUMENT = "The Commission submits that the zeppelin is decisive."
COSTS = "The decision on costs is a matter for the national court."


def paragraph(point, chance):
    provision, terms = POINTS[point]
    return "Under {}, the {} and the {} depend on the {}.".format(
        provision, *chance.sample(terms, 3)
    )


def paragraphs(point, seed=0, count=6):
    """The point's rule, in the words that every judgment repeats, and then its application."""
    chance = random.Random(f"{point}{seed}")
    rule = "It is settled that {}, {}, {}, {} and {} are one.".format(*POINTS[point][1])
    return [rule, *(paragraph(point, chance) for _ in range(count - 1))]


def judgment(id_, lines, **fields):
    """A line that starts with # is a heading; the others are numbered paragraphs."""
    blocks, start, number = [], 0, 0
    for line in lines:
        if line.startswith("#"):
            blocks.append(Block("heading", start + 1, start + len(line)))
        else:
            number += 1
            blocks.append(Block("paragraph", start, start + len(line), str(number)))
        start += len(line) + 1
    return Judgment(id_, "\n".join(lines), markup=tuple(blocks), **fields)


def points_of(number):
    names = list(POINTS)
    return names[number % 4], names[(number + 1 + number // 4 % 3) % 4]


def corpus(*others):
    """Sixteen judgments of two points each, the newest first, and any others."""
    judgments = []
    for number in range(16):
        first, second = (paragraphs(point, number) for point in points_of(number))
        lines = ["#The first question", *first[:3], ARGUMENT, *first[3:]]
        lines += ["#The second question", *second, "#Costs", COSTS]
        fields = {
            "date": datetime.date(2020 - number, 1, 1),
            "case_numbers": (f"C-{number + 1}/01",),
        }
        judgments.append(judgment(f"J{number}", lines, **fields))
    return Corpus.of([*judgments, *others])
