"""One page that a server sent."""

from dataclasses import replace

from mosta_core.corpus.documents import read_document
from mosta_core.corpus.judgment import Judgment


def read_page(content: bytes, name: str) -> Judgment:
    """`name` is a CELEX number or a file's name. Raises MostaError if there is no judgment."""
    judgment = read_document(content, name).judgment
    return replace(judgment, language=judgment.language or "en")
