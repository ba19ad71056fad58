"""Read what the analyst typed.

As in legal databases, OR binds tighter than proximity, and proximity tighter than AND and NOT.
Words side by side belong together before all of these.
"""

import re
from collections.abc import Sequence

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.explore.lineage import family
from mosta_core.explore.trees import split_node
from mosta_core.search.logic import Group, Node, with_terms
from mosta_core.search.references import references
from mosta_core.search.terms import Case, Either, Near, Phrase, Provision, Term, Text, Word
from mosta_core.search.words import GAP, folded_words, lemma_of
from mosta_core.text.stop_words import stop_words
from mosta_core.text.tokens import normalised

LONGEST = 500
DEEPEST = 20
SHORTEST_STEM = 2
QUOTED = r'["“„«][^"“”«»]*(?:["“”»]|$)'
PROXIMITY = r"(?i:(?:w|near)?/(?:\d+|[ps])|near\d+)|NEAR"
OPERATOR = rf"(?<![^\s()\"”»])(?:AND|OR|NOT|{PROXIMITY})(?![^\s()\"“„«])"
# As in search engines, "damage -fear" means NOT.
MINUS = r"(?<=\S )-(?=[^\W\d]|[\"“])"
# The brackets of "7(1)" and "Regulation (EU) 2016/679" group nothing.
IN_A_CITATION = r"(?<=[\d)])\(\w{1,4}\)|\((?:[A-Z]{2,4}|Euratom)(?:, \w+)*\)(?= (?:No )?\d)"
SYMBOL = re.compile(rf"{IN_A_CITATION}|(?P<symbol>{QUOTED}|{OPERATOR}|{MINUS}|[()])")
NUMBERED = r"(?:\barticle\s+)?(?<!\S)\S*\d\S*"
LETTERS = r"(?:[^\W\d_]|\*)+"
PIECE = re.compile(rf"{NUMBERED}|{LETTERS}(?:[-‑]{LETTERS})*")
# The "v" between parties, a possessive and an elided article are no words of their own.
NO_WORD = re.compile(r"(?<=\s)vs?\.?(?=\s)|(?<=\w)['’]s\b|\b[ld]['’](?=\w)")
# Stands in for a * while a text is cut into words.
STAR = "0star0"
NEAR = 10


def _phrase(text: str, label: str) -> list[Term]:
    tokens = folded_words(re.sub(r"\*+", STAR, text))
    tokens = tuple(each.replace(STAR, "*") for each in tokens if each != STAR)
    if any("*" in each and len(each.replace("*", "")) < SHORTEST_STEM for each in tokens):
        raise MostaError(f"A * needs at least {SHORTEST_STEM} letters beside it, as in compensat*.")
    return [Phrase(label, tokens)] if tokens else []


def _terms(text: str, language: str, keep_compounds: bool) -> list[Term]:
    """Of a quotation, or of words without an operator. Numbers are looked for as phrases."""
    if re.fullmatch(QUOTED, text):
        quoted = text.strip('"“”„«» ')
        return _phrase(quoted, f"“{quoted}”")
    cited, rest = references(text)
    terms: list[Term] = [*cited]
    for piece in PIECE.findall(NO_WORD.sub(" ", normalised(rest))):
        words = re.split("[-‑‐]", piece)
        if "*" in piece:
            terms += _phrase(piece, piece)
        elif re.search(r"\d", piece) or (keep_compounds and len(words) > 1):
            terms += _phrase(piece, f"“{piece}”")
        else:
            terms += [Word(w, lemma_of(w, language), w in stop_words(language)) for w in words]
    return terms


def _symbols(query: str) -> list[str]:
    """Quotations, operators, brackets, and the words between them."""
    pieces, at = [], 0
    for found in SYMBOL.finditer(query):
        if found["symbol"]:
            pieces += [query[at : found.start()], "NOT" if found[0] == "-" else found[0]]
            at = found.end()
    return [piece.strip() for piece in [*pieces, query[at:]] if piece.strip()]


def _is_operator(symbol: str) -> bool:
    return bool(re.fullmatch(OPERATOR, symbol))


def uses_syntax(query: str) -> bool:
    """Whether it has an operator or a *, or is one quotation."""
    is_quotation = bool(re.fullmatch(QUOTED, query.strip()))
    return is_quotation or "*" in query or any(map(_is_operator, _symbols(query)))


def _all_of(parts: Sequence[Node]) -> Node:
    return parts[0] if len(parts) == 1 else Group("AND", tuple(parts))


