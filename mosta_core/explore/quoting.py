"""Cite a judgment, or quote one of its paragraphs, in the Court's own style."""

import datetime
from typing import Any

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.dates import MONTHS
from mosta_core.corpus.identifiers import CELEX
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.corpus.naming import judgment_link
from mosta_core.runtime.cache import cached

DOCUMENTS = {"J": "judgment", "O": "order", "C": "opinion"}


def document_kind(id_: str) -> str:
    """One of DOCUMENTS, by the letter in a CELEX number. Any other id is a judgment's."""
    return DOCUMENTS.get(id_[6] if CELEX.match(id_) else "", "judgment")


def long_date(date: datetime.date) -> str:
    return f"{date.day} {MONTHS[date.month - 1]} {date.year}"


def place(kind: str, number: str) -> str:
    """ "paragraph 80" or "operative part, point 2"; "" for a paragraph with no number."""
    if kind == "operative":
        return f"operative part, point {number}" if number else "operative part"
    return f"paragraph {number}" if number else ""


def _parties(judgment: Judgment) -> str:
    """A name that was cut short for lists cannot be cited: the first party, or else all, can."""
    options = (judgment.parties, judgment.parties.partition(" v ")[0], judgment.title)
    return next((name for name in options if name and "…" not in name), judgment.parties)


def pinpoint(judgment: Judgment, block: Block | None = None) -> str:
    """ "Judgment of 13 May 2014, Google Spain, C-131/12, EU:C:2014:317, paragraph 80".

    What the source does not show is left out: see `missing_fields`.
    """
    date, numbers = judgment.date, judgment.case_numbers
    parts = [
        document_kind(judgment.id).title() + (f" of {long_date(date)}" if date else ""),
        _parties(judgment),
        " and ".join(filter(None, (", ".join(numbers[:-1]), *numbers[-1:]))) or judgment.id,
        judgment.ecli.removeprefix("ECLI:"),
        place(block.kind, block.number) if block else "",
    ]
    return ", ".join(filter(None, parts)) + (" (fictional)" if judgment.fictional else "")


def missing_fields(judgment: Judgment, block: Block | None = None) -> list[str]:
    """What a full citation needs and the source does not show."""
    fields = {
        "date": judgment.date,
        "name": _parties(judgment),
        "case number": judgment.case_numbers,
        "ECLI": judgment.ecli,
        "paragraph number": block is None or place(block.kind, block.number),
    }
    return [name for name, value in fields.items() if not value]


def quotation(judgment: Judgment, block: Block) -> str:
    """The paragraph word for word, with its citation, to paste into a memo."""
    quoted = f"‘{' '.join(judgment.quote(block).split())}’\n({pinpoint(judgment, block)})"
    return f"{quoted}\n{FICTION_NOTICE}" if judgment.fictional else quoted


@cached
def full_citations(analysis: Analysis) -> pd.DataFrame:
    """The `citation` and `link` of each judgment, indexed by id. No text is read."""
    records: Any = analysis.corpus.table.to_dict("records")
    judgments = [Judgment(**record, text="") for record in records]
    rows = [(pinpoint(each), judgment_link(each.id)) for each in judgments]
    return pd.DataFrame(rows, index=analysis.corpus.ids, columns=["citation", "link"])
