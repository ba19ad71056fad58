"""A collection of judgments, with what is known about them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Literal, NamedTuple

import pandas as pd

from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.identity import digest
from mosta_core.corpus.judgment import Judgment
from mosta_core.errors import MostaError

METADATA = [field.name for field in fields(Judgment) if field.name not in ("text", "markup")]


class Note(NamedTuple):
    """One line of the reading report: something `skipped`, or kept with a `warning`."""

    kind: Literal["skipped", "warning"]
    source: str
    reason: str


def _copies(judgments: Sequence[Judgment]) -> Iterator[Note]:
    # Only texts of equal length are hashed.
    lengths = [len(each.text) for each in judgments]
    holders = Counter(lengths)
    firsts: dict[bytes, str] = {}
    for each, length in zip(judgments, lengths, strict=True):
        first = firsts.setdefault(digest(each.text), each.id) if holders[length] > 1 else each.id
        if first != each.id:
            yield Note("warning", each.id, f"its text is a copy of {first}")


@dataclass(frozen=True, eq=False)
class Corpus:
    """A judgment's position in `judgments` is its *row* everywhere in MOSTA.

    `table` has the METADATA of each row, so that listing judgments loads no text. `subjects`
    (columns id, subject) is for display and scoring alone: no stage of a fit receives it.
    `acts` are those that were read with the judgments; saving puts them in the analysis's folder.
    """

    judgments: Sequence[Judgment]
    table: pd.DataFrame
    subjects: pd.DataFrame
    report: tuple[Note, ...] = ()
    acts: tuple[ActText, ...] = ()

    @classmethod
    def of(
        cls,
        judgments: Iterable[Judgment],
        subjects: Mapping[str, Iterable[str]] | None = None,
        report: Iterable[Note] = (),
    ) -> "Corpus":
        kept = tuple(judgments)
        table = pd.DataFrame({name: [getattr(each, name) for each in kept] for name in METADATA})
        if len(repeated := table["id"][table["id"].duplicated()]):
            raise MostaError(f"The id {repeated.iloc[0]!r} is used by more than one judgment.")
        pairs = [(id_, name) for id_, names in (subjects or {}).items() for name in names]
        known = pd.DataFrame(pairs, columns=["id", "subject"], dtype=str).drop_duplicates()
        return cls(kept, table, known[known["id"].isin(table["id"])], (*report, *_copies(kept)))

    def __len__(self) -> int:
        return len(self.table)

    @cached_property
    def ids(self) -> pd.Index:
        return pd.Index(self.table["id"])

    @cached_property
    def fictional(self) -> bool:
        return bool(self.table["fictional"].any())

    def row(self, id_: str) -> int | None:
        row = int(self.ids.get_indexer(pd.Index([id_]))[0])
        return None if row < 0 else row