def _as_text(node: Node) -> Text:
    if isinstance(node, Group) and node.operator == "OR":
        return Either(tuple(map(_as_text, node.parts)))
    if isinstance(node, Group | Provision | Case):
        raise MostaError(
            f"Words cannot be counted from “{node.label}”. Put a word or a phrase in quotation"
            " marks on each side of the distance, or use /p for the same paragraph."
        )
    return node


def _near(left: Node, right: Node, operator: str) -> Node:
    if operator[-1] in "pP":
        return Group("/p", (left, right))
    if operator[-1] in "sS":
        raise MostaError(
            "There is no /s. Use /p for the same paragraph, or a distance such as /15."
        )
    distance = int(re.sub(r"\D", "", operator) or NEAR)
    if not 1 <= distance <= GAP:
        raise MostaError(f"A distance is from /1 to /{GAP}. Use /p for the same paragraph.")
    # Of several words side by side, the one next to the operator is meant.
    (*before, last), (first, *after) = (
        side.parts if isinstance(side, Group) and side.operator == "AND" else (side,)
        for side in (left, right)
    )
    return _all_of([*before, Near(_as_text(last), _as_text(first), distance), *after])


class _Parser:
    """Recursive descent, with a method for each level of precedence."""

    def __init__(self, symbols: list[str], language: str) -> None:
        self.symbols, self.language, self.at = symbols, language, 0

    @property
    def next(self) -> str:
        return self.symbols[self.at] if self.at < len(self.symbols) else ""

    def take(self, pattern: str) -> str:
        """The next symbol, if it matches."""
        if not re.fullmatch(pattern, symbol := self.next, re.DOTALL):
            return ""
        self.at += 1
        return symbol

    def conjunction(self) -> Node:
        parts: list[Node] = []
        while not parts or self.take("AND") or self.next == "NOT":
            parts.append(
                Group("NOT", (self.proximity(),)) if self.take("NOT") else self.proximity()
            )
        if all(isinstance(each, Group) and each.operator == "NOT" for each in parts):
            raise MostaError("NOT only leaves out. Say what to find too, as in damage NOT fear.")
        return _all_of(parts)

    def proximity(self) -> Node:
        node = self.alternatives()
        while operator := self.take(PROXIMITY):
            node = _near(node, self.alternatives(), operator)
        return node

    def alternatives(self) -> Node:
        parts = [self.side_by_side()]
        while self.take("OR"):
            parts.append(self.side_by_side())
        return parts[0] if len(parts) == 1 else Group("OR", tuple(parts))

    def side_by_side(self) -> Node:
        parts: list[Node] = []
        where = f"after “{self.symbols[self.at - 1]}”" if self.at else f"before “{self.next}”"
        while self.next not in ("", ")") and not _is_operator(self.next):
            if self.take(r"\("):
                parts.append(self.conjunction())
                if not self.take(r"\)"):
                    raise MostaError("A bracket is opened and never closed.")
            else:
                parts += _terms(self.take(".+"), self.language, keep_compounds=True)
        if not parts:
            raise MostaError(f"A word is missing {where}.")
        return _all_of(parts)


def check_length(query: str) -> None:
    if len(query) > LONGEST:
        raise MostaError(
            f"A search can have {LONGEST} characters, and this has {len(query):,}. To find"
            " judgments like a longer text, use it as a draft."
        )


def parse(analysis: Analysis, query: str) -> list[Node]:
    """What a hit should hold. A query with operators is one node, which it must hold."""
    check_length(query)
    if analysis.corpus.row(query.strip()) is not None and not query.strip().isalpha():
        return [Case(query.strip())]
    symbols, language = _symbols(query), analysis.language
    if any(map(_is_operator, symbols)):
        if symbols.count("(") > DEEPEST:
            raise MostaError(f"A search can have {DEEPEST} pairs of brackets.")
        parser = _Parser(symbols, language)
        node = parser.conjunction()
        if parser.next:
            raise MostaError("A bracket is closed that was never opened.")
        return [node]
    # Without operators, brackets are mere punctuation.
    texts = [re.sub(QUOTED, " ", query), *re.findall(QUOTED, query)]
    terms = [term for text in texts for term in _terms(text, language, keep_compounds=False)]
    if not terms:
        raise MostaError("There is no word or number in the search.")
    return list({each.lemma if isinstance(each, Word) else each: each for each in terms}.values())


def with_counterparts(analysis: Analysis, nodes: Sequence[Node]) -> list[Node]:
    """Let each provision also find its predecessors and successors."""

    def widen(term: Term) -> Term:
        # A recital or annex of one act is not that of its successor.
        if not isinstance(term, Provision) or split_node(term.nodes[0])[1]:
            return term
        return Provision(tuple(dict.fromkeys([*term.nodes, *family(analysis, term.nodes[0])])))

    return [with_terms(node, widen) for node in nodes]
