"""One decision, and its citation in the Court's own style."""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mosta_core.corpus.dates import long_date

# Where a fact comes from. The decision's own head and its metadata were merged when it was read.
OWN, CITATIONS, NUMBER = "the decision", "citations", "case number"
CITED = {"date": "date", "name": "name", "numbers": "case number", "ecli": "ECLI"}
SERIAL = re.compile(r"\d+")
SHORTEST_RANGE = 3


@dataclass(frozen=True)
class Decision:
    """A judgment, an order or an Advocate General's opinion. What nothing shows is empty.

    `index` is its line in the register, which for a decision that is `held` is its row.
    `sources` has OWN, CITATIONS or NUMBER for each fact that is known, by the field's name.
    """

    index: int = -1
    id: str = ""
    court: str = ""
    kind: str = "judgment"
    numbers: tuple[str, ...] = ()
    date: datetime.date | None = None
    ecli: str = ""
    celex: str = ""
    name: str = ""
    link: str = ""
    fictional: bool = False
    sources: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def held(self) -> bool:
        return bool(self.id)

    @property
    def number(self) -> str:
        return self.numbers[0] if self.numbers else self.id

    @property
    def label(self) -> str:
        """For lists: "C-131/12 Google Spain and Google"."""
        label = f"{self.number} {self.name}".strip()
        return label if self.kind == "judgment" else f"{label} ({self.kind})"

    def citation(self, place: str = "") -> str:
        """ "Judgment of 13 May 2014, Google Spain, C-131/12, EU:C:2014:317, paragraph 80"."""
        parts = [
            self.kind.title() + (f" of {long_date(self.date)}" if self.date else ""),
            self.name,
            listed(self.numbers) or self.id,
            self.ecli.removeprefix("ECLI:"),
            place,
        ]
        return ", ".join(filter(None, parts)) + (" (fictional)" if self.fictional else "")

    def lacking(self) -> list[str]:
        """What a full citation needs and nothing shows."""
        return [words for name, words in CITED.items() if not getattr(self, name)]

    def borrowed(self) -> list[str]:
        """The parts of its citation that only other judgments show."""
        return [words for name, words in CITED.items() if self.sources.get(name) == CITATIONS]


def _following(number: str) -> str:
    return SERIAL.sub(lambda serial: str(int(serial[0]) + 1), number, count=1)


def listed(numbers: Sequence[str]) -> str:
    """ "C-189/02 P, C-205/02 P to C-208/02 P and C-213/02 P"."""
    runs: list[list[str]] = []
    for number in numbers:
        if runs and number == _following(runs[-1][-1]):
            runs[-1].append(number)
        else:
            runs.append([number])
    parts: list[str] = []
    for run in runs:
        parts += [f"{run[0]} to {run[-1]}"] if len(run) >= SHORTEST_RANGE else run
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
