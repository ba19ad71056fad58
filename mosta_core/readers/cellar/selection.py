"""Which judgments to download, checked before anything is asked of Cellar."""

import datetime
import re
from dataclasses import dataclass
from difflib import get_close_matches

from mosta_core.citations.paths import is_case
from mosta_core.citations.query import paths_in
from mosta_core.corpus.identifiers import CELEX, celex_of, tidy_id
from mosta_core.corpus.language import LANGUAGES
from mosta_core.errors import MostaError

FIRST_DAY = datetime.date(1952, 1, 1)
ANY_CELEX = re.compile(r"[0-9]{5}[A-Z]{1,2}[0-9]{3,4}[A-Z]?(?:\([0-9]{2}\))?")
# The letter that each court has in CELEX numbers.
COURT_LETTERS = {"CJ": "C", "GC": "T", "CST": "F"}
# Cellar records a cited treaty article under whichever consolidated version was current.
TREATY_VERSIONS = {
    "TFEU": ("12008E", "12010E", "12012E", "12016E"),
    "TEU": ("12008M", "12010M", "12012M", "12016M"),
    "CHARTER": ("12007P", "12010P", "12012P", "12016P"),
}


@dataclass(frozen=True)
class Selection:
    """A judgment must meet every condition that is given, and have one of the `subjects`.

    `subjects` and `cites` are as the analyst typed them: "VAT", "Directive 93/13".
    """

    start: datetime.date | None = None
    end: datetime.date | None = None
    court: str = ""
    subjects: tuple[str, ...] = ()
    cites: str = ""
    celex: tuple[str, ...] = ()
    language: str = "en"

    def __post_init__(self) -> None:
        if self.start and self.end and self.start > self.end:
            raise MostaError(f"The first date, {self.start}, is after the last, {self.end}.")
        if self.court and self.court not in COURT_LETTERS:
            known = ", ".join(COURT_LETTERS)
            raise MostaError(f"There is no court {self.court!r}. Choose {known}.")
        if self.language not in LANGUAGES:
            known = ", ".join(LANGUAGES)
            raise MostaError(f"{self.language!r} is not an official language. Choose {known}.")
        for number in self.celex:
            if not CELEX.fullmatch(number):
                raise MostaError(
                    f"{number!r} is not the CELEX number of a judgment, such as 62012CJ0131."
                )

    @property
    def days(self) -> tuple[datetime.date, datetime.date]:
        return self.start or FIRST_DAY, self.end or datetime.date.today()

    @property
    def only_numbers(self) -> bool:
        return bool(self.celex) and self == Selection(celex=self.celex, language=self.language)


def celex_numbers(typed: str) -> tuple[str, ...]:
    """The numbers in a list that is separated by commas, semicolons or white space."""
    return tuple(map(tidy_id, re.findall(r"[^\s,;]+", typed)))


def cited_numbers(typed: str) -> tuple[str, ...]:
    """The CELEX numbers under which Cellar records an act, a treaty article or a judgment."""
    if ANY_CELEX.fullmatch(number := typed.strip().upper()):
        return (number,)
    if len(paths := paths_in(typed)) == 1:
        root, *levels = paths[0].split("/")
        if is_case(paths[0]):
            return (celex_of(paths[0], order=False),)
        if root in TREATY_VERSIONS and len(levels) == 1:
            return tuple(f"{version}{levels[0]:0>3}" for version in TREATY_VERSIONS[root])
        if ANY_CELEX.fullmatch(root) and not levels:
            return (root,)
    raise MostaError(
        f"Cellar cannot list the judgments that cite {typed!r}. Name one whole act (Directive"
        " 93/13), one whole article of the TFEU, TEU or Charter, one case (C-131/12), or give a"
        " CELEX number."
    )


def matching_subjects(typed: str, known: dict[str, str]) -> list[str]:
    """The addresses in `known` (address: name) of the subjects that the analyst means.

    A name or code that is spelt out wins over initials ("VAT"), and those over part of a name.
    """
    wanted = " ".join(typed.casefold().split())
    names = {address: name.casefold() for address, name in known.items()}
    exact = [a for a, name in names.items() if wanted in (name, a.rpartition("/")[2].casefold())]
    initials = [a for a, name in names.items() if wanted == "".join(re.findall(r"\b\w", name))]
    partial = [a for a, name in names.items() if re.search(rf"\b{re.escape(wanted)}", name)]
    if wanted and (found := exact or initials or partial):
        return found
    near = get_close_matches(typed.capitalize(), known.values(), cutoff=0.5)
    hint = f" The nearest: {'; '.join(near)}." if near else ""
    raise MostaError(f"EUR-Lex has no subject matter {typed!r}.{hint}")
