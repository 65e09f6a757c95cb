"""Walk files, folders and archives. Whatever is not read is recorded with the reason."""

from __future__ import annotations

import importlib
import io
import itertools
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from troubleshoot.errors import InputError
from troubleshoot.intake.streams import CHUNK_BYTES, Peeked, decode, looks_binary

DEEPEST_NESTING = 4
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma"}
_ZSTD = b"\x28\xb5\x2f\xfd"
_TOOL_FOLDERS = (".git", ".hg", ".svn", "__pycache__", "__MACOSX")


@dataclass(frozen=True)
class Text:
    """Text to diagnose that is not in a file. `name` is what the evidence calls it."""

    text: str
    name: str = "<text>"


@dataclass(frozen=True)
class Upload:
    """A file's bytes in memory. They are read like a file of that name, archives included."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str


class Document(NamedTuple):
    """Its pieces must be read before the next document is asked for."""

    name: str
    pieces: Iterator[str]


Source = str | os.PathLike[str] | Text | Upload


class Intake:
    def __init__(self) -> None:
        self.skipped: list[Skipped] = []
        self._seen: set[tuple[int, int]] = set()
        self._any_readable = False

    def documents(self, sources: Iterable[Source]) -> Iterator[Document]:
        """Raises InputError for a missing path, and when not one file could be read."""
        listed = [source if isinstance(source, Text | Upload) else os.fspath(source) for source in sources]
        for source in listed:
            if isinstance(source, str) and source != "-":
                _require(source)
        for source in listed:
            if isinstance(source, Text):
                self._any_readable = True
                text = source.text.removeprefix("\ufeff")
                yield Document(source.name, iter([text[n : n + CHUNK_BYTES] for n in range(0, len(text), CHUNK_BYTES)]))
            elif isinstance(source, Upload):
                yield from self._stream(source.name, io.BytesIO(source.content), 0)
            elif source == "-" and sys.stdin is None:
                self.skip("<stdin>", "closed")
            elif source == "-":
                yield from self._stream("<stdin>", sys.stdin.buffer, 0)
            else:
                yield from self._path(source, named=True)
        if not self._any_readable:
            raise InputError(self._why_nothing(listed))

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append(Skipped(name, reason))

    def _why_nothing(self, sources: list[str | Text | Upload]) -> str:
        if not self.skipped:
            return f"{sources[0]}: no files in it" if sources else "nothing to read"
        others = f" (and {len(self.skipped) - 1} more that could not be read)" if self.skipped[1:] else ""
        return f"{self.skipped[0].file}: {self.skipped[0].reason}{others}"

    def _path(self, path: str, named: bool) -> Iterator[Document]:
        try:
            status = os.stat(path)
            if status.st_ino and (status.st_dev, status.st_ino) in self._seen:
                self.skip(path, "already read")
                return
            self._seen.add((status.st_dev, status.st_ino))
            if stat.S_ISDIR(status.st_mode):
                yield from self._folder(path)
            elif stat.S_ISREG(status.st_mode) or (named and stat.S_ISFIFO(status.st_mode)):
                with open(path, "rb") as stream:
                    yield from self._stream(path, stream, 0)
            else:
                self.skip(path, "not a regular file")
        except OSError as error:
            self.skip(path, f"cannot be read: {error.strerror}")

    def _folder(self, path: str) -> Iterator[Document]:
        for name in sorted(os.listdir(path)):
            child = name if path == "." else os.path.join(path, name)
            if name in _TOOL_FOLDERS:
                self.skip(child, "a tool's own folder")
            elif name.startswith("README"):
                self.skip(child, "documentation; name it to have it read")
            else:
                yield from self._path(child, named=False)

    def _stream(self, name: str, raw: IO[bytes] | io.BufferedIOBase, depth: int) -> Iterator[Document]:
        if depth > DEEPEST_NESTING:
            self.skip(name, f"archives nested more than {DEEPEST_NESTING} deep")
            return
        try:
            stream = Peeked(raw)
            module = next((module for magic, module in _COMPRESSIONS.items() if stream.head.startswith(magic)), None)
            if module:
                with importlib.import_module(module).open(io.BufferedReader(stream)) as expanded:
                    yield from self._stream(name, expanded, depth + 1)
            elif stream.head.startswith(_ZSTD):
                self.skip(name, "compressed with zstd: pipe it through zstdcat")
            elif stream.head.startswith(b"PK\x03\x04") or stream.head[257:262] == b"ustar":
                from troubleshoot.intake.archives import members

                for member, content in members(stream):
                    if isinstance(content, str):
                        self.skip(f"{name}/{member}", content)
                    else:
                        yield from self._stream(f"{name}/{member}", content, depth + 1)
            else:
                yield from self._text(name, stream)
        except Exception as error:  # each decompressor has its own errors for damaged data
            self._skip_damaged(name, error)

    def _text(self, name: str, stream: Peeked) -> Iterator[Document]:
        pieces = decode(stream)
        first = next(pieces, "")
        if looks_binary(stream.head, first):
            self.skip(name, "not text (binary, or UTF-16 without a byte-order mark)")
            return
        self._any_readable = True
        if first:
            yield Document(name, self._until_damage(name, itertools.chain([first], pieces)))
        else:
            self.skip(name, "empty")

    def _until_damage(self, name: str, pieces: Iterator[str]) -> Iterator[str]:
        try:
            yield from pieces
        except Exception as error:  # as in _stream
            self._skip_damaged(name, error)

    def _skip_damaged(self, name: str, error: Exception) -> None:
        self.skip(name, f"could not be read to its end: {getattr(error, 'strerror', None) or error}")


def _require(path: str) -> None:
    try:
        os.stat(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
