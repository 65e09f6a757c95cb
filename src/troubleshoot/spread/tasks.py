"""What a worker is asked to do, and how it does it."""

from __future__ import annotations

import pickle
from typing import NamedTuple

from troubleshoot.intake import File, Intake
from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.reason.inheritance import FILE_SETTINGS
from troubleshoot.scan import windows
from troubleshoot.scan.scanner import Part, Scanned, Scanner
from troubleshoot.scan.windows import Block, Section
from troubleshoot.spread.spool import Spooled


class Span(NamedTuple):
    """One section of a plain file, for the worker to read."""

    file: File
    number: int


#: A file to read whole, a part of one, text that was read for the worker, or what needs no scanning.
Piece = File | Span | Section | Spooled | Scanned


class Result(NamedTuple):
    """Only folded facts: no text travels back but the lines that they quote."""

    found: list[Scanned | Part]
    intake: Intake


class Worker:
    def __init__(self, knowledge: Knowledge, interval: Interval | None = None) -> None:
        self._intake = Intake()
        self._scanner = Scanner(
            knowledge, lambda name, reason: self._intake.skip(name, reason), FILE_SETTINGS, interval
        )

    def run(self, pieces: list[Piece]) -> bytes:
        """A pickled Result, which takes little room while it waits for its turn."""
        self._intake = Intake()
        found: list[Scanned | Part] = []
        for piece in pieces:
            if isinstance(piece, File):
                found += map(self._scanner.scan, self._intake.read(piece))
            elif isinstance(piece, Scanned):
                found.append(piece)
            elif isinstance(piece, Spooled):
                found.append(self._scanner.scan_section(piece.take()))
            else:
                found.append(self._scanner.scan_section(self._read(piece) if isinstance(piece, Span) else piece))
        return pickle.dumps(Result(found, self._intake))

    def _read(self, span: Span) -> Section:
        file, number = span
        self._intake.any_readable = True
        blocks = (
            Block(self._bytes_at(file, where), where.start == 0, where.stop == file.size)
            for where in windows.blocks_in_section(file.size, number)
        )
        return Section(file.name, self._bytes_at(file, range(min(windows.HEAD_BYTES, file.size))), blocks)

    def _bytes_at(self, file: File, where: range) -> bytes:
        """What is gone is read as a blank line, so that the file's other sections keep their places."""
        data = b""
        try:
            with open(file.path, "rb") as stream:
                stream.seek(where.start)
                data = stream.read(len(where))
        except OSError as error:
            self._intake.skip(file.name, f"could not be read to its end: {error.strerror}")
        else:
            if len(data) < len(where):
                self._intake.skip(file.name, "could not be read to its end: it shrank")
        return data if len(data) == len(where) else data + b"\n".rjust(len(where) - len(data))
