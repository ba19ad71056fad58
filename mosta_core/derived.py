"""Results that are computed on first use and then saved beside the analysis."""

import shutil
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar, get_type_hints

from mosta_core.analysis import Analysis
from mosta_core.errors import MostaError
from mosta_core.storage import codec
from mosta_core.storage.files import PARTIAL, explaining_damage

Result = TypeVar("Result")


@dataclass(frozen=True)
class Derived(Generic[Result]):
    """Call it with an analysis to get the result.

    `compute` must annotate its return type with one that `storage.codec` can store. These
    results can always be made again, so a new `name` ("issues-2") retires old ones.
    """

    name: str
    compute: Callable[[Analysis], Result]

    def __call__(self, analysis: Analysis) -> Result:
        return analysis.memo(self, lambda: self._read_or_compute(analysis))

    def ready(self, analysis: Analysis) -> bool:
        folder = self._folder(analysis)
        return analysis.cache.has(self) or bool(folder and folder.is_dir())

    def _folder(self, analysis: Analysis) -> Path | None:
        return analysis.folder and analysis.folder / analysis.generation / "derived" / self.name

    def _read_or_compute(self, analysis: Analysis) -> Result:
        folder = self._folder(analysis)
        if folder is None:
            return self.compute(analysis)
        with suppress(MostaError), explaining_damage(folder):
            return codec.read(get_type_hints(self.compute)["return"], codec.Files(folder))
        result = self.compute(analysis)
        partial = folder.with_name(uuid.uuid4().hex + PARTIAL)
        # On a full or read-only disk the result is merely computed again next time.
        with suppress(OSError):
            folder.parent.mkdir(exist_ok=True)
            codec.write(result, partial)
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
        shutil.rmtree(partial, ignore_errors=True)
        return result
