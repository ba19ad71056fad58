"""The parties' names, as short as a lawyer would say them."""

import re
from functools import lru_cache

LONGEST = 42
VERSUS = (
    "v|v\\.|against|contre|contro|gegen|contra|tegen|mod|mot|vastaan|proti|protiv|przeciwko|pret"
    "|prieš|versus|kontra|împotriva|срещу|κατά"
)
_SIDES = re.compile(r" (?:v\.?|contre|contro|gegen|contra|tegen|/) ")
_INSTITUTION = re.compile(
    r"(?:European )?(Commission|Parliament|Council|High Authority)"
    r"(?: européenne| of the (?:Europ|E[EC]).*| des Communautés.*)?$|(Commissione) europea$"
)
_STATE = re.compile(
    r"^(?:(?:Federal )?Republic of|Kingdom of|Grand[ -]Duchy of) (?:the )?"
    r"| of (?:Great Britain|the European [CU]).*"
)
_REPUBLICS = {"French": "France", "Hellenic": "Greece", "Italian": "Italy"} | {
    "Portuguese": "Portugal",
    "Slovak": "Slovakia",
}
_OFFICES = {
    "Office for Harmoni": "OHIM",
    "Office de l’harmonisation": "OHIM",
    "European Union Intellectual": "EUIPO",
    "Commissioners for Her Majesty": "HMRC",
}
_COMPANY = re.compile(
    r"(?: (?:GmbH|mbH|& Co\.?|KGaA|KG|AG|SE|S\.?A\.?U?|S\.?L\.?U?|SAS|SARL|S[àa]rl|S\.?p\.?A\.?"
    r"|S\.?r\.?l\.?|SRL|SPRL|BVBA|BV|NV|[Ll]td\.?|Limited|plc|LLC|LLP|Inc\.?|Corp\.?|AB|A/S|ApS|AS"
    r"|Oyj?|Kft\.?|Zrt\.?|sp\. z o\. ?o\.?|s\. ?r\. ?o\.?|a\. ?s\.?"
    r"|d\.o\.o\.|e\.?V\.?|ASBL|E?OOD|E?AD|Lda"
    r"|UAB|SIA|OÜ))+$|^(?:UAB|SIA|SC|NV|SA|Mrs?|Ms) "
)
# One tax office or ministry is a party to many cases, so its name alone tells none of them.
_AUTHORITY = re.compile(
    r"(?i)minist|finanzamt|zollamt|administra[tzc]|amministrazione|inspe[ck]|dire[ck]t[eo]u?r"
    r"|procur|staatssecretaris|secretary of state|agenzia|skatte|hatóság|bundesverband"
    r"|raad van bestuur|^(?:the queen|regina)$"
)
_ACRONYM = re.compile(r"\(([A-Z][A-Za-z]?[A-Z]{2,8})\)")
_QUOTES = re.compile(r'[„“”"‘«»]|’(?= )')
_ASIDE = re.compile(r"\s*\(.*|\s[-–—]\s.*")
_OTHERS = re.compile(r" (?:and [Oo]thers|e\.a\.?|e a\.?|e altri|et autres)$")


@lru_cache(maxsize=4096)
def _short_party(full: str) -> str:
    """ "Agencia Española de Protección de Datos (AEPD), established in…" is "AEPD"."""
    full = " ".join(full[:300].split())
    others = " and Others" if _OTHERS.search(full) else ""
    full = _OTHERS.sub("", full).split(",")[0].replace("&amp;", "&")
    full = full.removeprefix("Criminal proceedings against ").replace(
        "The Commissioners", "Commissioners"
    )
    name = _ASIDE.sub("", full).replace(" .", ".").strip() or full
    if office := next((short for start, short in _OFFICES.items() if name.startswith(start)), ""):
        return office
    if institution := _INSTITUTION.match(name):
        return (institution[1] or institution[2]) + others
    name = _REPUBLICS.get(name.removesuffix(" Republic"), _STATE.sub("", name))
    name = _QUOTES.sub("", _COMPANY.sub("", name)).strip("’ ")
    if len(name) > LONGEST * 2 // 3 and (acronym := _ACRONYM.search(full)):
        name = acronym[1]
    return name + others


def short_name(first: str, second: str = "") -> str:
    """Names are never cut, as they are pasted into citations: a long second one is left out."""
    first, second = _short_party(first), _short_party(second)
    telling = len(first) > 5 and not (_INSTITUTION.match(first) or _AUTHORITY.search(first))
    if telling and (len(second) > LONGEST or len(first + second) > 1.5 * LONGEST):
        return first
    return " v ".join(filter(None, (first, second)))


def short_parties(full: str) -> str:
    """Shorten each side of "A v B"."""
    return short_name(*_SIDES.split(full, maxsplit=1))
