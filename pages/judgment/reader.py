"""A judgment's text by paragraph, with its citations as links and a margin."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_link, path_name
from mosta_core.corpus.blocks import Span
from mosta_core.discourse.passages import Passage
from mosta_core.discourse.speakers import Speaker
from mosta_core.errors import MostaError
from mosta_core.explore.cases import case_citations
from mosta_core.explore.reading import Piece, citations_in, pieces
from mosta_core.explore.register import Decision, decisions
from mosta_core.explore.trees import node_of
from pages.widgets import linked, lists, searching

ROW = Markup(
    '<div class="m-para"{focus}><div>{number}</div>'
    '<div class="m-text m-{kind} m-{speaker}">{text}</div>'
    '<div class="m-margin">{margin}</div></div>'
)


def _hits(analysis: Analysis, row: int) -> list[Span]:
    with suppress(MostaError):
        return [span for term in searching.terms(analysis) for span in term.spans(analysis, row)]
    return []


def _link(analysis: Analysis, words: Any, citation: Any, cited: Mapping[int, Decision]) -> Markup:
    """To the provision's page, to the cited paragraph, or else to the case on EUR-Lex."""
    if citation.kind == "provision":
        return lists.provision_link(node_of(citation.canonical, citation.detail), words)
    if citation.start not in cited:
        return linked.external(words, path_link(citation.path) or "")
    if not (decision := cited[citation.start]).held:
        return linked.external(words, decision.link)
    paragraph = str(citation.paragraphs[0]) if len(citation.paragraphs) else None
    return lists.judgment_link(analysis, decision.index, paragraph, words)


def _piece(analysis: Analysis, piece: Piece, cited: Mapping[int, Decision]) -> Markup | str:
    # A source's own line breaks are indented; those between subparagraphs are not.
    plain = piece.text.replace("\n ", " ")
    words = Markup("<mark>{}</mark>").format(plain) if piece.hit else plain
    if not piece.citations:
        return words
    meant = "; ".join(path_name(each.path) for each in piece.citations)
    link = _link(analysis, words, piece.citations[0], cited)
    return Markup('<span title="{}">{}</span>').format(meant, link)


def select_link(passage: Passage, label: str, panel: str = "Paragraph") -> Markup:
    return linked.link(label, paragraph=passage.anchor, panel=panel)


def show(
    analysis: Analysis,
    row: int,
    among: Sequence[Passage],
    selected: Passage | None,
    margin: Mapping[Passage, list[Markup]],
) -> None:
    """A link can lead to any paragraph, so each names its speaker. `margin` has other notes."""
    judgment, cases = analysis.corpus.judgments[row], case_citations(analysis)
    cases = cases[cases["row"] == row]
    meant = decisions(analysis, cases["decision"].to_numpy())
    cited = dict(zip(cases["start"].tolist(), meant, strict=True))
    cut = pieces(judgment.text, among, citations_in(analysis, row), _hits(analysis, row))
    rows, last = [], Speaker.UNKNOWN
    for passage, parts in zip(among, cut, strict=True):
        block, speaker = passage
        spoken = speaker != Speaker.UNKNOWN
        tag = lists.speaker_tag(passage) if spoken else Markup()
        if spoken and speaker == last and passage != selected:
            tag = Markup('<div class="m-again">{}</div>').format(tag)
        last = speaker
        rows.append(
            ROW.format(
                focus=Markup(" data-focus") if passage == selected else "",
                number=select_link(passage, block.number or "¶") if block.number or spoken else "",
                kind=block.kind,
                speaker=speaker.value,
                text=Markup().join(_piece(analysis, part, cited) for part in parts),
                margin=Markup().join([tag, *margin.get(passage, [])]),
            )
        )
    box = Markup('<div class="m-reader" data-scroll="{}" tabindex="0">{}</div>')
    linked.show(box.format(judgment.id, Markup().join(rows)), "reader")
