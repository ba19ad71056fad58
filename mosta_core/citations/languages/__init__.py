"""The words of each language. A language is data: one parser reads them all."""

from mosta_core.citations.languages.english import ENGLISH
from mosta_core.citations.languages.french import FRENCH
from mosta_core.citations.languages.german import GERMAN
from mosta_core.citations.languages.italian import ITALIAN
from mosta_core.citations.languages.numbers_only import NUMBERS_ONLY

IN_FULL = {"en": ENGLISH, "fr": FRENCH, "it": ITALIAN, "de": GERMAN}
LANGUAGES = IN_FULL | NUMBERS_ONLY
