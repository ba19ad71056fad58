"""The topic model in the analyst's view. The map can take its colours."""

from mosta_core.analysis.model import Analysis
from mosta_core.figures.map import Colouring
from mosta_core.figures.topics import topic_colouring
from mosta_core.topics import choices
from mosta_core.topics.lens import Lens
from mosta_core.topics.topics import Topics
from pages.session import state
from pages.widgets import working


def lens(analysis: Analysis) -> Lens:
    view = state.view()
    return choices.lens(analysis, state.clusters().get(view.scope), view.address())


def fitted(analysis: Analysis, view: Lens) -> Topics:
    return working.wait(("topics", analysis.generation, view), lambda: view.topics(analysis))


def chosen(topics: Topics) -> int:
    """The index of the chosen topic. The view holds its number, which starts at 1."""
    return choices.among(state.view().topic, range(1, len(topics) + 1), 1) - 1


def colouring(analysis: Analysis) -> Colouring | None:
    if not state.view().topic:
        return None
    topics = fitted(analysis, view := lens(analysis))
    return topic_colouring(topics, chosen(topics), view.rows(analysis), len(analysis.corpus))


def caption(analysis: Analysis) -> str:
    topics = fitted(analysis, lens(analysis))
    return f"Coloured by topic {topics.names[chosen(topics)]}"
