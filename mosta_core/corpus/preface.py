"""What a page may print above the judgment: the Reports' summary, or an opinion."""

import re

_OPINION = re.compile(
    r"^\s*(?:(?:OPINION|VIEW) OF (?:M\w+ )?ADVOCATE|CONCLUSIONS DE L.AVOCAT|PRISE DE POSITION"
    r"|CONCLUSIONI DELL.AVVOCATO|PRESA DI POSIZIONE|SCHLUSSANTRÄGE DE"
    r"|CONCLUSIONES DEL? (?:LA )?ABOGAD|Opinion of (?:M\w+ )?Advocate General [^\n]* delivered)",
    re.MULTILINE,
)
_SUMMARY = re.compile(r"\s*(?:Joined )?(?:Cases?|Caus[ae]|Affaires?) ")
_HEADING = re.compile(r"\n(?:JUDGMENT OF|ORDER OF|SENTENZA DEL|ORDINANZA DEL|ARRÊT D|ORDONNANCE D)")


def opens_with_opinion(text: str) -> bool:
    return bool(_OPINION.search(text, 0, 150))


def judgment_start(text: str) -> int:
    """Where the judgment itself begins, if something precedes it, and otherwise 0."""
    heading = (_SUMMARY.match(text) or opens_with_opinion(text)) and _HEADING.search(text)
    return heading.start() if heading else 0
