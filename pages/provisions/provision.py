"""The parts of the Provisions page."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st
from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import path_link, path_name, short_name
from mosta_core.citations.paths import act_of, parent, prefixes
from mosta_core.discourse.passages import anchor_at
from mosta_core.errors import MostaError
from mosta_core.explore import lineage, provisions
from mosta_core.explore.quoting import place
from mosta_core.explore.rulings import treatment
from mosta_core.figures.timeline import timeline_figure
from mosta_core.search.terms import Provision
from pages.session import state
from pages.widgets import authorities, curating, download, linked, lists, text

LEVELS = {"Act": "", "Article": "The whole act", "Paragraph": "The whole article"}


def _look_up() -> None:
    words, st.session_state["typed"] = st.session_state["typed"], ""
    try:
        state.put(provision=provisions.typed(words, state.view().provision))
    except MostaError as error:
        st.session_state["not found"] = str(error)


def _option(path: str, titles: dict[str, str], count: int) -> str:
    return f"{short_name(path)} {titles.get(path, '')}".strip() + f" · cited by {count:,}"


def picker(analysis: Analysis, path: str, titles: dict[str, str]) -> None:
    """Type a provision, or browse from act to article to paragraph."""
    box, *columns = st.columns([2.4, 4, 2.8, 3])
    box.text_input(
        "Go to a provision", key="typed", on_change=_look_up, placeholder="Article 82 GDPR"
    )
    line = prefixes(path)
    line = [*line[:2], path] if len(line) > 2 else line
    for depth, (column, (label, whole)) in enumerate(zip(columns, LEVELS.items(), strict=True)):
        above = line[depth - 1] if 0 < depth <= len(line) else ""
        counts = provisions.branches(analysis, above) if above or not depth else {}
        chosen = line[min(depth, len(line) - 1)]
        names = {above or chosen: whole} if depth else {}
        names |= {each: _option(each, titles, count) for each, count in counts.items()}
        # A new box for each provision: an old one may send back a label that is no option now.
        key = f"level-{depth}-{path}"
        names.setdefault(chosen, short_name(chosen))
        column.selectbox(
            label,
            names,
            index=list(names).index(chosen),
            format_func=names.__getitem__,
            key=key,
            on_change=lambda key=key: state.put(provision=st.session_state[key]),
            disabled=len(names) == 1,
        )
    if problem := st.session_state.pop("not found", None):
        st.warning(text.md(problem))


def facts(analysis: Analysis, path: str, title: str, paths: Sequence[str]) -> None:
    found = treatment(analysis, paths)
    line = [
        f"Cited by {text.count(len(found), 'judgment')} here",
        f"ruled on by {found['ruled'].sum():,}",
    ]
    if url := path_link(path):
        line.append(linked.external("Open on EUR-Lex ↗", url))
    others = [lists.provision_link(each, path_name(each)) for each in paths if each != path]
    notes = [title and f"{path_name(act_of(path))} {title}", Markup(" · ").join(line)]
    notes += [Markup("With ") + Markup("; ").join(others)] * bool(others)
    linked.show(Markup("<br>").join(map(linked.aside, filter(None, notes))), "provision-facts")


def cited_by(analysis: Analysis, paths: Sequence[str]) -> None:
    found = treatment(analysis, paths)
    relations = dict(zip(found["row"], found["relation"], strict=True))

    def entry(row: int) -> Markup:
        spans = Provision(tuple(paths)).spans(analysis, row)
        link = lists.judgment_link(analysis, row, anchor_at(spans[0][0]))
        return link + linked.aside(f"· {relations[row]} · cited {text.count(len(spans), 'time')}")

    rows = found["row"].to_numpy()
    with st.container(horizontal=True, vertical_alignment="center"):
        text.note("Those that rule on it come first, and then those that cite it most often.")
        curating.judgments(analysis, rows, "citing")
        download.judgments(rows, path_name(paths[0]), "citing")
    lists.paged(rows.tolist(), entry, "citing")
    if st.toggle("Show the points of operative parts that only mention it"):
        authorities.rulings(analysis, "mentions", provisions=paths, mentioned=True)


def timeline(analysis: Analysis, paths: Sequence[str]) -> None:
    """A lane for each provision. A click on a judgment opens it."""
    lanes = {path_name(each): treatment(analysis, [each]) for each in paths}
    dates = analysis.corpus.table["date"]
    rows = np.unique(np.concatenate([lane["row"] for lane in lanes.values()]))
    undated = int(dates.iloc[rows].isna().sum())
    if undated < len(rows):
        chosen = st.plotly_chart(
            timeline_figure(lanes, dates, analysis.names),
            key="timeline",
            on_select="rerun",
            selection_mode="points",
            theme=None,
            config={"displayModeBar": False},
        )
        for point in chosen.selection.points:
            state.go("judgment", judgment=analysis.corpus.ids[point["customdata"]])
    if undated:
        text.note(f"Not drawn, as no date is known: {text.count(undated, 'judgment')}.")


def _source(analysis: Analysis, link: lineage.Link) -> Markup:
    ends = Markup(" → ").join(lists.provision_link(each, path_name(each)) for each in link[:2])
    if link.row is None:
        return ends + linked.aside("· added by you")
    label = ", ".join(filter(None, [analysis.names[link.row], place("paragraph", link.number)]))
    source = lists.judgment_link(analysis, link.row, anchor_at(link.start), label)
    return Markup('{}<div class="m-snippet">“{}”{}</div>').format(
        ends, link.sentence, linked.aside(source)
    )


def _add_link(analysis: Analysis, path: str, words: str, later: bool) -> None:
    other = provisions.typed(words)
    lineage.add_link(analysis, *((path, other) if later else (other, path)))


def successors(analysis: Analysis, path: str) -> None:
    """Each link with the sentence that states it, and controls to correct them."""
    st.subheader("Predecessors and successors", anchor=False)
    links = lineage.lineage(analysis, path)
    if not links:
        text.note("No judgment here names a predecessor or successor of this provision.")
    if not links and parent(path) and (links := lineage.lineage(analysis, act_of(path))):
        text.note("Its act has these. If you know the corresponding article, add it below.")
    for at, link in enumerate(links):
        source, button = st.columns([7, 1], vertical_alignment="center")
        with source:
            linked.show(_source(analysis, link), f"link-{at}")
        with button:
            remove = partial(lineage.remove_link, analysis, link.old, link.new)
            curating.button("Remove", remove, f"remove-{link.old}-{link.new}", type="tertiary")

    def add(later: bool) -> None:
        _add_link(analysis, path, st.session_state["link-words"], later)
        st.session_state["link-words"] = ""

    st.text_input(
        "Add a link",
        placeholder="Article 7(2) of Regulation 1215/2012",
        help="Your links are saved with the analysis, and are kept when it is fitted again.",
        key="link-words",
    )
    with st.container(horizontal=True):
        curating.button("Add as predecessor", partial(add, later=False), "add-predecessor")
        curating.button("Add as successor", partial(add, later=True), "add-successor")
