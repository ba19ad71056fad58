"""The provisions and cases in what an analyst types."""

import re

from mosta_core.citations.citation import Citation
from mosta_core.citations.engine import cite
from mosta_core.citations.languages import IN_FULL
from mosta_core.citations.paths import canonical
from mosta_core.corpus.judgment import Judgment


def references_in(text: str) -> list[Citation]:
    """The resolved citations of a query in any letter case, with their spans and details.

    The query is read in the language that makes most of it.
    """
    # The style of old judgments lets the engine ignore letter case.
    capitals = re.sub(r"[a-z]", lambda letter: letter[0].upper(), text)
    readings = (
        [each for each in cite(Judgment("", spelt, language=language)) if each.path]
        for language in IN_FULL
        for spelt in (text, capitals)
    )
    return max(readings, key=lambda found: sum(e - s for s, e in {each[:2] for each in found}))


def paths_in(text: str) -> list[str]:
    """The canonical paths of the provisions and cases in a query, each once."""
    return list(dict.fromkeys(canonical(each.path) for each in references_in(text) if each.path))
