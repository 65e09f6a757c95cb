"""Deal the input out to workers in tasks of a like size, and take their results in order."""

from __future__ import annotations

import contextlib
import itertools
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from troubleshoot.intake import File, Intake
from troubleshoot.intake.model import Entry
from troubleshoot.intake.streams import HEAD_BYTES, sniff
from troubleshoot.scan import windows
from troubleshoot.scan.scanner import Part, Scanned, Scanner, is_manifest, sections_of
from troubleshoot.scan.windows import Section
from troubleshoot.spread.census import Census
from troubleshoot.spread.progress import Progress
from troubleshoot.spread.tasks import Piece, Result, Span

#: Starting on a file costs as much as scanning this many bytes.
_BYTES_A_FILE = 50_000
_MOST_BYTES_IN_TRANSIT = 32 << 20


class Workers(Protocol):
    #: Whether they are on this machine, so that handing them text is cheap.
    are_local: bool

    def count(self) -> int: ...

    def submit(self, pieces: list[Piece]) -> Callable[[], bytes]:
        """Start a task. Calling what it gives waits for the task's result."""


def scan_elsewhere(
    entries: list[Entry],
    scanner: Scanner,
    intake: Intake,
    census: Census,
    progress: Progress,
    processes: int,
    scheduler: str | None,
) -> None:
    started: contextlib.AbstractContextManager[Workers]
    if scheduler:
        from troubleshoot.spread.cluster import cluster

        started = cluster(scheduler, scanner.patterns.knowledge, scanner.interval, progress)
    else:
        from troubleshoot.spread.pool import pool

        started = pool(processes, scanner.patterns.knowledge, scanner.interval)
    with started as workers:
        found = _results(_tasks(_pieces(entries, scanner, intake, workers)), workers, intake, progress)
        for first in found:
            census.add(first if isinstance(first, Scanned) else scanner.join(_parts(first, found)))


def _parts(first: Part, rest: Iterator[Scanned | Part]) -> Iterator[Part]:
    return (each for each in itertools.chain([first], rest) if isinstance(each, Part))


def _pieces(entries: list[Entry], scanner: Scanner, intake: Intake, workers: Workers) -> Iterator[Piece]:
    large = {each: _form(each) for each in entries if isinstance(each, File) and each.size > windows.WINDOW_BYTES}
    # A compressed file cannot be cut. With too few to go round, this process expands them and the workers scan.
    expands_here = workers.are_local and sum(form != "utf-8" for form in large.values()) < 2 * workers.count()
    for entry in entries:
        if not isinstance(entry, File) or not entry.size or (expands_here and large.get(entry, "utf-8") != "utf-8"):
            for document in intake.read(entry):
                read = (section._replace(blocks=list(section.blocks)) for section in sections_of(document))
                yield from [scanner.scan(document)] if is_manifest(document.name) else read
        elif large.get(entry) == "utf-8" and not is_manifest(entry.name):
            yield from (Span(entry, number) for number in range(windows.count_sections(entry.size)))
        else:
            yield entry


def _form(file: File) -> str:
    try:
        with open(file.path, "rb") as stream:
            return sniff(stream.read(HEAD_BYTES))
    except OSError:
        return "unreadable"  # reading it in full will say why


def _size(piece: Piece) -> int:
    if isinstance(piece, Span):
        return sum(map(len, windows.blocks_in_section(piece.file.size, piece.number)))
    if isinstance(piece, Section):
        return sum(len(block.data) for block in piece.blocks)
    return piece.size if isinstance(piece, File) else 0


def _tasks(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    task: list[Piece] = []
    work = 0
    for piece in pieces:
        task.append(piece)
        work += _size(piece) + _BYTES_A_FILE
        if work >= windows.SECTION_BYTES // 4:
            yield task
            task, work = [], 0
    if task:
        yield task


def _results(
    tasks: Iterator[list[Piece]], workers: Workers, intake: Intake, progress: Progress
) -> Iterator[Scanned | Part]:
    """Few tasks are under way at a time, which bounds memory."""
    waiting: deque[tuple[Callable[[], bytes], int, int]] = deque()
    while True:
        room = 3 * workers.count()
        while len(waiting) < room and sum(each[1] for each in waiting) < _MOST_BYTES_IN_TRANSIT:
            if (task := next(tasks, None)) is None:
                break
            sent = sum(_size(piece) for piece in task if isinstance(piece, Section))
            waiting.append((workers.submit(task), sent, sum(map(_size, task)) - sent))
        if not waiting:
            return
        wait, _, read_there = waiting.popleft()
        result: Result = pickle.loads(wait())
        intake.take_over(result.intake)
        progress.advance(read_there)
        yield from result.found
