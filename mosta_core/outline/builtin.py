"""MOSTA's own outline of EU law, which is in assets/outline.toml."""

import tomllib
from functools import cache

from mosta_core.runtime.resources import ASSETS
from mosta_core.settings import Heading, Outline

LANGUAGES = ("en", "fr", "it", "de")


def _paths(written: str) -> list[str]:
    """ "TFEU/34-36" is three articles."""
    act, _, articles = written.rpartition("/")
    first, _, last = articles.partition("-")
    if not (act and last):
        return [written]
    return [f"{act}/{number}" for number in range(int(first), int(last) + 1)]


@cache
def eu_law() -> Outline:
    entries = tomllib.loads((ASSETS / "outline.toml").read_text(encoding="utf-8"))
    return tuple(
        Heading(
            name,
            parent=entry.get("in", ""),
            words=tuple(
                word.strip()
                for language in LANGUAGES
                for word in entry.get(language, "").split(";")
                if word
            ),
            provisions=tuple(
                path for written in entry.get("provisions", "").split() for path in _paths(written)
            ),
            short=entry.get("short", ""),
            theme=entry.get("theme", False),
            procedure=entry.get("procedure", False),
            sector=entry.get("sector", False),
        )
        for name, entry in entries.items()
    )
