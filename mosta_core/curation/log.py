"""The file of edits, which lies beside the results and outlives them."""

import json
import uuid
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from filelock import FileLock, Timeout

from mosta_core.errors import MostaError
from mosta_core.storage.files import replace_file

FORMAT = 1
FILE = "edits.json"
PATIENCE = 20

Kind = Literal[
    "name", "merge", "in", "out", "note", "list", "unlist", "succession", "no succession"
]


def new_id() -> str:
    return uuid.uuid4().hex[:8]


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
    """`anchors` are keys in the log, and `judgments` ids. `summary` says what was done."""

    kind: Kind
    summary: str
    anchors: list[str] = field(default_factory=list)
    judgments: list[str] = field(default_factory=list)
    name: str = ""
    text: str = ""
    id: str = field(default_factory=new_id)
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))


@dataclass(frozen=True, eq=False)
class Log:
    """`judgments` lists every id that the analysis has held, in the order first seen."""

    edits: list[Edit] = field(default_factory=list)
    anchors: dict[str, Anchor] = field(default_factory=dict)
    judgments: list[str] = field(default_factory=list)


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
        and bool(each.anchors) == (each.kind in ("name", "merge", "in", "out"))
        and set(each.anchors) <= log.anchors.keys()
        for each in log.edits
    )
    return _texts(*log.judgments) and all(sound_anchors) and all(sound_edits)


@lru_cache(maxsize=8)
def _parse(content: bytes) -> Log:
    """The same bytes give the same object, by which results are cached."""
    stored = json.loads(content)
    if stored["format"] > FORMAT:
        raise MostaError("These edits were saved by a newer MOSTA. Upgrade MOSTA to open them.")
    anchors = {key: Anchor(**anchor) for key, anchor in dict(stored["anchors"]).items()}
    log = Log([Edit(**edit) for edit in stored["edits"]], anchors, stored["judgments"])
    if not _is_sound(log):
        raise ValueError("an entry is not as MOSTA wrote it")
    return log


def read_log(folder: Path | None) -> Log:
    if folder is None or not (folder / FILE).exists():
        return Log()
    try:
        return _parse((folder / FILE).read_bytes())
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise MostaError(
            f"Your names and notes in {folder / FILE} cannot be read ({error}). Restore that"
            " file, or move it away to open the analysis without them."
        ) from error


def change_log(folder: Path | None, change: Callable[[Log], Log]) -> None:
    """Apply `change` to the log as it is now, so that no other tab's edit is lost."""
    if folder is None:
        raise MostaError("Save the analysis first: edits are kept in its folder.")
    try:
        with FileLock(folder / "edits.lock", timeout=PATIENCE):
            log = change(read_log(folder))
            used = {key for edit in log.edits for key in edit.anchors}
            log = replace(log, anchors={key: a for key, a in log.anchors.items() if key in used})
            content = json.dumps({"format": FORMAT, **vars(log)}, default=asdict)
            replace_file(folder / FILE, content.encode())
    except (Timeout, OSError) as error:
        raise MostaError(f"The edit cannot be saved in {folder}: {error}") from error


def history(folder: Path | None) -> list[Edit]:
    """Every edit, the latest first."""
    return read_log(folder).edits[::-1]


def notes(folder: Path | None) -> dict[str, list[Edit]]:
    """The notes on each judgment, by its id, the earliest first."""
    found: dict[str, list[Edit]] = {}
    for edit in read_log(folder).edits:
        for id_ in edit.judgments if edit.kind == "note" else ():
            found.setdefault(id_, []).append(edit)
    return found


def reading_lists(folder: Path | None) -> dict[str, list[str]]:
    """The ids on each list, in the order added. After a refit some may not be in the corpus."""
    lists: dict[str, list[str]] = {}
    for edit in read_log(folder).edits:
        before = lists.get(edit.name, [])
        if edit.kind == "list":
            lists[edit.name] = list(dict.fromkeys([*before, *edit.judgments]))
        elif edit.kind == "unlist":
            lists[edit.name] = [id_ for id_ in before if id_ not in edit.judgments]
    return {name: ids for name, ids in lists.items() if ids}
