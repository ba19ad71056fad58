"""Look a decision up by its case number, ECLI, CELEX number or name."""

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.resolve.cases import name_words
from mosta_core.corpus.identifiers import case_numbers, case_of, find_celex, find_ecli, stage_of
from mosta_core.explore.register import Decision, decisions, register
from mosta_core.explore.register.claims import paths_of
from mosta_core.runtime.cache import cached

MOST_NAMESAKES = 50


@cached
def _by_path(analysis: Analysis) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index, numbers in enumerate(register(analysis).decisions["numbers"]):
        for path in paths_of(tuple(numbers)):
            found.setdefault(path, []).append(index)
    return found


def _folded(name: str) -> str:
    return f" {' '.join(name_words(name))} "


@cached
def _folded_names(analysis: Analysis) -> pd.DataFrame:
    table = register(analysis).decisions
    titles = analysis.corpus.table["title"].reindex(table.index, fill_value="")
    columns = {"name": table["name"], "title": titles}
    return pd.DataFrame({key: list(map(_folded, column)) for key, column in columns.items()})


def _in_case(analysis: Analysis, number: str) -> list[Decision]:
    indices = [at for path in paths_of((number,)) for at in _by_path(analysis).get(path, ())]
    found = decisions(analysis, indices)
    if stage := stage_of(number):
        found = [each for each in found if stage_of(each.number) == stage]
    return sorted(found, key=lambda each: (bool(stage_of(each.number)), each.kind != "judgment"))


def _joined(analysis: Analysis, celex: str) -> list[Decision]:
    """A decision in joined cases has the CELEX number of the first, but is sought by any."""
    if "(" in celex:
        return []
    found = _in_case(analysis, case_of(celex))
    return [each for each in found if each.celex[5:7] == celex[5:7]]


def _named(analysis: Analysis, name: str) -> list[Decision]:
    words, known = _folded(name), _folded_names(analysis)
    if words.isspace():
        return []
    in_name, in_title = (known[key].str.contains(words, regex=False) for key in ("name", "title"))
    closeness = np.select([known["name"] == words, in_name, in_title], [3, 2, 1])
    cited = np.bincount(register(analysis).citations["decision"], minlength=len(known))
    order = np.lexsort((-cited, -closeness))[: min(np.count_nonzero(closeness), MOST_NAMESAKES)]
    return decisions(analysis, order)


def look_up(analysis: Analysis, wanted: str) -> list[Decision]:
    """The decisions, held or only cited, that some words may mean, the likeliest first.

    The most exact of these decides: an id, an ECLI, a CELEX number, a case number (which gives
    all the decisions in the case), and whole words of the usual name or of the parties.
    """
    table, wanted = register(analysis).decisions, wanted.strip()
    if (row := analysis.corpus.row(wanted)) is not None:
        return decisions(analysis, [row])
    if ecli := find_ecli(wanted):
        return decisions(analysis, np.flatnonzero(table["ecli"] == ecli))
    if celex := find_celex(wanted):
        return decisions(analysis, np.flatnonzero(table["celex"] == celex)) or _joined(
            analysis, celex
        )
    if numbers := case_numbers(wanted.upper()):
        return _in_case(analysis, numbers[0])
    return _named(analysis, wanted)
