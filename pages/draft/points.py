"""For each point of the draft: the nearest passages and issues, and what it does not cite."""

from collections.abc import Iterable
from textwrap import shorten

from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.checking.further import Further, Later, Leading, further_reading
from mosta_core.discourse.passages import anchor_at
from mosta_core.errors import MostaError
from mosta_core.issues import catalogue, clicks
from mosta_core.issues.index import feature_weights
from pages.draft.submitting import Draft
from pages.widgets import issues, linked, lists, text, working
from pages.widgets.flags import set_aside_flags

POINTS_A_PAGE, LONGEST_SHOWN = 4, 700


def _leading(analysis: Analysis, leading: Leading) -> Markup:
    cited, count, paragraph = leading
    label = f"{cited.label}, paragraph {paragraph}" if paragraph else cited.label
    note = f"cited by {count} of the nearest judgments"
    if cited.held:
        link = lists.judgment_link(analysis, cited.index, str(paragraph or "") or None, label)
    else:
        link, note = linked.external(f"{label} ↗", cited.link), f"{note} · not in this collection"
    return link + linked.aside(note) + set_aside_flags(analysis, cited.index)


def _later(analysis: Analysis, later: Later) -> Markup:
    pinpoint = f", paragraph {later.paragraphs[0]}" if later.paragraphs else ""
    link = lists.judgment_link(analysis, later.row, anchor_at(later.start))
    return link + linked.aside(f"· cites {later.cites.label}{pinpoint}")


def _group(title: str, items: Iterable[Markup]) -> Markup:
    lines = Markup().join(Markup("<div>{}</div>").format(each) for each in items)
    return Markup('<div class="m-group"><b>{}</b>{}</div>').format(title, lines) if lines else lines


def show(analysis: Analysis, draft: Draft) -> None:
    checks = draft.checks(analysis)
    working.derived(catalogue.catalogue_given, analysis, clicks.sessions(analysis))
    working.derived(feature_weights, analysis)
    try:
        found = draft.result(
            "points", analysis, lambda: further_reading(analysis, draft.judgment, checks)
        )
    except MostaError as error:
        text.note(str(error))
        return

    def entry(further: Further) -> Markup:
        point, leading, later = further
        passages = (issues.segment_entry(analysis, e.segment, e.reason) for e in point.segments)
        return Markup('<div class="m-draft"><div><p>{}</p>{}{}{}</div><div>{}</div></div>').format(
            shorten(draft.judgment.text[point.start : point.end], LONGEST_SHOWN, placeholder=" …"),
            _group("Issues", (issues.link(each.id, each.name) for each in point.issues)),
            _group(
                "Leading authorities that you do not cite", (_leading(analysis, e) for e in leading)
            ),
            _group("Later judgments that you do not cite", (_later(analysis, e) for e in later)),
            _group("Nearest passages", passages) or linked.aside("No passage here is like it."),
        )

    issues.style()
    text.note(f"{text.count(len(found), 'point')}, each with what is nearest in this collection.")
    lists.paged(found, entry, "draft-points", POINTS_A_PAGE)
