"""The file of edits, which lies beside the results and outlives them."""

import json
import uuid
from collections.abc import Callable, Container, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from filelock import FileLock, Timeout

from mosta_core.errors import MostaError
from mosta_core.storage.files import replace_file
from mosta_core.storage.history import Renaming, renamed
from mosta_core.storage.manifest import EDITS, EDITS_LOCK, read_manifest, refuse_links

FORMAT = 2
PATIENCE = 20

Kind = Literal[
    "name",
    "merge",
    "in",
    "out",
    "note",
    "list",
    "unlist",
    "succession",
    "no succession",
    "collect",
    "uncollect",
]
CLUSTER_KINDS = ("name", "merge", "in", "out")
# Every other kind is private, and leaves the computer only if the analyst says so.
SHARED_KINDS = (*CLUSTER_KINDS, "succession", "no succession")
BASKET_KINDS = ("collect", "uncollect")


def new_id() -> str:
    return uuid.uuid4().hex[:8]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class Anchor:
    """A cluster as the method had it when it was first edited: its id, name and judgments.

    The analysis then held none but the first `among` of the log's judgments. Another cluster
    counts as this one if it is at least `least` alike.
    """

    cluster: str
    name: str
    members: list[str]
    among: int
    least: float


@dataclass(frozen=True)
class Edit:
    """`anchors` are keys in the log, and `judgments` ids. `summary` says what was done.

    An edit holds only what it changed, so that undoing another one leaves no trace in it: a
    cluster's `name` may be empty, and `text` is its description only if the edit `describes`.
    `undone` is the time at which it was undone, or empty. In the basket, `name` is the heading and
    `text` the note, and the paragraph is known by its `passage` (an anchor) and its `words`.
    """

    kind: Kind
    summary: str
    anchors: list[str] = field(default_factory=list)
    judgments: list[str] = field(default_factory=list)
    name: str = ""
    text: str = ""
    id: str = field(default_factory=new_id)
    time: str = field(default_factory=now)
    describes: bool = False
    undone: str = ""
    passage: str = ""
    words: str = ""


@dataclass(frozen=True, eq=False)
class Log:
    """`judgments` lists every id that the analysis has held, in the order first seen.

    The ids are those after the first `renamings` of the manifest's.
    """

    edits: list[Edit] = field(default_factory=list)
    anchors: dict[str, Anchor] = field(default_factory=dict)
    judgments: list[str] = field(default_factory=list)
    renamings: int = 0

    def of(self, edits: list[Edit]) -> "Log":
        """Only these edits, and their anchors."""
        used = {key for edit in edits for key in edit.anchors}
        anchors = {key: anchor for key, anchor in self.anchors.items() if key in used}
        return replace(self, edits=edits, anchors=anchors)

    @cached_property
    def in_force(self) -> "Log":
        return self.of([edit for edit in self.edits if not edit.undone])

    @cached_property
    def collected(self) -> list[Edit]:
        """The latest edit of each paragraph in the basket, in the order first collected."""
        found: dict[tuple[str, ...], Edit] = {}
        for edit in self.in_force.edits:
            key = (edit.name, edit.passage, edit.words, *edit.judgments)
            if edit.kind == "collect":
                found[key] = edit
            elif edit.kind == "uncollect":
                found.pop(key, None)
        return list(found.values())


def _texts(*values: Any) -> bool:
    return all(isinstance(value, str) for value in values)


def _is_sound(log: Log) -> bool:
    sound_anchors = (
        _texts(each.name, *each.members) and isinstance(each.among, int) and 0 < each.least <= 1
        for each in log.anchors.values()
    )
    sound_edits = (
        each.kind in get_args(Kind)
        and _texts(each.summary, each.name, each.text, each.id, each.time, *each.judgments)
        and _texts(each.undone, each.passage, each.words)
        and (each.kind not in BASKET_KINDS or len(each.judgments) == 1)
        and bool(each.anchors) == (each.kind in CLUSTER_KINDS)
        and set(each.anchors) <= log.anchors.keys()
        for each in log.edits
    )
    return _texts(*log.judgments) and all(sound_anchors) and all(sound_edits)


def _from_format_1(log: Log) -> Log:
    """There each edit of a cluster repeated the name and the description that it left alone."""
    names = {key: anchor.name for key, anchor in log.anchors.items()}
    descriptions = dict.fromkeys(log.anchors, "")
    edits = []
    for edit in log.edits:
        if edit.kind == "name":
            key, name, text = edit.anchors[0], edit.name, edit.text
            describes = text != descriptions[key]
            edit = replace(edit, name="" if name == names[key] else name, describes=describes)
            edit = edit if describes else replace(edit, text="")
            names[key], descriptions[key] = name, text
        elif edit.kind == "merge":
            keys, name = edit.anchors, edit.name
            if name == " + ".join(names[key] for key in keys):
                edit = replace(edit, name="")
            names[keys[0]] = name
            descriptions[keys[0]] = "\n\n".join(filter(None, (descriptions[key] for key in keys)))
        edits.append(edit)
    return replace(log, edits=edits)


