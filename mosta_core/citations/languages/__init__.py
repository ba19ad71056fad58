"""The words of each language. A language is data: one parser reads them all."""

from mosta_core.citations.languages.english import ENGLISH
from mosta_core.citations.languages.language import Language

LANGUAGES: dict[str, Language] = {"en": ENGLISH}
