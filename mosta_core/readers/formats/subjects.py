"""A cell of subjects as a list. Some of EUR-Lex's labels contain commas."""

import re

WITH_COMMAS = (
    "African, Caribbean and Pacific States",
    "Agreements, decisions and concerted practices",
    "area of freedom, security and justice",
    "economic, financial and technical cooperation",
    "economic, social and territorial cohesion",
    "Education, vocational training and youth",
    "Intellectual, industrial and commercial property",
    "Principles, objectives and tasks of the Treaties",
)
_WHOLE = re.compile("|".join(WITH_COMMAS), re.IGNORECASE)
SEPARATOR = re.compile(r"[;|\n]")


def split_subjects(cell: str, eurlex: bool = False) -> tuple[str, ...]:
    """In a column that is not EUR-Lex's, ", " before a small letter continues a label."""
    if SEPARATOR.search(cell):
        parts = SEPARATOR.split(cell)
    else:
        kept = [label.span() for label in _WHOLE.finditer(cell)]
        cuts = [
            comma.start()
            for comma in re.finditer(",(?!$)" if eurlex else ",(?! [a-z])", cell)
            if not any(start < comma.start() < end for start, end in kept)
        ]
        parts = [cell[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(cell)], strict=True)]
    return tuple(label for part in parts if (label := part.strip(", \xa0\r\t")))
