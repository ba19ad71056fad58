"""Find and resolve the citations of a judgment."""

import re
from operator import itemgetter

from mosta_core.citations.acts import LAST_YEAR
from mosta_core.citations.citation import Citation
from mosta_core.citations.find.definitions import find_definitions
from mosta_core.citations.find.german_law import with_decisions
from mosta_core.citations.find.grammar import grammar
from mosta_core.citations.find.levels import detached_levels
from mosta_core.citations.find.lexicon import Lexicon
from mosta_core.citations.find.provisions import Finder
from mosta_core.citations.find.scanning import Words
from mosta_core.citations.resolve.cases import cite_cases
from mosta_core.citations.resolve.instruments import Resolver
from mosta_core.citations.resolve.notes import Notes
from mosta_core.citations.treaties import MAASTRICHT, renumbered
from mosta_core.corpus.judgment import Judgment

LODGED = re.compile(r"6((?:19|20)\d\d)[CTF][A-Z]\d{4}")
EEC = re.compile("EEC|CEE|EWG|Economic", re.IGNORECASE)
YEARS_TO_JUDGMENT = 2


def year_written(judgment: Judgment) -> int | None:
    """The judgment's year, or an estimate from its CELEX number."""
    if judgment.date:
        return judgment.date.year
    lodged = LODGED.match(judgment.id)
    return int(lodged[1]) + YEARS_TO_JUDGMENT if lodged else None


def canonical_path(citation: Citation, judgment: Judgment) -> str | None:
    """The citation's path in today's numbering of the treaties."""
    path = citation.path
    if not path or path[0] != "E":
        return path
    # Whoever names the EEC Treaty uses the numbers that it had before Maastricht.
    names_eec = EEC.search(judgment.text, citation.start, citation.end)
    return renumbered(path, MAASTRICHT - 1 if names_eec else year_written(judgment))


def cite(judgment: Judgment) -> list[Citation]:
    """The judgment's citations, in order of the text. For any other text, wrap it in a Judgment."""
    words, rules = Words(judgment.text), grammar(judgment.language)
    text = words.text
    notes = Notes(text, judgment, rules)
    year = year_written(judgment) or LAST_YEAR
    definitions = find_definitions(text, rules)
    names = rules.names
    if defined := {each.key: "" for each in definitions if each.key not in names.roots}:
        names = Lexicon(defined) | names
    resolver = Resolver(text, rules, Finder(words, rules, names, year).find(), year, notes)
    resolver.define(definitions)
    provisions = resolver.citations()
    cases = cite_cases(judgment, words, notes, provisions)
    provisions += detached_levels(text, rules, provisions)
    if judgment.language == "de":
        provisions, cases = with_decisions(text, provisions, cases)
    return sorted([*provisions, *cases], key=itemgetter(0))
