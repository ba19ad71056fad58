"""What was read and what was not, and the step from there to a map."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st
from markupsafe import Markup

from mosta_core.corpus.corpus import Corpus, Note
from mosta_core.corpus.judgment import FICTION_NOTICE
from mosta_core.export.writers import table_bytes
from mosta_core.runtime import optional
from mosta_core.runtime.resources import ASSETS
from mosta_core.settings import METHOD_NAMES
from mosta_core.storage.acts import write_acts
from mosta_core.workspace import downloading, library, loading
from mosta_core.workspace.loading import Load, summary
from pages.data import intake, outline, preview, saved, sources, updating
from pages.session import state
from pages.widgets import adding, lists, text

METHODS = {
    "guided": "Areas from an outline of EU law, and the lines inside them from your judgments.",
    "multiscale": "Broad and narrow clusters from the judgments alone.",
    "paper": "The method as published: Word2Vec, node2vec, an autoencoder and k-means.",
}


def _caption(method: str) -> str:
    missing = optional.why_missing("gensim") or optional.why_missing("torch")
    return text.md(missing) if missing and method == "paper" else METHODS[method]


def _notes(report: Sequence[Note], key: str) -> None:
    if not report:
        text.note("Everything was read, and nothing needs your attention.")
        return
    titles = {"warning": "Read, with a warning", "skipped": "Left out"}
    for kind, title in titles.items():
        # A note on the whole collection, such as mixed languages, is the last to be made.
        if notes := [note for note in reversed(report) if note.kind == kind]:
            st.subheader(f"{title} ({len(notes):,})")
            entry = Markup("<b>{0.source}</b>: {0.reason}").format
            lists.paged(notes if kind == "warning" else notes[::-1], entry, f"{key}-{kind}", 6)
    st.download_button(
        "This report as CSV",
        lambda: table_bytes(pd.DataFrame(report)),
        "reading report.csv",
        key=key,
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )


def _missing_texts(load: Load) -> None:
    if not (numbers := load.reading.without_text):
        return
    listed = text.count(len(numbers), "judgment")
    st.info(f"The list names {listed} without a text. MOSTA can download them from Cellar.")
    with st.container(horizontal=True, vertical_alignment="bottom", width=520):
        code = sources.language("missing")
        if st.button(f"Download {text.count(len(numbers), 'text')}", type="primary"):
            intake.start_download(partial(downloading.download_missing, load, code))


def _fit(load: Load, corpus: Corpus) -> None:
    name = st.text_input("Name of the analysis", load.name)
    method = st.radio("Method", METHOD_NAMES, captions=list(map(_caption, METHOD_NAMES)))
    own = outline.ask(corpus, "fit") if method == "guided" else ()
    with st.container(horizontal=True):
        if st.button("Make the map", type="primary"):
            intake.start(partial(loading.fit, corpus, name, method, own))
        analysis = intake.open_analysis()
        if analysis and analysis.corpus.fictional == corpus.fictional and adding.show(corpus):
            intake.discard()
            st.rerun()


def _acts_alone(load: Load) -> None:
    analysis = intake.open_analysis()
    if not load.acts or analysis is None or analysis.folder is None:
        return
    if st.button(text.md(f"Keep with “{state.view().analysis}”"), type="primary"):
        write_acts(analysis.folder, load.acts)
        st.success("Kept. The Provisions page now shows the words of each article.")


def loaded(load: Load) -> None:
    """The judgments in hand, before they are fitted."""
    st.html(ASSETS / "loaded.css")
    with st.container(horizontal=True, vertical_alignment="center"):
        acts = f" Found the text of {text.count(len(load.acts), 'act')}." if load.acts else ""
        if load.corpus is None:
            st.warning(f"No judgment with a text was read.{acts}")
        else:
            notice = f" {FICTION_NOTICE}" if load.corpus.fictional else ""
            st.success(text.md(f"Read {summary(load.corpus)}.{acts}{notice}"))
        st.button("Start again", on_click=intake.discard)
    _missing_texts(load)
    preview.show(load)
    if load.corpus is None:
        _acts_alone(load)
        _notes(load.reading.report, "loaded")
    else:
        left, right = st.columns(2, gap="large")
        with right:
            _notes(load.corpus.report, "loaded")
        with left:
            _fit(load, load.corpus)


def opened() -> None:
    """The open analysis: what it was made from, and how to fit it again."""
    analysis = state.analysis()
    now, added = analysis.settings.method, len(analysis.corpus) - analysis.fitted
    st.markdown(text.md(f"“{state.view().analysis}” holds {summary(analysis.corpus)}."))
    text.note(
        f"It was fitted with the {now} method. A refit replaces its map and clusters; your names,"
        " notes and reading lists are kept."
    )
    folder = library.known()[state.view().analysis]
    with st.container(horizontal=True):
        saved.share(analysis, folder)
        saved.remove(analysis, folder)
        for method in METHOD_NAMES:
            label = f"Refit with the {method} method"
            if method == now:
                label = f"Refit, taking in {text.count(added, 'added judgment')}"
            if (method != now or added) and st.button(label, help=_caption(method)):
                intake.start(partial(loading.refit, folder, method))
    with st.expander("Use your own outline"), intake.explaining():
        if (own := outline.ask(analysis.corpus, "refit")) and st.button("Refit with this outline"):
            intake.start(partial(loading.refit, folder, "guided", own))
    updating.show(analysis, folder)
    _notes(analysis.corpus.report, "opened")
