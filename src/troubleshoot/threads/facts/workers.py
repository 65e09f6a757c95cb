"""Share the reading of many threads among this machine's cores."""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from troubleshoot.errors import TroubleshootError
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.threads.facts.analysis import Analyst
from troubleshoot.threads.model import Message, Thread

#: Fewer would not pay for starting a worker.
THREADS_FOR_A_WORKER = 150
_MOST_WORKERS = 4
_THREADS_IN_A_TASK = 5

_analyst: Analyst


@contextlib.contextmanager
def analysing(
    knowledge: Knowledge, threads: int
) -> Iterator[Callable[[Iterable[Sequence[Message]]], Iterator[tuple[Thread, str]]]]:
    """Gives `Analyst.analyse` mapped over threads, of which there will be this many in all."""
    workers = min(threads // THREADS_FOR_A_WORKER, os.cpu_count() or 1, _MOST_WORKERS)
    if workers < 2:
        yield functools.partial(map, Analyst(knowledge).analyse)
        return
    executor = ProcessPoolExecutor(workers, initializer=_start, initargs=(knowledge,))
    try:
        yield functools.partial(executor.map, _analyse, chunksize=_THREADS_IN_A_TASK)
    except BrokenExecutor:
        raise TroubleshootError("a worker process was killed; run the same command again to go on") from None
    finally:
        executor.shutdown(cancel_futures=True)


def _start(knowledge: Knowledge) -> None:
    global _analyst
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_when_orphaned, daemon=True).start()
    _analyst = Analyst(knowledge)


def _leave_when_orphaned() -> None:
    if scraper := multiprocessing.parent_process():
        scraper.join()
        os._exit(1)


def _analyse(messages: Sequence[Message]) -> tuple[Thread, str]:
    return _analyst.analyse(messages)
