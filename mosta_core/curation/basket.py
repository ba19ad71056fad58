"""Paragraphs that the analyst collects under her own headings, each with a note."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mosta_core.corpus.judgment import Judgment
from mosta_core.curation.editable import Editable, current_ids
from mosta_core.curation.editing import checked_name, checked_note, record
from mosta_core.curation.log import Edit, Log, change_log, read_log
from mosta_core.discourse.passages import Passage, anchored, passages
from mosta_core.discourse.wording import tidy
from mosta_core.errors import MostaError


def collect(
    analysis: Editable, heading: str, places: Sequence[tuple[str, str]], note: str = ""
) -> None:
    """Put paragraphs in the basket, each given by its judgment's id and its number or anchor.

    One that is under this heading already keeps its place, and its note unless there is a new one.
    """
    heading, note = checked_name(heading), checked_note(note)
    if not places:
        raise MostaError("Choose at least one paragraph.")
    edits = []
    for id_, anchor in places:
        if (row := analysis.corpus.row(id_)) is None:
            raise MostaError(f"There is no judgment {id_!r} in this analysis.")
        judgment, name = analysis.corpus.judgments[row], analysis.names[row]
        if (passage := anchored(passages(judgment), anchor)) is None:
            raise MostaError(f"No paragraph {anchor} was recognised in {name}.")
        numbered = passage.anchor == passage.block.number
        what = f"paragraph {passage.anchor}" if numbered else "a passage"
        edit = Edit("collect", f"Collected {what} of {name} under “{heading}”", judgments=[id_])
        words = tidy(judgment.quote(passage.block))
        edits.append(replace(edit, name=heading, text=note, passage=passage.anchor, words=words))
    if not note:
        ids = dict(zip(analysis.corpus.ids, current_ids(analysis), strict=True))
        held = {(e.judgments[0], e.words) for e in headings(analysis.folder).get(heading, ())}
        edits = [each for each in edits if (ids[each.judgments[0]], each.words) not in held]
    record(analysis, *edits)


def _follow_up(folder: Path | None, collected: Edit, new: Edit) -> None:
    """Record an edit of the same paragraph, whose judgment a refit may have given another id."""

    def change(log: Log) -> Log:
        ids = next((e.judgments for e in log.edits if e.id == collected.id), collected.judgments)
        same = replace(new, name=collected.name, passage=collected.passage, words=collected.words)
        return replace(log, edits=[*log.edits, replace(same, judgments=ids)])

    change_log(folder, change)


def write_note(analysis: Editable, collected: Edit, note: str) -> None:
    """Replace a collected paragraph's note. Undoing this brings the earlier one back."""
    done = f"Changed the note on a paragraph under “{collected.name}”"
    _follow_up(analysis.folder, collected, Edit("collect", done, text=checked_note(note)))


def take_out(analysis: Editable, collected: Edit) -> None:
    done = f"Took a paragraph out of “{collected.name}”"
    _follow_up(analysis.folder, collected, Edit("uncollect", done))


def locate(judgment: Judgment, collected: Edit) -> Passage | None:
    """The paragraph with the same words, or else the same number, if the text was revised since."""
    among = passages(judgment)
    same = [each for each in among if tidy(judgment.quote(each.block)) == collected.words]
    numbered = [each for each in same or among if each.anchor == collected.passage]
    if same:
        return (numbered or same)[0]
    return next((each for each in numbered if each.block.number == collected.passage), None)


def headings(folder: Path | None) -> dict[str, list[Edit]]:
    """The paragraphs under each heading, in the order collected."""
    found: dict[str, list[Edit]] = {}
    for edit in read_log(folder).collected:
        found.setdefault(edit.name, []).append(edit)
    return found
