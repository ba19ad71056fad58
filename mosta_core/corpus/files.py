"""The files within folders and zips. Nothing is unpacked to disk."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from mosta_core.corpus import documents, limits
from mosta_core.corpus.corpus import Note
from mosta_core.corpus.formats import tables
from mosta_core.corpus.formats.decoding import explaining_faults
from mosta_core.errors import MostaError

SUFFIXES = (*documents.SUFFIXES, *tables.SUFFIXES, ".zip")
# What operating systems and Office leave behind, and the pictures and scripts of a saved page.
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^/.]|~\$|Thumbs\.db$|desktop\.ini$)")
_PAGE_PARTS = re.compile(r"(.*EUR-Lex[^/]*?|.*)_files/[^/]*(?:\.js|\.css|\.download|resource.*)$")


class File(NamedTuple):
    name: str
    content: bytes


def from_path(path: Path) -> Iterator[File | Note]:
    if not path.is_dir():
        yield from _from_disk(path, path.name)
        return
    for each in sorted(path.rglob("*")):
        inner = each.relative_to(path).as_posix()
        if not each.is_dir() and not _LITTER.search(inner):
            yield from _from_disk(each, inner) if each.is_file() else [_not_a_file(inner)]


def from_bytes(name: str, content: bytes) -> Iterator[File | Note]:
    return _Unpacker(len(content)).files(name, len(content), lambda: content)


def _not_a_file(name: str) -> Note:
    return Note("skipped", name, "it is not an ordinary file")


def _from_disk(path: Path, name: str) -> Iterator[File | Note]:
    size = path.stat().st_size
    return _Unpacker(size).files(name, size, path.read_bytes)


class _Unpacker:
    """Zips within a zip share the outer one's room."""

    def __init__(self, size: int) -> None:
        self.room = limits.room_for(size)

    def files(
        self, name: str, size: int, load: Callable[[], bytes], depth: int = 0
    ) -> Iterator[File | Note]:
        suffix = PurePosixPath(name).suffix.lower()
        try:
            if _PAGE_PARTS.match(name):
                raise MostaError("it is a part of a saved web page")
            if re.fullmatch(r"\.[a-z][a-z\d]{1,7}", suffix) and suffix not in SUFFIXES:
                raise MostaError(f"{suffix} files are not read{_advice(suffix)}")
            limits.check_size(size, limits.TABLE)
            with explaining_faults():
                content = load()
            if suffix == ".zip":
                yield from self._members(name, content, depth + 1)
            else:
                yield File(name, content)
        except MostaError as error:
            yield Note("skipped", name, str(error))

    def _members(self, name: str, content: bytes, depth: int) -> Iterator[File | Note]:
        if depth > limits.NESTING:
            raise MostaError(f"zips are nested more than {limits.NESTING} deep")
        with explaining_faults():
            archive = ZipFile(BytesIO(content))
        self.room -= limits.check_archive(archive, self.room)
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            inner = member.filename.replace("\\", "/")
            if member.flag_bits & 1:
                yield Note("skipped", f"{name}/{inner}", "it is protected by a password")
            elif not inner.endswith("/") and not _LITTER.search(inner):
                load = partial(archive.read, member)
                yield from self.files(f"{name}/{inner}", member.file_size, load, depth)


def _advice(suffix: str) -> str:
    if suffix in (".doc", ".rtf", ".odt"):
        return "; save it as .docx"
    return "; save it as HTML" if suffix in (".mht", ".mhtml", ".webarchive") else ""
