"""Results that are computed on first use and then saved beside the analysis."""

import shutil
import uuid
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from mosta_core.analysis.model import Analysis
from mosta_core.errors import MostaError
from mosta_core.runtime import memory
from mosta_core.runtime.cache import Step
from mosta_core.storage import codec
from mosta_core.storage.files import PARTIAL, explaining_damage

Result = TypeVar("Result")


def replace_folder(folder: Path, write: Callable[[Path], None]) -> None:
    """Have `write` make a folder, which then takes the place of this one.

    On a full or read-only disk nothing is saved, and the result is merely computed again.
    """
    partial = folder.with_name(uuid.uuid4().hex + PARTIAL)
    try:
        with suppress(OSError):
            folder.parent.mkdir(exist_ok=True)
            write(partial)
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def saved_in(folder: Path | None, kind: Any, compute: Callable[[], Result]) -> Result:
    """Read the result from its folder or, if it is absent or damaged, compute and save it."""
    if folder is None:
        return compute()
    with suppress(MostaError), explaining_damage(folder):
        return codec.read(kind, codec.Files(folder))
    memory.trim()
    result = compute()
    replace_folder(folder, lambda path: codec.write(result, path))
    memory.trim()
    return result


@dataclass(frozen=True)
class Derived(Generic[Result]):
    """Call it as you would `compute`. Its further arguments must have a stable `repr`."""

    name: str
    compute: Callable[..., Result]
    built_from: tuple["Derived[Any]", ...] = ()
    # From an enlarged analysis, the result before that, and the first new row.
    extend: Callable[[Analysis, Result, int], Result] | None = None

    def __call__(self, analysis: Analysis, *args: Hashable) -> Result:
        step = Step((self, args), object, lambda: self._read_or_compute(analysis, args))
        return analysis.cache.get(step)

    def ready(self, analysis: Analysis, *args: Hashable) -> bool:
        folder = self._folder(analysis, args)
        return analysis.cache.has((self, args)) or bool(folder and folder.is_dir())

    def keep(self, analysis: Analysis, result: Result) -> None:
        """Take a result that was made elsewhere for what `compute` would give."""
        if folder := self._folder(analysis, ()):
            replace_folder(folder, lambda path: codec.write(result, path))
        analysis.cache.get(Step((self, ()), object, lambda: result))

    def carry_over(self, analysis: Analysis, before: Result, first: int) -> None:
        """Keep what was made `before` the rows from `first` on were added, and read only those."""
        if self.extend:
            self.keep(analysis, self.extend(analysis, before, first))

    def _saved_as(self, args: tuple[Hashable, ...] = ()) -> str:
        inputs = [*args, *(each._saved_as() for each in self.built_from)]
        if not inputs:
            return self.name
        return f"{self.name}-{blake2b(repr(inputs).encode(), digest_size=6).hexdigest()}"

    def _folder(self, analysis: Analysis, args: tuple[Hashable, ...]) -> Path | None:
        if analysis.folder is None:
            return None
        return analysis.folder / analysis.generation / "derived" / self._saved_as(args)

    def _read_or_compute(self, analysis: Analysis, args: tuple[Hashable, ...]) -> Result:
        kind = get_type_hints(self.compute)["return"]
        return saved_in(self._folder(analysis, args), kind, lambda: self.compute(analysis, *args))


def derived(
    name: str,
    built_from: Sequence[Derived[Any]] = (),
    extend: Callable[[Analysis, Any, int], Any] | None = None,
) -> Callable[[Callable[..., Result]], Derived[Result]]:
    """Save a function's result, whose annotated type must be one that `storage.codec` can store.

    When what it computes changes, give it a new `name` ("issues-2"). That retires the saved
    ones, and all results that are `built_from` it. One that can `extend` outlives an addition
    if `workspace.adding` lists it.
    """
    return lambda compute: Derived(name, compute, tuple(built_from), extend)
