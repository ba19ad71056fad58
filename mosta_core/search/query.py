"""Read what the analyst typed."""

import re

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.explore.lineage import family
from mosta_core.explore.trees import split_node
from mosta_core.search.references import references
from mosta_core.search.terms import Case, Phrase, Provision, Term, Word
from mosta_core.text.tokens import lemmas, spellings, tokens

LONGEST = 500
QUOTED = re.compile(r'["“„«]([^"“”«»]*)(?:["“”»]|$)')
NUMBERED = re.compile(r"(?:\barticle\s+)?(?<!\S)\S*\d\S*", re.IGNORECASE)


def _phrases(texts: list[str]) -> list[Term]:
    return [Phrase(f"“{text.strip()}”", tuple(tokens(text))) for text in texts if tokens(text)]


def parse(analysis: Analysis, query: str) -> list[Term]:
    """Numbers, and a query of nothing but small words, are looked for as phrases."""
    if len(query) > LONGEST:
        raise MostaError(
            f"A search can have {LONGEST} characters, and this has {len(query):,}. To find"
            " judgments like a longer text, use it as a draft."
        )
    if analysis.corpus.row(query.strip()) is not None and not query.strip().isalpha():
        return [Case(query.strip())]
    cited, rest = references(QUOTED.sub(" ", query))
    words = {
        lemma: Word(word, lemma)
        for word in spellings(NUMBERED.sub(" ", rest))
        for lemma in lemmas(word, analysis.features.language)
    }
    terms = [*cited, *_phrases(QUOTED.findall(query) + NUMBERED.findall(rest)), *words.values()]
    if not (terms := terms or _phrases([rest])):
        raise MostaError("There is no word or number in the search.")
    return list(dict.fromkeys(terms))


def with_counterparts(analysis: Analysis, terms: list[Term]) -> list[Term]:
    """Let each provision also find its predecessors and successors."""

    def widen(term: Term) -> Term:
        # A recital or annex of one act is not that of its successor.
        if not isinstance(term, Provision) or split_node(term.nodes[0])[1]:
            return term
        return Provision(tuple(dict.fromkeys([*term.nodes, *family(analysis, term.nodes[0])])))

    return list(map(widen, terms))
