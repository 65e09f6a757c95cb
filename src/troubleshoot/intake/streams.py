"""Byte streams: looking ahead in one, telling what it holds, and reading it as text."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

CHUNK_BYTES = 1 << 20
HEAD_BYTES = 1024
_MAGIC = re.compile(
    rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh)|(?P<lzma>\xfd7zXZ\0)|(?P<zstd>\x28\xb5\x2f\xfd)|(?P<zip>PK\x03\x04)"
    rb"|(?P<tar>(?s:.{257})ustar[\0 ])|(?P<binary>\x7fELF|\x89PNG|\xff\xd8\xff|%PDF|\x89HDF|SQLite format)"
)
#: A crash leaves long runs of NUL in a log, so only scattered control characters count.
_CONTROL = re.compile(r"[\x00-\x06\x10-\x1a\x1c-\x1f](?:(?<=\0)\0*)?")


class Peeked(io.RawIOBase):
    """A stream whose first bytes can be looked at and are still read. Works on pipes."""

    def __init__(self, stream: IO[bytes], on_read: Callable[[int], None] | None = None, size: int = 0) -> None:
        """It ends after `size` bytes, if that is given, however fast the file grows."""
        self._stream = stream
        self._on_read = on_read
        self._left = size or 1 << 62
        self.head = self._unread = self._counted(stream.read(min(HEAD_BYTES, self._left)))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def read(self, size: int = -1) -> bytes:
        size = CHUNK_BYTES if size < 0 else size
        if self._unread:
            data, self._unread = self._unread[:size], self._unread[size:]
            return data
        # read1 hands over what precedes the damage in a cut archive; read would drop it.
        return self._counted(getattr(self._stream, "read1", self._stream.read)(min(size, self._left)))

    def _counted(self, data: bytes) -> bytes:
        self._left -= len(data)
        if self._on_read:
            self._on_read(len(data))
        return data


def sniff(head: bytes) -> str:
    """The name of a compression, an archive's format or a text's encoding; or else `binary` or `empty`."""
    import webencodings  # late, because pasted text needs only the standard library

    if magic := _MAGIC.match(head):
        return str(magic.lastgroup)
    text, encoding = webencodings.decode(head, webencodings.UTF8)
    if len(_CONTROL.findall(text)) > max(2, len(text) // 25):
        return "binary"
    return str(encoding.name) if text else "empty"


class Decoded(Iterator[str]):
    def __init__(self, chunks: Iterator[bytes], is_utf8: bool) -> None:
        self._chunks = chunks
        self._is_utf8 = is_utf8
        self._pieces: Iterator[str] | None = None

    def __next__(self) -> str:
        import webencodings

        self._pieces = self._pieces or webencodings.iter_decode(self._chunks, "utf-8")[0]
        return next(self._pieces)

    def untouched_utf8(self) -> Iterator[bytes] | None:
        return self._chunks if self._is_utf8 and self._pieces is None else None


def as_utf8(pieces: Iterator[str]) -> Iterator[bytes]:
    """A UTF-8 file is passed on as it is, which is quicker and keeps its offsets."""
    untouched = pieces.untouched_utf8() if isinstance(pieces, Decoded) else None
    return untouched or (piece.encode("utf-8", "replace") for piece in pieces)
