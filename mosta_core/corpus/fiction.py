"""Invented judgments on real provisions, generated from a seed. They are no authority."""

import datetime
import json
import random
from collections.abc import Iterator
from typing import Any

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.runtime.resources import ASSETS

Entry = dict[str, Any]
ON_TWO_SUBJECTS = 0.3

FACTS = (
    "The dispute in the main proceedings concerns {0} and {1}.",
    "The referring court found that {0} had a bearing on {1}, and is uncertain about {2}.",
    "According to the order for reference, national law links {0} to {1}.",
)
ARGUMENTS = (
    "The applicant submits that {0} cannot be assessed without regard to {1}.",
    "The Commission contends that {0} is decisive, whatever may be said of {1}.",
)
REASONS = (
    "It follows from the wording of {provision} that {0} must be assessed in the light of {1}.",
    "It should be recalled that {provision} governs {0}, and that {1} is relevant to {2}.",
    "That reading is supported by the objective of {provision}, which concerns {0} and {1}.",
    "It is for the referring court to verify, under {provision}, how {0} affects {1}.",
)
RULING = (
    "{provision} must be interpreted as meaning that, in assessing {0}, a national court must"
    " take account of {1}."
)


class _Point:
    """One question of an invented judgment: a line of case law within an area."""

    def __init__(self, area: Entry, chance: random.Random) -> None:
        self.area, self.line, self.chance = area, chance.choice(area["lines"]), chance
        self.article = chance.choice(self.line["articles"])
        self.ruling = self.sentence((RULING,), self.article)

    def sentence(self, forms: tuple[str, ...], article: str | None = None) -> str:
        article = article or self.chance.choice(self.line["articles"])
        provision = f"Article {article} of {self.area['act']}"
        terms = self.chance.sample(self.line["terms"], 3)
        return self.chance.choice(forms).format(*terms, provision=provision)

    def keywords(self) -> list[str]:
        return [self.area["name"], self.area["act"], f"Article {self.article}", self.line["name"]]

    def reasoning(self) -> Iterator[str]:
        yield self.sentence(ARGUMENTS)
        for _ in range(self.chance.randint(3, 5)):
            yield self.sentence(REASONS)
        if self.area["charter"] and self.chance.random() < 0.3:
            yield f"That provision must be read with Article {self.area['charter']} of the Charter."
        yield f"In the light of the foregoing, the answer to the question is that {self.ruling}"


def _text(parties: str, points: list[_Point]) -> str:
    law = [f"{point.area['act']} {point.area['title']} applies to the case." for point in points]
    sections = {
        "Legal context": law,
        "The dispute in the main proceedings": [p.sentence(FACTS) for p in points for _ in "ab"],
        **{
            f"The {ordinal} question": list(point.reasoning())
            for ordinal, point in zip(("first", "second"), points, strict=False)
        },
        "Costs": ["The decision on costs is a matter for the referring court."],
    }
    keywords = ["Reference for a preliminary ruling", *(k for p in points for k in p.keywords())]
    lines = [
        FICTION_NOTICE,
        f"({' — '.join(keywords)})",
        parties,
        "gives the following",
        "Judgment",
    ]
    number = 0
    for heading, paragraphs in sections.items():
        lines += [heading, *(f"{n} {text}" for n, text in enumerate(paragraphs, number + 1))]
        number += len(paragraphs)
    lines.append("On those grounds, the Court hereby rules:")
    return "\n".join(lines + [f"{n}. {point.ruling}" for n, point in enumerate(points, 1)])


def fictional_corpus(size: int = 300, seed: int = 0) -> Corpus:
    chance = random.Random(seed)
    areas = json.loads((ASSETS / "sample" / "areas.json").read_bytes())
    judgments, subjects = [], {}
    for number in range(1, size + 1):
        first = number % len(areas)
        chosen = [areas[first]]
        if chance.random() < ON_TWO_SUBJECTS:
            chosen.append(areas[(first + chance.choice((1, 5))) % len(areas)])
        points = [_Point(area, chance) for area in chosen]
        id_, parties = f"Fiction-{number:03}", f"Applicant {number} v {chosen[0]['opponent']}"
        judgments.append(
            Judgment(
                id_,
                _text(parties, points),
                title=parties,
                parties=parties,
                date=datetime.date(2019, 1, 1) + datetime.timedelta(chance.randrange(6 * 365)),
                court="Fictional court",
                source="sample",
                fictional=True,
            )
        )
        subjects[id_] = [area["subject"] for area in chosen]
    return Corpus.of(judgments, subjects)
