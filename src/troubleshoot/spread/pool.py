"""Workers that are processes on this machine."""

from __future__ import annotations

import contextlib
import functools
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor

from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.processes import process_pool
from troubleshoot.spread.tasks import Piece, Worker

#: More could only wait for each other. Windows allows 61.
_MOST_FOR_EACH_CORE = 4
_MOST_ON_WINDOWS = 61
_IF_KILLED = "a worker process was killed, perhaps for its memory; try fewer --workers"

_worker: Worker


class _Pool:
    are_local = True

    def __init__(self, executor: ProcessPoolExecutor, size: int) -> None:
        self._executor = executor
        self._size = size

    def count(self) -> int:
        return self._size

    def submit(self, pieces: list[Piece]) -> Callable[[], bytes]:
        with _interrupts_held():  # submitting starts the processes
            return self._executor.submit(_run, pieces).result


@contextlib.contextmanager
def pool(size: int, knowledge: Knowledge, interval: Interval | None) -> Iterator[_Pool]:
    size = min(size, _MOST_ON_WINDOWS if os.name == "nt" else _MOST_FOR_EACH_CORE * (os.cpu_count() or 1))
    with process_pool(size, functools.partial(_prepare, knowledge, interval), _IF_KILLED) as executor:
        yield _Pool(executor, size)


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot reach it before it is ready to ignore that."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(knowledge: Knowledge, interval: Interval | None) -> None:
    global _worker
    _worker = Worker(knowledge, interval)


def _run(pieces: list[Piece]) -> bytes:
    return _worker.run(pieces)
