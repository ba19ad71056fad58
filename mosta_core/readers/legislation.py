"""Tell an act from a judgment, and find its CELEX number."""

import re

from mosta_core.citations.engine import cite
from mosta_core.corpus.act_text import ACT_NUMBER, ARTICLE, ActText
from mosta_core.corpus.judgment import Judgment
from mosta_core.corpus.language import detect
from mosta_core.errors import MostaError
from mosta_core.readers.entries import Document
from mosta_core.readers.head import read_head

_CELEX = re.compile(r"(?<![A-Z\d])3(?:19|20)\d\d[LRDF]\d{4}(?![\dR])", re.IGNORECASE)
_TITLE = re.compile(
    r"^(?:[A-Z][^\W\d]+ (?:and )?){0,5}?(?i:regulation|directive|decision|règlement|décision"
    r"|regolamento|direttiva|verordnung|richtlinie|beschluss|reglamento|directiva|verordening"
    r"|richtlijn|rozporządzenie|dyrektywa)\b.*",
    re.MULTILINE,
)
_ENACTED = re.compile(r"\nHA(?:S|VE) ADOPTED TH")
# Old pages may have no line break after an article's heading.
_RUN_IN_ARTICLE = re.compile(r"^(Article \d+[a-z]?) (?=1 ?\. |[A-Z][a-z]* [a-z]|[A-Z][a-z])", re.M)
_NUMBER = re.compile(r"\d+/\d+")
# Before 2015 a decision's number stood below its title.
_NUMBER_BELOW = re.compile(r"\((\d+/\d+/[A-Za-z, ]+)\)$", re.MULTILINE)
_CONSOLIDATED = re.compile(r"\b0\d{4}[LRDF]\d{4} ?[—–-]|purely as a documentation tool")
HEAD = 3000


def as_act(document: Document, name: str, celex: str = "") -> ActText | None:
    """None for anything but an act. Raises MostaError for an act that cannot be kept."""
    text = document.text
    title = _TITLE.search(text, 0, HEAD)
    named = _CELEX.search(f"{name.rpartition('/')[2]} {text[:100]}")
    # A number in its name is not enough: her notes on an act may be named after it.
    if not (celex or (title and (document.instead or named or _ENACTED.search(text)))):
        return None
    if not (_ENACTED.search(text) or _has_first_article(text)):
        return None
    language = detect(text) or "en"
    head = read_head(text, language)
    if head.kind == "opinion" or head.fields.get("case_numbers"):
        return None
    if _CONSOLIDATED.search(text, 0, HEAD):
        raise MostaError("it is a consolidated act, and MOSTA keeps acts only as first published")
    own = _own_number(text[title.start() : HEAD], language) if title else ""
    if not (number := celex or own or (named[0].upper() if named else "")):
        raise MostaError("it is an act or a draft of one, and its title shows no number")
    text = _RUN_IN_ARTICLE.sub(r"\1\n", text[title.start() if title else 0 :])
    if not ARTICLE.search(text):
        raise MostaError(f"it is an act ({number}) in which no article was found")
    return ActText(number, language, text)


def _has_first_article(text: str) -> bool:
    return any((each[1] or each[2] or "1") in ("1", "premier") for each in ARTICLE.finditer(text))


def _own_number(head: str, language: str) -> str:
    """A number further on in the title is that of an act which this one amends or applies."""
    first = re.split(r"\n| (?i:of|du|del|vom) \d", head, maxsplit=1)[0][:120]
    if not _NUMBER.search(first) and (below := _NUMBER_BELOW.search(head, 0, HEAD // 3)):
        first = f"{first} {below[1]}"
    # The Official Journal prints titles in capitals.
    first = re.sub(r"\b[^\W\d]{6,}|\bNO\b", lambda word: word[0].capitalize(), first)
    cited = cite(Judgment("title", first, language=language))
    return next((each.path for each in cited if each.path and ACT_NUMBER.fullmatch(each.path)), "")
