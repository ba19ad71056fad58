"""One judgment: an unchanging text, and spans of it."""

import datetime
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from mosta_core.corpus import structure
from mosta_core.corpus.blocks import Block, Footnote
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
        """Keywords, headings, paragraphs, operative points and footnotes, in order of the text."""
        if self.markup is None:
            return structure.recognise(self.text)
        return tuple(block for block in self.markup if block.kind != "call")

    @cached_property
    def operative(self) -> tuple[Block, ...]:
        """The points of the operative part. Cheap: the grounds are seldom parsed for them."""
        if self.markup is None:
            return structure.recognise_operative(self.text)
        return tuple(block for block in self.markup if block.kind == "operative")

    @cached_property
    def footnotes(self) -> tuple[Footnote, ...]:
        """They follow the body, from whose text their marks were taken out."""
        # Numbers may start again on each page or in each part.
        calls: dict[str, list[int]] = {}
        found = []
        for block in self.markup or ():
            if block.kind == "call":
                calls.setdefault(block.number, []).append(block.start)
        for block in self.markup or ():
            if block.kind == "footnote":
                waiting = calls.get(block.number)
                found.append(Footnote(block, waiting.pop(0) if waiting else None))
        return tuple(found)

    @property
    def keywords(self) -> list[str]:
        """The Court's own keywords, one phrase each. Cheap: the body is not parsed for them."""
        blocks = keyword_blocks(self.text) if self.markup is None else self.markup
        lines = (self.quote(block) for block in blocks if block.kind == "keywords")
        return list(dict.fromkeys(phrase for line in lines for phrase in split_keywords(line)))

    def by_field(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(Judgment)}

    def quote(self, block: Block) -> str:
        return self.text[block.start : block.end]
