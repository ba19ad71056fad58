"""Save an analysis to a folder, and open it again. docs/storage.md describes the format."""

import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from operator import call
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock, Timeout

from mosta_core.analysis.model import Analysis
from mosta_core.corpus.corpus import Corpus
from mosta_core.corpus.identity import digest
from mosta_core.errors import MostaError
from mosta_core.runtime import progress
from mosta_core.runtime.threads import map_threads
from mosta_core.settings import Outline
from mosta_core.storage import codec
from mosta_core.storage.acts import act_files, read_act_file, write_acts
from mosta_core.storage.corpus import read_corpus, write_corpus
from mosta_core.storage.files import PARTIAL, explaining_damage, flush, replace_file
from mosta_core.storage.history import Digests, History, follow
from mosta_core.storage.manifest import (
    EDITS,
    GENERATION,
    MANIFEST,
    WRITER_LOCK,
    Manifest,
    read_manifest,
    refuse_links,
    write_manifest,
)

HARMLESS = {WRITER_LOCK, ".DS_Store", "Thumbs.db", "desktop.ini"}
SHOWN = 3


def _is_ours(entry: Path) -> bool:
    partial_manifest = entry.name.startswith(MANIFEST) and entry.suffix == PARTIAL
    return partial_manifest or bool(GENERATION.fullmatch(entry.name))


def check_destination(folder: Path) -> None:
    """Refuse anything but a new or empty folder, or an analysis that this version can read."""
    refuse_links(folder)
    if (folder / MANIFEST).exists():
        read_manifest(folder)
    elif folder.is_file():
        raise MostaError(f"{folder} is a file. An analysis is saved as a folder.")
    elif any(not _is_ours(entry) and entry.name not in HARMLESS for entry in folder.glob("*")):
        raise MostaError(f"{folder} holds other files. Choose a new or empty folder.")


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Be the folder's only writer. The same thread may enter again."""
    check_destination(folder)
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.resolve() / WRITER_LOCK, timeout=0, is_singleton=True)
    try:
        lock.acquire()
    except Timeout:
        raise MostaError(f"{folder} is being written by another fit. Try again later.") from None
    try:
        yield
    finally:
        lock.release()


def _write_results(analysis: Analysis, results: dict[str, Any], folder: Path) -> Manifest:
    folder.mkdir()
    writes = [partial(codec.write, result, folder / name) for name, result in results.items()]
    map_threads(call, [partial(write_corpus, analysis.corpus, folder), *writes])
    files = [path for path in folder.rglob("*") if path.is_file()]
    for path in files:
        flush(path)
    sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
    return Manifest(folder.name, analysis.settings, len(analysis.corpus), analysis.fitted, sizes)


def _follow(folder: Path, corpus: Corpus, digests: Digests, force: bool) -> History:
    """The folder's history once it holds `corpus`. Refuses to lose a judgment unless forced."""
    if not (folder / MANIFEST).exists():
        return History()
    try:
        old = load(folder)
        history, dropped = follow(old.history, old.corpus, old.digests, corpus, digests)
    except MostaError as error:
        if force:
            return read_manifest(folder).history
        raise MostaError(f"{error}. Pass --force (in Python, force=True) to replace it.") from error
    if dropped and not force:
        named = ", ".join(dropped[:SHOWN]) + (", …" if len(dropped) > SHOWN else "")
        raise MostaError(
            f"The analysis in {folder} holds judgments that this would delete ({len(dropped):,}:"
            f" {named}). To keep them, give that folder as an input too. To delete them, pass"
            " --force (in Python, force=True)."
        )
    return history


def saved_outline(folder: Path) -> Outline:
    return read_manifest(folder).settings.outline if (folder / MANIFEST).exists() else ()


def check_keeps(folder: Path, corpus: Corpus) -> None:
    """Refuse before a long fit what `save` would refuse after it."""
    if (folder / MANIFEST).exists():
        digests = np.frombuffer(b"".join(digest(each.text) for each in corpus.judgments), np.uint64)
        _follow(folder, corpus, dict(zip(corpus.ids, digests.tolist(), strict=True)), force=False)


def save(
    analysis: Analysis, folder: str | PathLike[str], force: bool = False, added: Sequence[str] = ()
) -> None:
    """Save clusters, names, map and texts. An analysis already there stays whole until then.

    It is an error if that one holds judgments that this one lacks, unless `force` is given.
    `added` are the ids that an addition has just brought.
    """
    folder, origin = Path(folder), analysis.folder
    with writing(folder):
        history = _follow(folder, analysis.corpus, analysis.digests, force)
        edits = None
        if origin and (origin / EDITS).exists() and not (folder / EDITS).exists():
            edits = (origin / EDITS).read_bytes()
            history = _follow(origin, analysis.corpus, analysis.digests, force=True)
        if added:
            history = replace(history, additions=[*history.additions, list(added)])
        results = {name: analysis.cache.get(step) for name, step in analysis.saved_steps().items()}
        progress.report("Saving")
        fresh = folder / f"results-{uuid.uuid4().hex}"
        try:
            manifest = _write_results(analysis, results, fresh)
            write_manifest(replace(manifest, history=history), folder)
        except OSError as error:
            shutil.rmtree(fresh, ignore_errors=True)
            raise MostaError(f"The analysis cannot be saved in {folder}: {error}") from error
        if edits:
            replace_file(folder / EDITS, edits)
        if origin and origin != folder:
            write_acts(folder, map(read_act_file, act_files(origin)))
        write_acts(folder, analysis.corpus.acts)
        for entry in folder.iterdir():
            if _is_ours(entry) and entry != fresh:
                shutil.rmtree(entry, ignore_errors=True) if entry.is_dir() else entry.unlink()
    analysis.folder, analysis.generation, analysis.history = folder, fresh.name, history


def load(folder: str | PathLike[str]) -> Analysis:
    """Open a saved analysis. Each result is read when it is first needed."""
    folder = Path(folder)
    manifest = read_manifest(folder)
    refuse_links(folder)
    try:
        return _open(folder, manifest)
    except MostaError:
        # A refit may have replaced the results since the manifest was read.
        if read_manifest(folder) == manifest:
            raise
        return load(folder)


def _open(folder: Path, manifest: Manifest) -> Analysis:
    results = folder / manifest.generation

    def stored(name: str, files: codec.Files) -> Any:
        with explaining_damage(folder):
            return codec.read(analysis.saved_steps()[name].kind, files)

    def feature(name: str, kind: type, files: codec.Files) -> Any:
        with explaining_damage(folder):
            return codec.read(kind, files, f"result.{name}")

    with explaining_damage(folder):
        for name, size in manifest.sizes.items():
            if (results / name).stat().st_size != size:
                raise ValueError(f"{name} has changed in size")
        names = {name.partition("/")[0] for name in manifest.sizes if "/" in name}
        sources: dict[str, Any] = {
            name: partial(stored, name, codec.Files(results / name)) for name in names
        }
        # Of the features, which are the largest result, many uses need only these.
        for name, kind in (("digests", np.ndarray), ("language", str)):
            sources[name] = partial(feature, name, kind, codec.Files(results / "features"))
        analysis = Analysis(read_corpus(results), manifest.settings, manifest.fitted, sources)
    analysis.folder, analysis.generation = folder, manifest.generation
    analysis.history = manifest.history
    return analysis
