"""The members of a tar or zip archive, as streams. Nothing is unpacked to disk."""

from __future__ import annotations

import functools
import io
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from typing import Self

from troubleshoot.intake.expansion import Expansion
from troubleshoot.intake.streams import Peeked

_ZIP_IN_MEMORY = 16 << 20
# The standard library holds these in memory whole.
_LONGEST_ZIP_INDEX = 16 << 20
_LONGEST_TAR_HEADER = 64 << 10
_HEADER_TYPES = (b"L", b"K", b"x", b"X", b"g")

#: A member's name, with the way to start reading it or the reason why there is none.
_Member = tuple[str, Callable[[], Peeked] | str]


def members(stream: Peeked, expansion: Expansion) -> Iterator[_Member]:
    return (_zip_members if stream.head.startswith(b"PK\x03\x04") else _tar_members)(stream, expansion)


class _TarHeader(tarfile.TarInfo):
    @classmethod
    def frombuf(cls, buf: bytes | bytearray, encoding: str, errors: str) -> Self:
        header = super().frombuf(buf, encoding, errors)
        if header.size < 0 or (header.type in _HEADER_TYPES and header.size > _LONGEST_TAR_HEADER):
            raise ValueError("a member's header is damaged")
        return header


def _tar_members(stream: Peeked, expansion: Expansion) -> Iterator[_Member]:
    with tarfile.open(fileobj=io.BufferedReader(stream), mode="r|", tarinfo=_TarHeader) as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # it remembers every header
            content = archive.extractfile(member) if member.isfile() else None
            # Only the holes of a sparse file are more than the archive's own bytes.
            on_read = expansion.note_expanded if member.issparse() else None
            name = member.name.removeprefix("./")
            if content:
                yield name, functools.partial(Peeked, content, on_read)
            elif not member.isdir():
                yield name, "not a regular file"
            _pass_over(archive)


def _pass_over(archive: tarfile.TarFile) -> None:
    """Read up to the next header. tarfile would go on seeking through a claimed size after the data ends."""
    while (left := archive.offset - archive.fileobj.tell()) > 0:
        if not archive.fileobj.read(min(left, 1 << 16)):
            raise EOFError("unexpected end of data")


class _Spool(tempfile.SpooledTemporaryFile[bytes]):
    def read(self, size: int = -1, /) -> bytes:
        if size > _LONGEST_ZIP_INDEX:
            raise ValueError("it lists too many members; unpack it first")
        return super().read(size)


def _zip_members(stream: Peeked, expansion: Expansion) -> Iterator[_Member]:
    # A zip's index is at its end, and the stream may be a pipe.
    with _Spool(_ZIP_IN_MEMORY) as copy:
        shutil.copyfileobj(stream, copy)
        with zipfile.ZipFile(copy) as archive:
            for member in archive.infolist():
                if member.filename.endswith("/"):
                    continue
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    # zipfile expands the other methods in one piece, however large.
                    yield member.filename, "compressed by an unusual method; unpack it first"
                    continue
                try:
                    content = archive.open(member)
                except (RuntimeError, zipfile.BadZipFile):
                    yield member.filename, "encrypted or damaged"
                    continue
                with content:
                    yield member.filename, functools.partial(Peeked, content, expansion.note_expanded)
