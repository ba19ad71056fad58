"""Type a provision, or browse from act to article to paragraph."""

import streamlit as st

from mosta_core.analysis.model import Analysis
from mosta_core.citations.names import short_name
from mosta_core.citations.paths import prefixes
from mosta_core.errors import MostaError
from mosta_core.explore import provisions
from mosta_core.explore.titles import all_titles
from mosta_core.explore.trees import split_node
from mosta_core.search.references import one_provision
from pages.session import state
from pages.widgets import text, working

LEVELS = {"Act": "", "Article": "The whole act", "Paragraph": "The whole article"}


def _look_up(beside: str) -> None:
    words, st.session_state["typed"] = st.session_state["typed"], ""
    try:
        path, detail = split_node(one_provision(words, beside))
        state.put(provision=path, detail=detail)
    except MostaError as error:
        st.session_state["not found"] = str(error)


def _option(path: str, titles: dict[str, str], count: int) -> str:
    return f"{short_name(path)} {titles.get(path, '')}".strip() + f" · cited by {count:,}"


def provision(analysis: Analysis) -> str:
    """The path that is chosen or, before any is, the most cited article."""
    path = split_node(state.view().provision)[0] or provisions.most_cited(analysis)
    titles = working.derived(all_titles, analysis)
    box, *columns = st.columns([2.4, 4, 2.8, 3])
    box.text_input(
        "Go to a provision",
        key="typed",
        on_change=_look_up,
        args=(path,),
        placeholder="Article 82 GDPR",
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
    return path
