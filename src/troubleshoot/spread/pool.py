"""Workers that are processes on this machine."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from troubleshoot.errors import TroubleshootError
from troubleshoot.fleet.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.spread.tasks import Piece, Worker

#: More could only wait for each other. Windows allows 61.
_MOST_FOR_EACH_CORE = 4
_MOST_ON_WINDOWS = 61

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
    executor = ProcessPoolExecutor(size, initializer=_start, initargs=(knowledge, interval))
    try:
        yield _Pool(executor, size)
    except BaseException as error:
        for process in list((executor._processes or {}).values()):  # terminate_workers() came with Python 3.14
            process.terminate()
        if isinstance(error, BrokenExecutor):
            raise TroubleshootError(
                "a worker process was killed, perhaps for its memory; try fewer --workers"
            ) from None
        raise
    finally:
        executor.shutdown(cancel_futures=True)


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


def _start(knowledge: Knowledge, interval: Interval | None) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker = Worker(knowledge, interval)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(pieces: list[Piece]) -> bytes:
    return _worker.run(pieces)
