"""Invented judgments on real provisions, generated from a seed. They are no authority."""

import datetime
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.dates import MONTHS
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.runtime.resources import ASSETS

Entry = dict[str, Any]
ON_TWO_SUBJECTS = 0.25
ON_THE_CHARTER = 0.2
# No court has had so many cases in a year, so none of these numbers is a real one.
FIRST_NUMBER = 9000
INVENTED = [
    "Example",
    "Imaginary",
    "Notional",
    "Specimen",
    "Pretend",
    "Fictive",
    "Supposed",
    "Mythical",
    "Fabled",
    "Invented",
    "Hypothetical",
    "Unreal",
    "Storybook",
    "Daydream",
    "Mock",
    "Dummy",
    "Placeholder",
    "Phantom",
    "Nowhere",
    "Makebelieve",
    "Illusory",
    "Fanciful",
    "Legendary",
    "Figment",
    "Mirage",
]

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
# Each line of case law repeats its own test, as the Court does.
TEST = (
    "For the purposes of {provision}, the decisive criterion is whether {0} bears a direct and"
    " immediate relation to {1}, irrespective of {3}"
)
CHARTER = (
    "Article {0} of the Charter applies, since the national rules implement EU law.",
    "Any limitation on the right in Article {0} of the Charter must respect its essence.",
    "The act must therefore be read in the light of Article {0} of the Charter.",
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
        self.on_charter = bool(area["charter"]) and chance.random() < ON_THE_CHARTER
        self.ruling = self.sentence((RULING,), self.article)

    def sentence(self, forms: tuple[str, ...], article: str | None = None) -> str:
        article = article or self.chance.choice(self.line["articles"])
        provision = f"Article {article} of {self.area['act']}"
        terms = self.chance.sample(self.line["terms"], 3)
        return self.chance.choice(forms).format(*terms, provision=provision)

    def keywords(self) -> list[str]:
        own = [self.area["name"], self.area["act"], f"Article {self.article}", self.line["name"]]
        return [*own, "Charter of Fundamental Rights"] if self.on_charter else own

    def test(self, earlier: list[str]) -> str:
        """The line's test, with the leading case and a later one, if there are any."""
        provision = f"Article {self.line['articles'][0]} of {self.area['act']}"
        test = TEST.format(*self.line["terms"], provision=provision)
        if not earlier:
            return f"{test}."
        cited = dict.fromkeys([earlier[0], self.chance.choice(earlier)])
        return f"{test} (see {', and '.join(cited)})."

    def reasoning(self, test: str) -> Iterator[str]:
        yield self.sentence(ARGUMENTS)
        yield test
        for _ in range(self.chance.randint(3, 5)):
            yield self.sentence(REASONS)
        if self.on_charter:
            yield " ".join(CHARTER).format(self.area["charter"])
        yield f"In the light of the foregoing, the answer to the question is that {self.ruling}"


def _text(parties: str, points: list[_Point], tests: list[str]) -> tuple[str, list[int]]:
    """The text, and the number of the paragraph that states each point's test."""
    law = [f"{point.area['act']} {point.area['title']} applies to the case." for point in points]
    sections = {
        "Legal context": law,
        "The dispute in the main proceedings": [p.sentence(FACTS) for p in points for _ in "ab"],
        **{
            f"The {ordinal} question": list(point.reasoning(test))
            for ordinal, point, test in zip(("first", "second"), points, tests, strict=False)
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
    numbered: list[str] = []
    for heading, paragraphs in sections.items():
        lines += [heading, *(f"{n} {text}" for n, text in enumerate(paragraphs, len(numbered) + 1))]
        numbered += paragraphs
    lines.append("On those grounds, the Court hereby rules:")
    lines += [f"{n}. {point.ruling}" for n, point in enumerate(points, 1)]
    return "\n".join(lines), [numbered.index(test) + 1 for test in tests]


def fictional_corpus(size: int = 300, seed: int = 0) -> Corpus:
    chance = random.Random(seed)
    areas = json.loads((ASSETS / "sample" / "areas.json").read_bytes())
    by_name = {area["name"]: area for area in areas}
    # For each line of case law, the citations of the paragraphs that have stated its test.
    stated: dict[str, list[str]] = defaultdict(list)
    judgments, subjects = [], {}
    for number in range(1, size + 1):
        chosen = [area := areas[number % len(areas)]]
        if area["meets"] and chance.random() < ON_TWO_SUBJECTS:
            chosen.append(by_name[chance.choice(area["meets"])])
        points = [_Point(each, chance) for each in chosen]
        name = f"{INVENTED[(number - 1) // len(areas) % len(INVENTED)]} {area['party']}"
        parties = f"{name} v {area['opponent']}"
        date = datetime.date(2019, 1, 1) + datetime.timedelta(6 * 365 * (number - 1) // size)
        case = f"C-{FIRST_NUMBER + number}/{date.year - 2002}"
        text, places = _text(parties, points, [p.test(stated[p.line["name"]]) for p in points])
        for point, place in zip(points, places, strict=True):
            day = f"{date.day} {MONTHS[date.month - 1]} {date.year}"
            citation = f"judgment of {day}, {name}, {case}, paragraph {place}"
            stated[point.line["name"]].append(citation)
        judgments.append(
            Judgment(
                id_ := f"Fiction-{number:03}",
                text,
                title=parties,
                parties=parties,
                date=date,
                case_numbers=(case,),
                court="Fictional court",
                source="sample",
                fictional=True,
            )
        )
        subjects[id_] = [each["subject"] for each in chosen]
    return Corpus.of(judgments, subjects)
