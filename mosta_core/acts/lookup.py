"""The acts that an analysis keeps."""

from functools import lru_cache
from pathlib import Path

from mosta_core.acts.act import Act
from mosta_core.acts.parsing import parse
from mosta_core.analysis.model import Analysis
from mosta_core.citations.paths import act_of
from mosta_core.storage.acts import act_files, read_act_file


@lru_cache(maxsize=32)
def _parsed(file: Path, _version: tuple[int, int]) -> Act:
    return parse(read_act_file(file))


def loaded_act(analysis: Analysis, path: str) -> Act | None:
    """The act that a path lies in, if its text is kept: in the collection's language if may be."""
    celex = act_of(path)
    files = act_files(analysis.folder) if analysis.folder else []
    own = [each for each in files if each.name.startswith(f"{celex}.")]
    if not own:
        return None
    file = max(own, key=lambda each: each.stem.endswith(analysis.language))
    return _parsed(file, (file.stat().st_mtime_ns, file.stat().st_size))
