"""The texts of acts. They lie beside an analysis's results, so a refit leaves them alone."""

import re
from collections.abc import Iterable
from pathlib import Path

from mosta_core.corpus.act_text import ACT_NUMBER, ActText
from mosta_core.errors import MostaError
from mosta_core.storage.files import explaining_damage, replace_file
from mosta_core.storage.manifest import ACTS, refuse_links

_NAME = re.compile(ACT_NUMBER.pattern + r"\.[a-z]{2}\.txt")


def act_files(folder: Path) -> list[Path]:
    """Each is named like 32016R0679.en.txt."""
    return sorted(path for path in (folder / ACTS).glob("*") if _NAME.fullmatch(path.name))


def read_act_file(path: Path) -> ActText:
    celex, language, _ = path.name.split(".")
    with explaining_damage(path.parent.parent):
        return ActText(celex, language, path.read_text(encoding="utf-8"))


def write_acts(folder: Path, acts: Iterable[ActText]) -> None:
    """An act replaces the one with its number and language."""
    refuse_links(folder)
    for act in acts:
        if not _NAME.fullmatch(name := f"{act.celex}.{act.language}.txt"):
            raise MostaError(f"{act.celex!r} is not the CELEX number of an act.")
        (folder / ACTS).mkdir(exist_ok=True)
        replace_file(folder / ACTS / name, act.text.encode())
