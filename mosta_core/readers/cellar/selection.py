"""Which judgments to download, checked before anything is asked of Cellar."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass, fields
from difflib import get_close_matches
from typing import Any, Self
from urllib.parse import parse_qs, urlencode

from mosta_core.citations.paths import is_case
from mosta_core.citations.query import paths_in
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.identifiers import CELEX, COURTS, celex_of, tidy_id
from mosta_core.corpus.language import LANGUAGES, language_name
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
    `or_french` takes the French text of a judgment that has none in `language`.
    """

    start: datetime.date | None = None
    end: datetime.date | None = None
    court: str = ""
    subjects: tuple[str, ...] = ()
    cites: str = ""
    celex: tuple[str, ...] = ()
    language: str = "en"
    or_french: bool = False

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
        conditions = self.start, self.end, self.court, self.subjects, self.cites
        return bool(self.celex) and not any(conditions)

    @property
    def query(self) -> str:
        """As the query of an address: "start=2015-01-01&subjects=VAT&language=en"."""
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        return urlencode({name: value for name, value in given.items() if value}, doseq=True)

    @classmethod
    def of_query(cls, query: str) -> Self:
        given = parse_qs(query)
        read: dict[str, Any] = {name: values[0] for name, values in given.items()}
        try:
            for name in read.keys() & {"start", "end"}:
                read[name] = datetime.date.fromisoformat(read[name])
            read |= {name: tuple(given.get(name, ())) for name in ("subjects", "celex")}
            read["or_french"] = "or_french" in given
            return cls(**read)
        except (TypeError, ValueError) as error:
            raise MostaError(f"{query!r} is no selection of judgments.") from error

    def describe(self) -> str:
        """ "of the General Court from 2015-01-01 on VAT, in English"."""
        parts = [
            self.court and f"of the {COURTS[COURT_LETTERS[self.court]]}",
            self.start and f"from {self.start}",
            self.end and f"up to {self.end}",
            self.subjects and f"on {' or '.join(self.subjects)}",
            self.cites and f"citing {self.cites}",
        ]
        language = f"in {language_name(self.language)}{' or else French' if self.or_french else ''}"
        return ", ".join(filter(None, [" ".join(str(part) for part in parts if part), language]))


def source_of(celex: str, selection: Selection) -> str:
    """A downloaded judgment's `source`. It goes wherever the judgment goes, into any file."""
    return celex if selection.celex else f"{celex}?{selection.query}"


def selections(corpus: Corpus) -> list[Selection]:
    """The downloads that the judgments came from. A list of numbers is none: it cannot grow."""
    parts = (source.partition("?") for source in corpus.table["source"].tolist())
    found = []
    for query in dict.fromkeys(query for celex, _, query in parts if CELEX.fullmatch(celex)):
        # A file's name can look like one.
        with suppress(MostaError):
            found += [Selection.of_query(query)] if query else []
    return found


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
