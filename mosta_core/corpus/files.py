"""The files within folders and zips. Nothing is unpacked to disk."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile

from mosta_core.corpus import documents, limits
from mosta_core.corpus.corpus import Note
from mosta_core.corpus.formats import tables
from mosta_core.corpus.formats.decoding import explaining_faults
from mosta_core.errors import MostaError

SUFFIXES = (*documents.SUFFIXES, *tables.SUFFIXES, ".zip")
# What operating systems and Office leave behind.
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^/.]|~\$|Thumbs\.db$|desktop\.ini$)")
_EMPTY = "it holds no files"


class File(NamedTuple):
    name: str
    content: bytes


def from_path(path: Path) -> Iterator[File | Note]:
    if not path.is_dir():
        yield from _from_disk(path, path.name)
        return
    named = {each: each.relative_to(path).as_posix() for each in sorted(path.rglob("*"))}
    files = [each for each, inner in named.items() if not (each.is_dir() or _LITTER.search(inner))]
    if not files:
        yield Note("skipped", str(path), _EMPTY)
    for each in files:
        if each.is_file():
            yield from _from_disk(each, named[each])
        else:
            yield Note("skipped", named[each], "it is not an ordinary file")


def from_bytes(name: str, content: bytes) -> Iterator[File | Note]:
    return _Unpacker(len(content)).files(name, len(content), partial(BytesIO, content))


def _from_disk(path: Path, name: str) -> Iterator[File | Note]:
    size = path.stat().st_size
    return _Unpacker(size).files(name, size, lambda: path.open("rb"))


class _Unpacker:
    """Zips within a zip share the outer one's room."""

    def __init__(self, size: int) -> None:
        self.room = limits.room_for(size)

    def files(
        self, name: str, size: int, open_: Callable[[], IO[bytes]], depth: int = 0
    ) -> Iterator[File | Note]:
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

    def _members(self, name: str, archive: ZipFile, depth: int) -> Iterator[File | Note]:
        if depth > limits.NESTING:
            raise MostaError(f"zips are nested more than {limits.NESTING} deep")
        self.room -= limits.check_archive(archive, self.room)
        named = {member: member.filename.replace("\\", "/") for member in archive.infolist()}
        members = [
            m for m, inner in named.items() if inner[-1:] != "/" and not _LITTER.search(inner)
        ]
        if not members:
            raise MostaError(_EMPTY)
        for member in sorted(members, key=named.__getitem__):
            inner = f"{name}/{named[member]}"
            if member.flag_bits & 1:
                yield Note("skipped", inner, "it is protected by a password")
            else:
                yield from self.files(inner, member.file_size, partial(archive.open, member), depth)


def _advice(suffix: str) -> str:
    if suffix in (".doc", ".rtf", ".odt"):
        return "; save it as .docx"
    return "; save it as HTML" if suffix in (".mht", ".mhtml", ".webarchive") else ""
