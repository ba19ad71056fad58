"""The draft with its marks, and beside each paragraph what was found."""

from markupsafe import Markup

from mosta_core.analysis.model import Analysis
from mosta_core.checking.marking import Section, Stretch, sections
from mosta_core.checking.results import CONFIRMED, FAULT, KINDS, Check, Piece, Place
from mosta_core.checking.source import place_name
from mosta_core.discourse.wording import tidy
from mosta_core.explore import register
from pages.draft.submitting import Draft
from pages.widgets import linked, lists, text

PARAGRAPHS_A_PAGE, MOST_CITED_SHOWN = 25, 6
NONE = {
    FAULT: "No fault was found. Look at what is unchecked too.",
    "unchecked": "Every citation that was found could be compared.",
}


def _marked(stretches: list[Stretch]) -> Markup:
    form = Markup('<mark class="m-{}">{}</mark>')
    return Markup().join(form.format(mark, words) if mark else words for words, mark in stretches)


def _side_by_side(pieces: tuple[Piece, ...]) -> Markup:
    def side(tag: str, words: list[str]) -> Markup:
        changed = Markup(f"<{tag}>{{}}</{tag}>")
        return Markup(" ").join(
            changed.format(each) if piece.is_changed else each
            for each, piece in zip(words, pieces, strict=True)
            if each
        )

    return Markup(
        '<div class="m-sides"><div><span class="m-note">Your draft</span>{}</div>'
        '<div><span class="m-note">The source</span>{}</div></div>'
    ).format(side("del", [e.draft for e in pieces]), side("ins", [e.source for e in pieces]))


def _passage(analysis: Analysis, place: Place, is_other: bool = False) -> Markup:
    row, passage = place
    name = place_name([passage])
    label = f"{register.names(analysis)[row]}, {name}" if is_other else name
    return Markup('<div class="m-quote">{} {} {}</div>').format(
        lists.speaker_tag(passage),
        lists.judgment_link(analysis, row, passage.anchor, label),
        tidy(analysis.corpus.judgments[row].quote(passage.block)),
    )


def _sources(analysis: Analysis, check: Check) -> Markup:
    """The cited paragraphs, open where she must judge for herself, and those that findings name."""
    row = check.decision.index if check.decision else -1
    cited = [Place(row, each) for each in check.cited[:MOST_CITED_SHOWN]]
    named = dict.fromkeys(e.place for e in check.findings if e.place and e.place not in cited)
    is_unjudged = check.proposition or check.kind == "speaker"
    groups = [
        ("The cited text", cited, is_unjudged and len(cited) == 1),
        ("Where to look" if cited else "The passage", list(named), check.verdict != CONFIRMED),
    ]
    return Markup().join(
        Markup("<details{}><summary>{}</summary>{}</details>").format(
            Markup(" open" if is_open else ""),
            title,
            Markup().join(_passage(analysis, each, each.row != row) for each in places),
        )
        for title, places, is_open in groups
        if places
    )


def _card(analysis: Analysis, words: str, check: Check) -> Markup:
    cited, name = check.decision, tidy(words[check.start : check.end])
    title = Markup("{}").format(name)
    if cited and cited.held:
        anchor = check.cited[0].anchor if check.cited else None
        title = lists.judgment_link(analysis, cited.index, anchor, name)
    elif cited and cited.link:
        title = linked.external(f"{name} ↗", cited.link)
    about = [KINDS.get(check.kind), check.footnote and f"footnote {check.footnote}"]
    return Markup(
        '<div class="m-check m-{0}"><span class="m-tag">{1}</span>{2}<div>{3}</div>'
        "<div>{4}</div>{5}{6}</div>"
    ).format(
        check.verdict,
        check.verdict.title(),
        linked.aside(" · ".join(filter(None, about))),
        title,
        check.explanation,
        Markup().join(_side_by_side(each.pieces) for each in check.findings if each.pieces),
        _sources(analysis, check),
    )


def show(analysis: Analysis, draft: Draft, verdict: str) -> None:
    """With a `verdict`, only the paragraphs and the citations that have it."""
    checks = draft.checks(analysis)
    found = draft.result("sections", analysis, lambda: sections(draft.judgment, checks))

    def shown(section: Section) -> list[Check]:
        return [each for each in section.checks if verdict in ("", each.verdict)]

    def entry(section: Section) -> Markup:
        notes = (Markup('<p class="m-footnote">{}</p>').format(_marked(e)) for e in section.notes)
        return Markup('<div class="m-draft"><div><p>{}</p>{}</div><div>{}</div></div>').format(
            _marked(section.paragraph),
            Markup().join(notes),
            Markup().join(_card(analysis, draft.judgment.text, each) for each in shown(section)),
        )

    if chosen := [each for each in found if not verdict or shown(each)]:
        lists.paged(chosen, entry, f"draft-{verdict or 'whole'}", PARAGRAPHS_A_PAGE)
    else:
        text.note(NONE[verdict])
