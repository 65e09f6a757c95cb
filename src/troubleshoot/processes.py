"""A pool of worker processes that leave Ctrl-C to their parent, and do not outlive it."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from troubleshoot.errors import TroubleshootError


@contextlib.contextmanager
def process_pool(size: int, prepare: Callable[[], None], if_killed: str) -> Iterator[ProcessPoolExecutor]:
    """Each process first calls `prepare`. `if_killed` is the error to raise when one dies."""
    executor = ProcessPoolExecutor(size, initializer=_start, initargs=(prepare,))
    try:
        yield executor
    except BaseException as error:
        for process in list((executor._processes or {}).values()):  # terminate_workers() came with Python 3.14
            process.terminate()
        if isinstance(error, BrokenExecutor):
            raise TroubleshootError(if_killed) from None
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _start(prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
