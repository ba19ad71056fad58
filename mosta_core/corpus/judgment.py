"""One judgment: an unchanging text, and spans of it."""

import datetime
from dataclasses import dataclass
from functools import cached_property

from mosta_core.corpus import structure
from mosta_core.corpus.blocks import Block
from mosta_core.corpus.keywords import keyword_blocks, split_keywords

FICTION_NOTICE = "Fictional sample: these judgments are invented and are no authority."


@dataclass(frozen=True)
class Judgment:
    """A field that the source does not show is empty."""

    id: str
    text: str
    title: str = ""
    date: datetime.date | None = None
    language: str = "en"
    court: str = ""
    case_numbers: tuple[str, ...] = ()
    ecli: str = ""
    parties: str = ""
    formation: str = ""
    procedure: str = ""
    advocate_general: str = ""
    cited_works: tuple[str, ...] = ()
    source: str = ""
    fictional: bool = False
    # The blocks that the file's markup shows; None for plain text.
    markup: tuple[Block, ...] | None = None

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """Keywords, headings, numbered paragraphs and operative points, in order of the text."""
        return structure.recognise(self.text) if self.markup is None else self.markup

    @property
    def keywords(self) -> list[str]:
        """The Court's own keywords, one phrase each. Cheap: the body is not parsed for them."""
        blocks = keyword_blocks(self.text) if self.markup is None else self.markup
        lines = (self.quote(block) for block in blocks if block.kind == "keywords")
        return list(dict.fromkeys(phrase for line in lines for phrase in split_keywords(line)))

    def quote(self, block: Block) -> str:
        return self.text[block.start : block.end]
