"""Read files, streams and archives as documents. Whatever is not read is recorded with the reason."""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from troubleshoot.errors import InputError
from troubleshoot.intake.expansion import Expansion
from troubleshoot.intake.listing import list_entries
from troubleshoot.intake.model import Document, Entry, File, Skipped, Source, Text, Upload, name_order
from troubleshoot.intake.streams import CHUNK_BYTES, Decoded, Peeked, sniff

DEEPEST_NESTING = 4
MOST_NOTES = 1000


class Intake:
    def __init__(self) -> None:
        self._notes: list[Skipped] = []
        self.notes_left_out = 0
        self.any_readable = False
        #: Is told of the bytes that are read from outside, as opposed to those that they expand to.
        self.on_read: Callable[[int], None] | None = None

    def documents(self, sources: Iterable[Source]) -> Iterator[Document]:
        """Raises InputError for a missing path, and when not one file could be read."""
        sources = list(sources)
        for entry in list_entries(sources, self.skip):
            yield from self.read(entry)
        self.require_something(sources)

    def read(self, entry: Entry) -> Iterator[Document]:
        if isinstance(entry, Text):
            self.any_readable = True
            starts = range(0, len(entry.text), CHUNK_BYTES)
            pieces = (entry.text[n + (n == 0 and entry.text[0] == "\ufeff") : n + CHUNK_BYTES] for n in starts)
            yield Document(entry.name, pieces)
        elif isinstance(entry, Upload):
            yield from self._outermost(entry.name, io.BytesIO(entry.content))
        elif isinstance(entry, File):
            try:
                with open(entry.path, "rb") as stream:
                    yield from self._outermost(entry.name, stream, entry.size)
                    if os.fstat(stream.fileno()).st_size < entry.size:
                        self.skip(entry.name, "could not be read to its end: it shrank")
            except OSError as error:
                self.skip(entry.name, f"cannot be read: {error.strerror}")
        elif sys.stdin is None:
            self.skip("<stdin>", "closed")
        else:
            yield from self._outermost("<stdin>", sys.stdin.buffer)

    def skip(self, name: str, reason: str) -> None:
        self._notes.append(Skipped(name, reason))
        if len(self._notes) > 2 * MOST_NOTES:
            self._trim_notes()

    def take_over(self, other: Intake) -> None:
        """Add what another intake, in a worker, recorded."""
        self.any_readable |= other.any_readable
        self.notes_left_out += other.notes_left_out
        for note in other._notes:
            self.skip(note.file, note.reason)

    @property
    def skipped(self) -> list[Skipped]:
        self._trim_notes()
        rest = Skipped(f"{self.notes_left_out:,} more", f"only {MOST_NOTES:,} notes are listed")
        return sorted(self._notes, key=_by_name) + ([rest] if self.notes_left_out else [])

    def _trim_notes(self) -> None:
        """Every job leaves an empty file, so those notes go first."""
        notes = sorted(set(self._notes), key=lambda note: (note.reason == "empty", _by_name(note)))
        self._notes = notes[:MOST_NOTES]
        self.notes_left_out += len(notes) - len(self._notes)

    def require_something(self, sources: list[Source]) -> None:
        if self.any_readable:
            return
        if not (skipped := self.skipped):
            raise InputError(f"{sources[0]}: no files in it" if sources else "nothing to read")
        more = len(self._notes) + self.notes_left_out - 1
        others = f" (and {more} more that could not be read)" if more else ""
        raise InputError(f"{skipped[0].file}: {skipped[0].reason}{others}")

    def _outermost(self, name: str, raw: IO[bytes], size: int = 0) -> Iterator[Document]:
        expansion = Expansion()

        def note_read(count: int) -> None:
            expansion.note_read(count)
            if self.on_read:
                self.on_read(count)

        return self._stream(name, lambda: Peeked(raw, note_read, size), expansion, 0)

    def _stream(self, name: str, start: Callable[[], Peeked], expansion: Expansion, depth: int) -> Iterator[Document]:
        if depth > DEEPEST_NESTING:
            self.skip(name, f"archives nested more than {DEEPEST_NESTING} deep")
            return
        try:
            stream = start()
            form = sniff(stream.head)
            if form in ("gzip", "bz2", "lzma"):
                with importlib.import_module(form).open(io.BufferedReader(stream)) as expanded:
                    inner = Peeked(expanded, expansion.note_expanded)
                    yield from self._stream(name, lambda: inner, expansion, depth + 1)
            elif form in ("tar", "zip"):
                yield from self._archive(name, stream, expansion, depth + 1)
            elif form == "zstd":
                self.skip(name, "compressed with zstd: pipe it through zstdcat")
            elif form == "binary":
                self.skip(name, "not text (binary, or UTF-16 without a byte-order mark)")
            elif form == "empty":
                self.any_readable = True
                self.skip(name, "empty")
            else:
                self.any_readable = True
                yield Document(name, Decoded(self._until_damage(name, stream), is_utf8=form == "utf-8"))
        except Exception as error:  # each decompressor has its own errors for damaged data
            self._skip_damaged(name, error)

    def _archive(self, name: str, stream: Peeked, expansion: Expansion, depth: int) -> Iterator[Document]:
        from troubleshoot.intake.archives import members

        for member, start in members(stream, expansion):
            if isinstance(start, str):
                self.skip(f"{name}/{member}", start)
            else:
                yield from self._stream(f"{name}/{member}", start, expansion, depth)
            expansion.note_member()

    def _until_damage(self, name: str, stream: Peeked) -> Iterator[bytes]:
        try:
            yield from iter(lambda: stream.read(CHUNK_BYTES), b"")
        except Exception as error:  # as in _stream
            self._skip_damaged(name, error)

    def _skip_damaged(self, name: str, error: Exception) -> None:
        self.skip(name, f"could not be read to its end: {getattr(error, 'strerror', None) or error}")


def _by_name(note: Skipped) -> tuple[str, str]:
    return name_order(note.file), note.reason
