"""The files within folders and zips."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZipFile

from mosta_core.corpus import limits
from mosta_core.corpus.act_text import ActText
from mosta_core.corpus.corpus import Note
from mosta_core.errors import MostaError
from mosta_core.readers import documents
from mosta_core.readers.entries import Entry
from mosta_core.readers.formats import tables
from mosta_core.readers.formats.decoding import explaining_faults
from mosta_core.storage.acts import act_files, read_act_file
from mosta_core.storage.archive import analysis_folders, sole_analysis, unpack
from mosta_core.storage.corpus import read_corpus
from mosta_core.storage.files import explaining_damage
from mosta_core.storage.manifest import MANIFEST, read_manifest, refuse_links

SUFFIXES = (*documents.SUFFIXES, *tables.SUFFIXES, ".zip")
# What operating systems and Office leave behind.
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^/.]|~\$|Thumbs\.db$|desktop\.ini$)")
# Browsers name that folder in the language of the computer.
_PAGE_FOLDER = re.compile(
    r"(.+?)[_.-](?:files?|Dateien|fichiers|archivos|ficheiros|arquivos|bestanden|pliki|soubory"
    r"|filer|tiedostot|elemei|datoteke|fails|failid|bylos)/"
)
_EMPTY = "it holds no files"


class File(NamedTuple):
    name: str
    content: bytes


# What a walk through folders and zips yields. Entries and acts come from a saved analysis.
Found = File | Entry | ActText | Note


def _saved_entries(folder: Path) -> Iterator[Entry | ActText]:
    manifest = read_manifest(folder)
    refuse_links(folder)
    with explaining_damage(folder):
        corpus = read_corpus(folder / manifest.generation)
    subjects = corpus.subjects.groupby("id")["subject"].agg(tuple).to_dict()
    yield from (Entry(each, subjects.get(each.id, ())) for each in corpus.judgments)
    yield from map(read_act_file, act_files(folder))


def _saved_page_folders(names: list[str]) -> set[PurePosixPath]:
    """A page saved as "complete" has its scripts, styles and frames in a folder beside it."""
    pages = {name.rpartition(".")[0] for name in names if name.lower().endswith((".html", ".htm"))}
    folders = (_PAGE_FOLDER.match(name) for name in names)
    return {PurePosixPath(each[0]) for each in folders if each and each[1] in pages}


def _inputs(names: list[str], prefix: str) -> tuple[list[str], list[Note]]:
    """An analysis that lies among judgments was made from them, and is no further input."""
    folders = dict.fromkeys(
        analysis_folders(names), "it is a saved analysis; name it by itself to read its judgments"
    ) | dict.fromkeys(_saved_page_folders(names), "it holds the parts of a saved web page")
    notes = [Note("skipped", f"{prefix}{each}", folders[each]) for each in sorted(folders)]
    if folders:
        names = [name for name in names if folders.keys().isdisjoint(PurePosixPath(name).parents)]
    return names, notes


def from_path(path: Path) -> Iterator[Found]:
    if not path.is_dir():
        yield from _from_disk(path, path.name)
        return
    if (path / MANIFEST).is_file():
        yield from _saved_entries(path)
        return
    inner = (each.relative_to(path).as_posix() for each in sorted(path.rglob("*")))
    names = [name for name in inner if not ((path / name).is_dir() or _LITTER.search(name))]
    if not names:
        yield Note("skipped", str(path), _EMPTY)
    names, notes = _inputs(names, "")
    yield from notes
    for name in names:
        if not (path / name).is_file():
            yield Note("skipped", name, "it is not an ordinary file")
        else:
            yield from _from_disk(path / name, name, nested=True)


def from_bytes(name: str, content: bytes) -> Iterator[Found]:
    return _Unpacker(len(content)).files(name, len(content), partial(BytesIO, content))


def _from_disk(path: Path, name: str, nested: bool = False) -> Iterator[Found]:
    size = path.stat().st_size
    return _Unpacker(size, nested).files(name, size, lambda: path.open("rb"))


class _Unpacker:
    """Zips within a zip share the outer one's room. A `nested` file was found in a folder."""

    def __init__(self, size: int, nested: bool = False) -> None:
        self.room, self.nested = limits.room_for(size), nested

    def files(
        self, name: str, size: int, open_: Callable[[], IO[bytes]], depth: int = 0
    ) -> Iterator[Found]:
        suffix = PurePosixPath(name).suffix.lower()
        try:
            if "_files/saved_resource" in name:
                raise MostaError("it is a part of a saved web page")
            if re.fullmatch(r"\.[a-z][a-z\d]{1,7}", suffix) and suffix not in SUFFIXES:
                raise MostaError(f"{suffix} files are not read{_advice(suffix)}")
            limits.check_size(size, limits.TABLE)
            with explaining_faults(), open_() as stream:
                if suffix != ".zip":
                    if size > limits.DOCUMENT:
                        if not tables.is_table(name, stream.read(tables.HEAD)):
                            limits.check_size(size, limits.DOCUMENT)
                        stream.seek(0)
                    yield File(name, stream.read())
                else:
                    # Seeking within a zip's member unpacks it anew each time.
                    archive = ZipFile(BytesIO(stream.read()) if depth else stream)
                    yield from self._members(name, archive, depth + 1)
        except MostaError as error:
            yield Note("skipped", name, str(error))

    def _members(self, name: str, archive: ZipFile, depth: int) -> Iterator[Found]:
        if depth > limits.NESTING:
            raise MostaError(f"zips are nested more than {limits.NESTING} deep")
        self.room -= limits.check_archive(archive, self.room)
        named = {member: member.filename.replace("\\", "/") for member in archive.infolist()}
        members = [
            m for m, inner in named.items() if inner[-1:] != "/" and not _LITTER.search(inner)
        ]
        if not members:
            raise MostaError(_EMPTY)
        names = [named[member] for member in members]
        if depth == 1 and not self.nested and sole_analysis(names) is not None:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                unpack(archive, Path(folder))
                yield from _saved_entries(Path(folder))
            return
        names, notes = _inputs(names, f"{name}/")
        yield from notes
        wanted = set(names)
        for member in sorted((m for m in members if named[m] in wanted), key=named.__getitem__):
            inner = f"{name}/{named[member]}"
            if member.flag_bits & 1:
                yield Note("skipped", inner, "it is protected by a password")
            else:
                yield from self.files(inner, member.file_size, partial(archive.open, member), depth)


def _advice(suffix: str) -> str:
    if suffix in (".doc", ".rtf", ".odt"):
        return "; save it as .docx"
    return "; save it as HTML" if suffix in (".mht", ".mhtml", ".webarchive") else ""
