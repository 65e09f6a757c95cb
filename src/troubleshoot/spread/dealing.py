"""Deal the input out to workers in tasks of a like size, and take their results in order."""

from __future__ import annotations

import contextlib
import itertools
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from troubleshoot.intake import File, Intake
from troubleshoot.intake.model import Entry
from troubleshoot.intake.streams import HEAD_BYTES, sniff
from troubleshoot.scan import windows
from troubleshoot.scan.scanner import Part, Scanned, Scanner, is_manifest, sections_of
from troubleshoot.scan.windows import Section
from troubleshoot.spread.census import Census
from troubleshoot.spread.progress import Progress
from troubleshoot.spread.spool import Spool, Spooled
from troubleshoot.spread.tasks import Piece, Result, Span

#: Starting on a file costs as much as scanning this many bytes.
_BYTES_A_FILE = 50_000
_MOST_BYTES_IN_TRANSIT = 32 << 20
_MOST_BYTES_SPOOLED = 256 << 20


class Workers(Protocol):
    #: Whether they are on this machine, and so can be handed text in a file.
    are_local: bool

    def count(self) -> int: ...

    def submit(self, pieces: list[Piece]) -> Callable[[], bytes]:
        """Start a task. Calling what it gives waits for the task's result."""


class _UnderWay(NamedTuple):
    wait: Callable[[], bytes]
    bytes_sent: int
    bytes_spooled: int
    bytes_read_there: int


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
    with contextlib.closing(Spool()) as spool, started as workers:
        found = _results(_tasks(_pieces(entries, scanner, intake, workers, spool)), workers, intake, progress)
        for first in found:
            census.add(first if isinstance(first, Scanned) else scanner.join(_parts(first, found)))


def _parts(first: Part, rest: Iterator[Scanned | Part]) -> Iterator[Part]:
    return (each for each in itertools.chain([first], rest) if isinstance(each, Part))


def _pieces(entries: list[Entry], scanner: Scanner, intake: Intake, workers: Workers, spool: Spool) -> Iterator[Piece]:
    large = {each: _form(each) for each in entries if isinstance(each, File) and each.size > windows.WINDOW_BYTES}
    # A compressed file cannot be cut. With too few to go round, this process expands them and the workers scan.
    expands_here = workers.are_local and sum(form != "utf-8" for form in large.values()) < 2 * workers.count()
    for entry in entries:
        if not isinstance(entry, File) or not entry.size or (expands_here and large.get(entry, "utf-8") != "utf-8"):
            for document in intake.read(entry):
                if workers.are_local and not is_manifest(document.name):
                    yield from (_ready_to_send(section, spool) for section in sections_of(document))
                else:
                    yield scanner.scan(document)
        elif large.get(entry) == "utf-8" and not is_manifest(entry.name):
            yield from (Span(entry, number) for number in range(windows.count_sections(entry.size)))
        else:
            yield entry


def _ready_to_send(section: Section, spool: Spool) -> Section | Spooled:
    blocks = iter(section.blocks)
    first = list(itertools.islice(blocks, 2))
    if len(first) > 1:
        return spool.put(section._replace(blocks=itertools.chain(first, blocks)))
    return section._replace(blocks=first)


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
    if isinstance(piece, Spooled):
        return sum(length for length, _, _ in piece.blocks)
    return piece.size if isinstance(piece, File) else 0


def _tasks(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    task: list[Piece] = []
    work = 0
    for piece in pieces:
        task.append(piece)
        work += _size(piece) + _BYTES_A_FILE
        if work >= windows.SECTION_BYTES // 8:
            yield task
            task, work = [], 0
    if task:
        yield task


def _results(
    tasks: Iterator[list[Piece]], workers: Workers, intake: Intake, progress: Progress
) -> Iterator[Scanned | Part]:
    """Few tasks are under way at a time, which bounds memory."""
    waiting: deque[_UnderWay] = deque()
    while True:
        while _has_room(waiting, workers) and (task := next(tasks, None)):
            sent, spooled = (sum(_size(each) for each in task if isinstance(each, kind)) for kind in (Section, Spooled))
            waiting.append(_UnderWay(workers.submit(task), sent, spooled, sum(map(_size, task)) - sent - spooled))
        if not waiting:
            return
        oldest = waiting.popleft()
        result: Result = pickle.loads(oldest.wait())
        intake.take_over(result.intake)
        progress.advance(oldest.bytes_read_there)
        yield from result.found


def _has_room(waiting: deque[_UnderWay], workers: Workers) -> bool:
    return (
        len(waiting) < 3 * workers.count()
        and sum(each.bytes_sent for each in waiting) < _MOST_BYTES_IN_TRANSIT
        and sum(each.bytes_spooled for each in waiting) < _MOST_BYTES_SPOOLED
    )
