"""Who cites each paragraph, and in which words. It never says that a case is good law."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from mosta_core.analysis.model import Analysis
from mosta_core.citations.table import counted, under
from mosta_core.corpus.blocks import positions
from mosta_core.discourse.passages import anchored, passages
from mosta_core.discourse.speakers import Speaker, speakers
from mosta_core.discourse.wording import block_at, sentence_around, tidy
from mosta_core.explore.cases import case_citations
from mosta_core.explore.register import decisions
from mosta_core.runtime.cache import cached

# A case is cited *on* a provision if the two stand within about a paragraph of each other.
NEAR = 1000
WITNESSES = 3
QUALIFIER = r"to (?:that|this|the same) effect|by analogy|a contrario|mutatis mutandis"
SIGNAL = re.compile(
    rf"\b(?:(?:see|cf\.?)(?!\w)|{QUALIFIER})"
    rf"(?:,? (?:and )?(?:{QUALIFIER}|also|inter alia|in particular|for example|however))*",
    re.IGNORECASE,
)


class CitingSentence(NamedTuple):
    """One judgment's citation of another. `number` is that of the citing paragraph."""

    row: int
    number: str
    sentence: str
    signal: str
    speaker: Speaker


def signal(before: str) -> str:
    """The Court's own signal ("see, by analogy") in a sentence's words before a citation."""
    for found in reversed(list(SIGNAL.finditer(before))):
        depths = np.cumsum(
            [1 if each == "(" else -1 for each in re.findall("[()]", before[found.end() :])]
        )
        if not (depths < 0).any():
            return found[0].lower()
    return ""


def citing_sentence(analysis: Analysis, row: int, start: int, end: int) -> CitingSentence:
    """Read one line of `case_citations` in its judgment."""
    judgment = analysis.corpus.judgments[row]
    sentence, index = sentence_around(judgment, start, end), block_at(judgment, start)
    return CitingSentence(
        row,
        sentence.number if sentence.kind == "paragraph" else "",
        tidy(judgment.quote(sentence)),
        signal(tidy(judgment.text[sentence.start : start])),
        Speaker.UNKNOWN if index is None else speakers(judgment)[index],
    )


def _by_paragraph(cases: pd.DataFrame) -> pd.DataFrame:
    lines = cases.explode("paragraphs").dropna(subset="paragraphs")
    return lines.assign(paragraph=lines["paragraphs"].astype(str))


def citations_to(analysis: Analysis, row: int, paragraph: str | None = None) -> pd.DataFrame:
    """The lines of `case_citations` that cite a judgment or its paragraph, the latest first."""
    cases = case_citations(analysis)
    found = cases[cases["cited"] == row]
    if paragraph is not None:
        found = _by_paragraph(found).query("paragraph == @paragraph")
    dates = analysis.corpus.table["date"].to_numpy()[found["row"]]
    return found.assign(date=dates).sort_values("date", ascending=False, kind="stable")


def citing_sentences(analysis: Analysis, lines: pd.DataFrame) -> pd.DataFrame:
    """Lines of `citations_to` as a table: id, paragraph, speaker, signal and sentence."""
    found = (citing_sentence(analysis, *line) for line in lines[["row", "start", "end"]].to_numpy())
    return pd.DataFrame(
        [
            (analysis.corpus.ids[row], number, speaker.label, signal, sentence)
            for row, number, sentence, signal, speaker in found
        ],
        columns=["id", "paragraph", "speaker", "signal", "sentence"],
    )


def paragraph_counts(analysis: Analysis, row: int) -> dict[str, int]:
    """How many judgments cite each paragraph of a judgment, by its number."""
    counts = _by_paragraph(citations_to(analysis, row)).groupby("paragraph")["row"].nunique()
    return dict(zip(counts.index.tolist(), counts.tolist(), strict=True))


@cached
def _provision_citations(analysis: Analysis) -> pd.DataFrame:
    return counted(analysis.citations, "provision")[["row", "start", "canonical"]]


def citations_from(
    analysis: Analysis, rows: np.ndarray | None = None, provisions: Sequence[str] = ()
) -> pd.DataFrame:
    """The lines of `case_citations` in some judgments; with `provisions`, only those near one."""
    cases = case_citations(analysis)
    cases = cases if rows is None else cases[cases["row"].isin(rows)]
    if not provisions:
        return cases
    cited = _provision_citations(analysis)
    anchors = cited[under(cited["canonical"], provisions)]
    at = np.sort(positions(anchors["row"], anchors["start"]))
    places = positions(cases["row"], cases["start"])
    return cases[np.searchsorted(at, places + NEAR) > np.searchsorted(at, places - NEAR)]


def rank(cases: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """One of the citations of each group, with the `count` of the judgments that make them."""
    citing = cases.groupby(by)["row"]
    ranked = cases.assign(
        count=citing.transform("nunique").to_numpy(), times=citing.transform("size").to_numpy()
    )
    order = ranked.sort_values(["count", "times"], ascending=False, kind="stable")
    return order.drop_duplicates(by).reset_index(drop=True)


def with_names(analysis: Analysis, ranked: pd.DataFrame) -> pd.DataFrame:
    """Add each decision's name, date, celex, link and citation. `case` becomes as it is written."""
    found = decisions(analysis, ranked["decision"].to_numpy())
    return ranked.assign(
        case=[each.number.partition(" ")[0] for each in found],
        name=[each.label for each in found],
        date=[each.date for each in found],
        celex=[each.celex for each in found],
        link=[each.link for each in found],
        citation=[each.citation() for each in found],
    )


def most_cited_paragraphs(
    analysis: Analysis,
    rows: np.ndarray | None = None,
    provisions: Sequence[str] = (),
    size: int = 10,
) -> pd.DataFrame:
    """The paragraphs that most of these judgments cite, in the collection or not.

    Columns: name, case, document, ecli, paragraph, count, cited (its row, or -1), decision (its
    index in the register), link and, if the collection holds it, its text and speaker.
    """
    cases = citations_from(analysis, rows, provisions).query("document != 'opinion'")
    ranked = rank(_by_paragraph(cases), ["decision", "paragraph"])
    top = with_names(analysis, ranked.head(size))

    def quoted(cited: int, number: str) -> tuple[str, Speaker]:
        judgment = analysis.corpus.judgments[cited] if cited >= 0 else None
        if judgment and (passage := anchored(passages(judgment), number)):
            return tidy(judgment.quote(passage.block)), passage.speaker
        return "", Speaker.UNKNOWN

    found = list(map(quoted, top["cited"], top["paragraph"]))
    texts = pd.DataFrame(found, columns=["text", "speaker"], dtype=object)
    columns = ["name", "case", "document", "ecli", "paragraph", "count", "cited", "decision"]
    return top[[*columns, "link"]].join(texts)
