"""Beside a judgment's text: why it is where it is, what it cites, and what is like it."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_name, short_name
from mosta_core.citations.paths import prefixes
from mosta_core.clustering.clusters import Cluster
from mosta_core.discourse.passages import Passage, anchor_at
from mosta_core.explore import reading, register
from mosta_core.explore.quoting import place
from mosta_core.explore.trees import citing
from mosta_core.export.results import authorities_table
from mosta_core.profiles.reasons import reasons
from mosta_core.profiles.similar import like_judgment, matches_table
from mosta_core.search.snippets import excerpt
from pages.judgment import reader
from pages.session import state
from pages.widgets import download, grounds, linked, lists, searching, text
from pages.widgets.similar import alike_note, shared_terms

SECTION = Markup("<h4>{}</h4>{}")
LINE = Markup("<div>{}</div>")
MOST_PLACES = 8


def _reasons(analysis: Analysis, row: int, cluster: Cluster) -> Markup:
    why = reasons(analysis, row, cluster.rows, state.lam())
    found, judgment = why.evidence, analysis.corpus.judgments[row]
    share, nodes = round(100 * why.text_share), analysis.features.nodes
    bar = Markup('<div class="m-share"><div style="width:{}%"></div></div>').format(share)
    provisions = [
        lists.provision_link(path, path_name(path))
        + linked.aside(f"cited by {text.count(len(citing(nodes, path, why.others)), 'other')}")
        for path in found.main_provisions
    ]
    paragraphs = [
        lists.quoted(
            excerpt(judgment.text, each),
            reader.select_link(each, place(each.block.kind, each.block.number) or "show", "Why"),
        )
        for each in why.passages[:3]
    ]
    sections = {
        "Provisions": [LINE.format(each) for each in provisions],
        "Phrases": [LINE.format(" · ".join(found.main_phrases))] * bool(found.main_phrases)
        + [linked.aside(", ".join(found.main_words))] * bool(found.main_words),
        "Paragraphs": paragraphs,
    }
    return Markup().join(
        [bar, linked.aside(f"{share}% from its wording, {100 - share}% from what it cites")]
        + [SECTION.format(name, Markup().join(lines)) for name, lines in sections.items() if lines]
    )


def why(analysis: Analysis, row: int) -> None:
    """Each of its clusters, its home and the narrowest first, with the reasons for one of them."""
    weights = dict(state.clusters().holding(row))
    holding = sorted(weights, key=lambda each: (weights[each] <= grounds.HOME, each.size))
    if not holding:
        text.note("Not classified: no area or line fits it well enough.")
    opened = next((each for each in holding if each.id == state.view().why), None)

    def entry(cluster: Cluster) -> Markup:
        head = Markup("<b>{}</b>").format(lists.cluster_link(cluster))
        head += linked.aside(text.count(cluster.size, "judgment"))
        ground = grounds.if_second(analysis, row, cluster)
        if cluster is (opened or holding[0]):
            return head + ground + _reasons(analysis, row, cluster)
        return head + " · " + linked.link("Why?", why=cluster.id) + ground

    linked.show_list(map(entry, holding), "holding")


def _places(places: Sequence[Passage], panel: str) -> Markup:
    def label(block_kind: str, number: str) -> str:
        return {"operative": "ruling", "keywords": "keywords"}.get(block_kind, f"¶{number}")

    links = [
        reader.select_link(each, label(each.block.kind, each.block.number), panel)
        for each in places[:MOST_PLACES]
    ]
    more = [f"+{len(places) - MOST_PLACES}"] * (len(places) > MOST_PLACES)
    return linked.aside(Markup(" ").join([*links, *more]))


def provisions(analysis: Analysis, row: int, among: Sequence[Passage]) -> None:
    """Its whole tree, the most cited act first."""
    places = reading.provisions_cited(reading.citations_in(analysis, row), among)
    text.note("What it cites, and in which paragraphs." if places else "It cites no provision.")
    line = Markup('<div class="m-branch m-depth-{}">{}{}</div>')
    lines = (
        line.format(
            len(prefixes(node)),
            lists.provision_link(node, short_name(node)),
            _places(cited, "Provisions"),
        )
        for node, cited in places.items()
    )
    linked.show(Markup().join(lines), "own-tree")


def cases(analysis: Analysis, row: int, among: Sequence[Passage]) -> None:
    def authority(cited: reading.Authority) -> Markup:
        if cited.row >= 0:
            link = lists.judgment_link(analysis, cited.row)
        else:
            link = linked.external(f"{cited.decision.label} ↗", cited.decision.link)
        return link + _places(cited.places, "Cases")

    later = reading.citing_judgments(analysis, row)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"Cited by {text.count(len(later), 'judgment') if later else 'none'} here")
        if later:
            name = f"Citing {register.names(analysis)[row]}"
            download.judgments(np.array([at for at, _ in later]), name, "cited-by")
    lists.paged(
        later, lambda at: lists.judgment_link(analysis, at[0], anchor_at(at[1])), "cited-by", 6
    )
    earlier = reading.cases_cited(analysis, row, among)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"Cites {text.count(len(earlier), 'decision')}")
        if earlier:
            download.table(partial(authorities_table, earlier), "Cases cited", "cites")
    if any(each.row < 0 for each in earlier):
        text.note("Those marked ↗ are not in this collection, and open on EUR-Lex.")
    lists.paged(earlier, authority, "cites")


def similar(analysis: Analysis, row: int) -> None:
    matches = like_judgment(analysis, row, searching.passing(analysis), state.lam())
    alike_note(matches)
    entries = (
        lists.judgment_link(analysis, match.row)
        + linked.aside(linked.link("Compare", beside=analysis.corpus.ids[match.row]))
        + shared_terms(match)
        for match in matches
    )
    download.table(lambda: matches_table(analysis, matches), "Similar judgments", "similar")
    linked.show_list(entries, "similar")
    st.text_input(
        "Compare with any other judgment",
        placeholder="Its case number, ECLI or a party",
        **state.bound("beside", state.view().beside),
    )