def _with_ids(log: Log, renamings: Sequence[Renaming]) -> Log:
    later = renamings[log.renamings :]
    return Log(
        [replace(edit, judgments=renamed(edit.judgments, later)) for edit in log.edits],
        {key: replace(a, members=renamed(a.members, later)) for key, a in log.anchors.items()},
        renamed(log.judgments, later),
        len(renamings),
    )


@lru_cache(maxsize=8)
def _parse(content: bytes, renamings: str) -> Log:
    """The same bytes give the same object, by which results are cached."""
    stored = json.loads(content)
    if stored["format"] > FORMAT:
        raise MostaError("These edits were saved by a newer MOSTA. Upgrade MOSTA to open them.")
    anchors = {key: Anchor(**anchor) for key, anchor in dict(stored["anchors"]).items()}
    edits = [Edit(**edit) for edit in stored["edits"]]
    log = Log(edits, anchors, stored["judgments"], stored.get("renamings", 0))
    if not _is_sound(log):
        raise ValueError("an entry is not as MOSTA wrote it")
    return _with_ids(_from_format_1(log) if stored["format"] == 1 else log, json.loads(renamings))


def log_bytes(log: Log) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(log)}).encode()


def read_log(folder: Path | None) -> Log:
    """With the ids that the judgments have in the analysis that is saved there now."""
    if folder is None:
        return Log()
    renamings = read_manifest(folder).history.renamings
    if not (folder / EDITS).exists():
        return Log(renamings=len(renamings))
    try:
        return _parse((folder / EDITS).read_bytes(), json.dumps(renamings))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise MostaError(
            f"Your names and notes in {folder / EDITS} cannot be read ({error}). Restore that"
            " file, or move it away to open the analysis without them."
        ) from error


def change_log(folder: Path | None, change: Callable[[Log], Log]) -> None:
    """Apply `change` to the log as it is now, so that no other tab's edit is lost."""
    if folder is None:
        raise MostaError("Save the analysis first: edits are kept in its folder.")
    read_manifest(folder)
    refuse_links(folder)
    try:
        with FileLock(folder / EDITS_LOCK, timeout=PATIENCE):
            replace_file(folder / EDITS, log_bytes(change(read_log(folder))))
    except (Timeout, OSError) as error:
        raise MostaError(f"The edit cannot be saved in {folder}: {error}") from error


def for_colleague(log: Log, held: Container[str], notes: bool) -> Log:
    """The edits in force, for an analysis that starts its history afresh."""
    # Of the basket only what it holds now, since a note that was replaced counts as deleted.
    edits = [*(e for e in log.in_force.edits if e.kind not in BASKET_KINDS), *log.collected]
    if not notes:
        # A summary may quote a name that was replaced since.
        edits = [
            replace(edit, summary="Edited a cluster", text="", describes=False)
            if edit.anchors
            else edit
            for edit in edits
            if edit.kind in SHARED_KINDS and (edit.kind != "name" or edit.name)
        ]
    shared = log.of(edits)

    def only_held(ids: list[str]) -> list[str]:
        return [id_ for id_ in ids if id_ in held]

    anchors = {
        key: replace(
            a, members=only_held(a.members), among=len(only_held(log.judgments[: a.among]))
        )
        for key, a in shared.anchors.items()
    }
    return Log(shared.edits, anchors, only_held(log.judgments))


def history(folder: Path | None, undone: bool = False) -> list[Edit]:
    """The edits in force, and the `undone` ones too if asked; the latest first."""
    log = read_log(folder)
    return (log if undone else log.in_force).edits[::-1]


def notes(folder: Path | None) -> dict[str, list[Edit]]:
    """The notes on each judgment, by its id, the earliest first."""
    found: dict[str, list[Edit]] = {}
    for edit in read_log(folder).in_force.edits:
        for id_ in edit.judgments if edit.kind == "note" else ():
            found.setdefault(id_, []).append(edit)
    return found


def reading_lists(folder: Path | None) -> dict[str, list[str]]:
    """The ids on each list, in the order added. Some may have been removed from the corpus."""
    lists: dict[str, list[str]] = {}
    for edit in read_log(folder).in_force.edits:
        before = lists.get(edit.name, [])
        if edit.kind == "list":
            lists[edit.name] = list(dict.fromkeys([*before, *edit.judgments]))
        elif edit.kind == "unlist":
            lists[edit.name] = [id_ for id_ in before if id_ not in edit.judgments]
    return {name: ids for name, ids in lists.items() if ids}
