"""Why judgments are alike."""

from itertools import pairwise

from markupsafe import Markup

from mosta_core.citations.names import path_name, short_name
from mosta_core.citations.paths import act_of
from mosta_core.explore.trees import legal_order
from mosta_core.profiles.similar import SimilarJudgment
from pages.widgets import lists, searching, text


def shared_terms(match: SimilarJudgment) -> Markup:
    """Why a judgment is similar."""
    shared, paths = match.shared, sorted(match.shared.main_provisions, key=legal_order)
    cited = [
        lists.provision_link(
            path, short_name(path) if act_of(path) == act_of(last) else path_name(path)
        )
        for last, path in pairwise(["", *paths])
    ]
    wording = " · ".join([*shared.main_phrases[:2], ", ".join(shared.main_words[:5])])
    lines = [Markup("Both cite ") + Markup("; ").join(cited) if cited else "", wording]
    return Markup('<div class="m-note">{}</div>').format(Markup("<br>").join(filter(None, lines)))


def alike_note(matches: list[SimilarJudgment]) -> None:
    text.note(
        f"{'The most alike first' if matches else 'None resembles it'}{searching.filtered()}."
    )
