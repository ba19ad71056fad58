"""A draft with its citations and quotations blanked out, so that its own sentences can be read."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from heapq import merge

from mosta_core.checking.layout import Layout, overwritten
from mosta_core.checking.quotations import Quotation
from mosta_core.corpus.blocks import Span
from mosta_core.text.sentences import SENTENCE_END

# Capitals that no text uses, so that a sentence can begin with what they stand for.
CITATION, QUOTATION = "Ⓒ", "Ⓠ"
FINAL_STOP = re.compile(r"(?<!\.\.)(?<!\. )[.?!][’”\"')\]]*$")
ABBREVIATED = re.compile(r"\b(?:Cf|[Pp]aras?|Mrs?|Ms|Dr|vs|Ltd|Inc|al|[Aa]rts?|cit|seq)\.\s+$")


def _blank(text: str, quotation: Quotation) -> tuple[int, str]:
    """A quotation's last full stop may end the sentence that it stands in."""
    ending = "." if FINAL_STOP.search(text[quotation.start : quotation.end]) else ""
    return quotation.start, ending.rjust(quotation.end - quotation.start, QUOTATION)


class Outline:
    def __init__(
        self, layout: Layout, citations: Iterable[Span], quotations: Iterable[Quotation]
    ) -> None:
        self.layout = layout
        blanks = [(start, CITATION * (end - start)) for start, end in citations]
        blanks += [_blank(layout.text, each) for each in quotations if not each.is_guess]
        self.text = overwritten(layout.text, blanks)
        plain = re.sub(f"[{CITATION}{QUOTATION}]", "X", self.text)
        stops = (
            stop.end()
            for stop in SENTENCE_END.finditer(plain)
            if not ABBREVIATED.search(plain, max(stop.start() - 6, 0), stop.end())
        )
        openings = (start for start, _ in layout.paragraphs if self.text[start - 1] != QUOTATION)
        self._starts = [0, *merge(stops, openings), len(plain)]

    def sentence_at(self, offset: int) -> Span:
        index = min(bisect_right(self._starts, offset), len(self._starts) - 1)
        start, end = self._starts[index - 1], self._starts[index]
        return start, start + len(self.text[start:end].rstrip())

    def is_quoted(self, offset: int) -> bool:
        return self.text[offset] == QUOTATION

    def is_own(self, offset: int) -> bool:
        """Whether this is in neither a quotation nor the citation of a case."""
        return self.text[offset] not in (CITATION, QUOTATION)

    def words(self, start: int, end: int) -> str:
        """With one sign for each citation or quotation."""
        return " ".join(
            re.sub(f"([{CITATION}{QUOTATION}])\\1+", r"\1", self.text[start:end]).split()
        )
