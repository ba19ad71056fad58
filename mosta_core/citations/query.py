"""The provisions and cases in what an analyst types."""

import re

from mosta_core.citations.citation import Citation
from mosta_core.citations.engine import canonical_path, cite
from mosta_core.citations.languages import IN_FULL
from mosta_core.corpus.judgment import Judgment

ACT_NUMBER = re.compile(r"\b(3[0-9]{4}[LRDFHS][0-9]{4})((?:/[0-9A-Z]+)*)\b")


def references_in(text: str) -> list[Citation]:
    """The resolved citations of a query in any letter case, with their spans and details.

    The query is read in the language that makes most of it.
    """
    # Around a quotation there is often nothing, which is not worth compiling the patterns for.
    if not text.strip():
        return []
    # The style of old judgments lets the engine ignore letter case.
    capitals = re.sub(r"[a-z]", lambda letter: letter[0].upper(), text)
    readings = (
        [
            _narrowed(each, text)
            for each in cite(Judgment("", spelt, language=language))
            if each.path
        ]
        for language in IN_FULL
        for spelt in (text, capitals)
    )
    numbers = [
        Citation(*number.span(), "provision", number[1] + number[2].lower(), "CELEX number")
        for number in ACT_NUMBER.finditer(capitals)
    ]
    return sorted(max(readings, key=_characters_read) + numbers, key=lambda each: each.start)


def _narrowed(citation: Citation, text: str) -> Citation:
    """A capitalised word beside a bare case number may be a word to search for."""
    if not citation.name or citation.ecli or citation.paragraphs or citation.date:
        return citation
    at = text.upper().find(citation.name.upper(), citation.start, citation.end)
    after = at + len(citation.name)
    if at == citation.start and text[citation.end - 1] != ")":
        rest = text[after : citation.end].lstrip(" ,")
        return citation._replace(start=citation.end - len(rest))
    if after == citation.end:
        return citation._replace(end=len(text[:at].rstrip(" ,")))
    return citation


def _characters_read(citations: list[Citation]) -> int:
    return sum(end - start for start, end in {(each.start, each.end) for each in citations})


def paths_in(text: str) -> list[str]:
    """The canonical paths of the provisions and cases in a query, each once."""
    paths = (canonical_path(each, Judgment("", text)) for each in references_in(text))
    return list(dict.fromkeys(filter(None, paths)))
