"""Share the reading of many threads among this machine's cores."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence

from troubleshoot.knowledge.model import Knowledge
from troubleshoot.processes import process_pool
from troubleshoot.threads.facts.analysis import Analyst
from troubleshoot.threads.model import Message, Thread

#: Fewer would not pay for starting a worker.
THREADS_FOR_A_WORKER = 150
_MOST_WORKERS = 4
_THREADS_IN_A_TASK = 5
_IF_KILLED = "a worker process was killed; run the same command again to go on"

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
    with process_pool(workers, functools.partial(_prepare, knowledge), _IF_KILLED) as executor:
        yield functools.partial(executor.map, _analyse, chunksize=_THREADS_IN_A_TASK)


def _prepare(knowledge: Knowledge) -> None:
    global _analyst
    _analyst = Analyst(knowledge)


def _analyse(messages: Sequence[Message]) -> tuple[Thread, str]:
    return _analyst.analyse(messages)
