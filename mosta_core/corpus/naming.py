"""How a lawyer refers to a judgment, and where it is published."""

import re

import pandas as pd

EURLEX = "https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:"
EURLEX_ECLI = "https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=ecli:"
# The Court's own list of all the documents in a case.
CASE_FILE = "https://curia.europa.eu/juris/liste.jsf?num="
_NO_PARTIES = re.compile(
    r"(?:\w+ )?(?:APPEALS?|(?:Reference|Request|Action|Appeal)s? (?:for|under|from))\b|In Case "
    r"|Demandes? de décision|Domand[ae] di pronuncia|Vorabentscheidungsers|Petición de decisión"
    r"|\d+ ?\. (?!.* v )|(?!.* v )(?:.* [-–—] ){2}"
)


def names_parties(words: str) -> bool:
    """False for the keywords or the procedure, which stand first where a head names nobody."""
    return not _NO_PARTIES.match(words)


def judgment_names(table: pd.DataFrame) -> list[str]:
    """ "C-131/12 Google Spain v AEPD" for each row of a corpus table, or failing that its id."""
    columns = (table[name].tolist() for name in ("id", "case_numbers", "parties", "title"))
    return [
        f"{numbers[0] if len(numbers) else id_} {parties or title}".strip()
        for id_, numbers, parties, title in zip(*columns, strict=True)
    ]
