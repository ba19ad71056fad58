"""The provisions and cases in what the analyst types, in the search box or the Provisions box."""

import re

from mosta_core.citations.citation import Citation
from mosta_core.citations.names import path_name
from mosta_core.citations.paths import act_of, canonical
from mosta_core.citations.query import references_in
from mosta_core.corpus.identifiers import CELEX
from mosta_core.errors import MostaError
from mosta_core.explore.trees import node_of
from mosta_core.search.terms import Case, Provision

LONGEST = 300
IDENTIFIER = re.compile(rf"\b(?:(?:ECLI:)?EU:[CTF]:\d{{4}}:\d+|{CELEX.pattern})(?!\w)", re.I)
# What lawyers type but judgments do not write.
SHORTHAND = {
    r"\bdir\b\.?(?=\s*\d)": "Directive",
    r"\breg\b\.?(?=\s*\d)": "Regulation",
    r"\brec\b\.?\s*(?=\d)": "recital ",
    r"\bart(?:icle)?\.?(?=\d)": "Article ",
    r"\b(?:joined\s+)?cases?\s+(?=[CTF]\W\d)": "",
}
NUMBER = r"\d{1,3}[a-z]?(?:\(\w{1,4}\))*(?![\w/])"
BARE_NUMBER = re.compile(rf"\s*{NUMBER}\s", re.IGNORECASE)
PART = re.compile(rf"[\s,]*((?:art(?:icle)?\.?|recital)\s*{NUMBER})", re.IGNORECASE)
# The engine reads a treaty's name only after an article.
TREATY_FIRST = re.compile(rf"\b(TFEU|TEU|Charter)[\s,]+(art(?:icle)?\.?\s*{NUMBER})\s*$", re.I)


def _is_part(cited: Citation) -> bool:
    return "/" in str(cited.path) or bool(cited.detail)


def _reaches_below_the_act(text: str) -> bool:
    """Whether the text opens with a citation of an article or recital."""
    opening = [each for each in references_in(text) if each.start == 0]
    return any(map(_is_part, opening))


def _in_the_usual_order(text: str) -> str:
    """Rewrite "82 GDPR" and "GDPR Article 82" as the Court writes them."""
    if BARE_NUMBER.match(text) and _reaches_below_the_act(f"Article {text.strip()}"):
        return f"Article {text.strip()}"
    text = TREATY_FIRST.sub(r"\2 \1", text)
    for act in references_in(text):
        part = PART.match(text, act.end)
        if not part or act.kind == "case" or _is_part(act):
            continue
        # In "GDPR Article 47 Charter" the article has an act of its own.
        if not _reaches_below_the_act(text[part.start(1) :]):
            turned = f"{part[1]} of {text[act.start : act.end]}"
            return text[: act.start] + turned + text[part.end() :]
    return text


def references(text: str) -> tuple[list[Provision | Case], str]:
    """The provisions and cases in a text, and the rest of it."""
    found: list[Provision | Case] = [Case(each.upper()) for each in IDENTIFIER.findall(text)]
    text = IDENTIFIER.sub(" ", text)
    for short, full in SHORTHAND.items():
        text = re.sub(short, full, text, flags=re.IGNORECASE)
    rest = text = _in_the_usual_order(text)
    for cited in references_in(text):
        path = str(cited.path)
        node = node_of(canonical(path), cited.detail)
        found.append(Case(path) if cited.kind == "case" else Provision((node,)))
        rest = rest[: cited.start] + " " * (cited.end - cited.start) + rest[cited.end :]
    return list(dict.fromkeys(found)), rest


def one_provision(text: str, beside: str = "") -> str:
    """The tree node of the one provision typed. A bare "Article 5" is in the act of `beside`."""
    if len(text) > LONGEST:
        raise MostaError(f"Type one provision, in at most {LONGEST} characters.")
    found, rest = references(text)
    if not found and beside:
        act = act_of(beside)
        found, rest = references(f"{text} of {path_name(act)}")
        found = [each for each in found if each != Provision((act,))]
    # A number that is left over was meant to narrow the provision, and was not understood.
    if len(found) != 1 or isinstance(found[0], Case) or re.search(r"\d", rest):
        raise MostaError(
            f"“{text}” does not name one provision. Try “Article 82 GDPR”, “Directive 93/13” or"
            " “Article 101(3) TFEU”."
        )
    return found[0].nodes[0]
