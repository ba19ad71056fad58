"""Cite a judgment of the collection, or quote one of its paragraphs, as the register has it."""

import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.judgment import FICTION_NOTICE, Judgment
from mosta_core.explore.register import Decision, decision, held
from mosta_core.explore.register.claims import own_claim
from mosta_core.runtime.cache import cached


def place(kind: str, number: str) -> str:
    """ "paragraph 80", "footnote 3" or "operative part, point 2"; "" where there is no number."""
    if kind == "operative":
        return f"operative part, point {number}" if number else "operative part"
    return f"{'footnote' if kind == 'footnote' else 'paragraph'} {number}" if number else ""


def _place_of(block: Block | None) -> str:
    return place(block.kind, block.number) if block else ""


def citation(analysis: Analysis, row: int, block: Block | None = None) -> str:
    """ "Judgment of 13 May 2014, Google Spain and Google, C-131/12, EU:C:2014:317, paragraph 80".

    What nothing in the collection shows is left out: see `missing_fields`.
    """
    return decision(analysis, row).citation(_place_of(block))


def pinpoint(judgment: Judgment, block: Block | None = None) -> str:
    """The citation of a judgment that is in no collection, from what it shows itself."""
    own = own_claim(judgment)
    alone = Decision(
        id=judgment.id,
        kind=own.kind or "judgment",
        numbers=own.numbers,
        date=judgment.date,
        ecli=own.ecli,
        name=own.name,
        fictional=judgment.fictional,
    )
    return alone.citation(_place_of(block))


def missing_fields(analysis: Analysis, row: int, block: Block) -> list[str]:
    """What a full citation needs and nothing in the collection shows."""
    lacking = decision(analysis, row).lacking()
    return lacking if _place_of(block) else [*lacking, "paragraph number"]


def quotation(analysis: Analysis, row: int, block: Block) -> str:
    """The paragraph word for word, with its citation, to paste into a memo."""
    judgment = analysis.corpus.judgments[row]
    quoted = f"‘{' '.join(judgment.quote(block).split())}’\n({citation(analysis, row, block)})"
    return f"{quoted}\n{FICTION_NOTICE}" if judgment.fictional else quoted


@cached
def full_citations(analysis: Analysis) -> pd.DataFrame:
    """The `citation` and `link` of each judgment, indexed by id."""
    rows = [(each.citation(), each.link) for each in held(analysis)]
    return pd.DataFrame(rows, index=analysis.corpus.ids, columns=["citation", "link"])
