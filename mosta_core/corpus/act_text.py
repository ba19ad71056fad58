"""The text of an act, which goes with a collection and is never clustered."""

import re
from typing import NamedTuple

ACT_NUMBER = re.compile(r"3\d{4}[A-Z]\d{4}")
# The line that heads an article, in the Union's languages.
ARTICLE = re.compile(
    r"^(?:(?:Article|Artikel|Articolo|Artículo|Artigo|Artykuł|Článek|Článok|Člen|Članak|Articolul"
    r"|Artikkel|Artikolu|Airteagal|Άρθρο|Член) (\d{1,4} ?[a-z]{0,2}|premier)(?:\.?[oº°]?)"
    r"|(\d{1,4}[a-z]?)\.? (?:artikla|cikk|pants|straipsnis)|(Sole) Article)$",
    re.MULTILINE | re.IGNORECASE,
)


class ActText(NamedTuple):
    """As first published, from its title on, with a line for each paragraph and point."""

    celex: str
    language: str
    text: str
