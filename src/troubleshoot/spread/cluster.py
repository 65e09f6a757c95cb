"""Workers on a Dask cluster. Dask runs the tasks of one that dies on another."""

from __future__ import annotations

import contextlib
import logging
import os
import time
import uuid
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any

from troubleshoot.errors import InputError, TroubleshootError
from troubleshoot.intake import File
from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.spread import remote
from troubleshoot.spread.progress import Progress
from troubleshoot.spread.tasks import Piece, Span

SECONDS_TO_CONNECT = 10
#: Workers are often batch jobs that have yet to start.
SECONDS_WITHOUT_WORKERS = 300
_SECONDS_BETWEEN_COUNTS = 1.0
_INSTALL = "install the same release of troubleshoot on the scheduler and on every worker"


class _Cluster:
    are_local = False

    def __init__(self, client: Any, knowledge: Knowledge, interval: Interval | None, progress: Progress) -> None:
        self._client = client
        self._progress = progress
        self._rules = remote.Rules(tuple(knowledge["packs"]), remote.digest(knowledge), interval)
        self._folder = os.getcwd()
        self._threads = 0
        self._counted = -float("inf")

    def count(self) -> int:
        """Waits until there is a worker."""
        deadline = time.monotonic() + SECONDS_WITHOUT_WORKERS
        while not self._threads or time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
            if not self._threads:
                if time.monotonic() > deadline:
                    raise InputError(f"the cluster has had no worker for {SECONDS_WITHOUT_WORKERS} s")
                self._progress.say("Waiting for the cluster's workers to start")
                time.sleep(0.2)
        return self._threads

    def check_rules(self) -> None:
        """Each task checks again, for the workers that join later. One that has died meanwhile is no fault."""
        self.count()
        answers = self._client.run(remote.check, self._rules, on_error="return")
        for address, answer in sorted(answers.items()):
            if isinstance(answer, TroubleshootError):
                raise InputError(f"worker {address}: {answer}")
            if isinstance(answer, Exception) and not isinstance(answer, OSError):
                raise InputError(f"worker {address}: {answer}; {_INSTALL}")

    def submit(self, pieces: list[Piece]) -> Callable[[], bytes]:
        task = remote.Task(self._rules, [self._anchored(piece) for piece in pieces])
        future = self._client.submit(remote.run, task, key=f"troubleshoot-{uuid.uuid4().hex}")
        return lambda: self._result(future)

    def _anchored(self, piece: Piece) -> Piece:
        if isinstance(piece, Span):
            return piece._replace(file=piece.file._replace(folder=self._folder))
        return piece._replace(folder=self._folder) if isinstance(piece, File) else piece

    def _result(self, future: Any) -> bytes:
        while True:
            try:
                answer: remote.Answer = future.result(timeout=_SECONDS_BETWEEN_COUNTS * 5)
                break
            except TimeoutError:
                self.count()
        for file in answer.unseen:
            # A file that has gone for everyone is only a note.
            if remote.sees(file):
                raise InputError(
                    f"worker {answer.address} cannot read {file.path}, or has another file there; "
                    "the logs must be on a file system that every worker shares"
                )
        return answer.result


@contextlib.contextmanager
def cluster(address: str, knowledge: Knowledge, interval: Interval | None, progress: Progress) -> Iterator[_Cluster]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("a scheduler needs the 'cluster' extra: pip install '.[cluster]' in a clone") from None
    with _quiet():
        try:
            client: Any = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"no Dask scheduler answers at {address}: {str(error).partition(chr(10))[0]}") from None
        try:
            workers = _Cluster(client, knowledge, interval, progress)
            workers.check_rules()
            yield workers
        except KilledWorker:
            raise InputError("one task killed several workers in turn; give each worker 500 MB or more") from None
        except (CancelledError, OSError) as error:
            raise InputError(f"lost the scheduler at {address} ({type(error).__name__})") from None
        except (ImportError, RuntimeError) as error:
            raise InputError(
                f"the cluster cannot run the scan: {str(error).partition(chr(10))[0]}; {_INSTALL}"
            ) from None
        finally:
            with contextlib.suppress(OSError):
                client.close(timeout=SECONDS_TO_CONNECT)


@contextlib.contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs a traceback for each fault that is reported here in a line."""
    logger = logging.getLogger("distributed")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            yield
    finally:
        logger.setLevel(level)
