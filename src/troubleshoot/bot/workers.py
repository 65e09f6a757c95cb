"""Worker processes, so that a slow or fatal input costs one worker and never the bot."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pickle
import signal
import struct
import sys
import traceback
from asyncio.subprocess import PIPE, Process

from troubleshoot.bot import phrases
from troubleshoot.bot.case import Diagnose, Outcome, Task
from troubleshoot.bot.memory import Locks
from troubleshoot.bot.messages import Refusal
from troubleshoot.bot.settings import Settings
from troubleshoot.errors import TroubleshootError

SIZE = struct.Struct("!Q")
_CHAT_VARIABLES = ("TROUBLESHOOT_MATRIX_", "TROUBLESHOOT_SLACK_")


class WorkerFailed(TroubleshootError):
    """A crash, or a mistake in the product. Its message is for the operator."""


def whereabouts(error: BaseException) -> str:
    """An error's kind and place, without its message, which could quote someone's log."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"


class Workers:
    """Files never take the last worker, and one person's files never take two."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._idle: list[Process] = []
        self._any = asyncio.Semaphore(settings.workers)
        self._heavy = asyncio.Semaphore(settings.workers - 1)
        self._people = Locks()

    async def run(self, task: Task, person: str) -> Outcome:
        if isinstance(task, Diagnose) and task.case.is_heavy:
            async with self._people[person], self._heavy, self._any:
                return await self._run(task)
        async with self._any:
            return await self._run(task)

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop())

    async def _run(self, task: Task) -> Outcome:
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        worker = self._idle.pop() if self._idle else await self._start()
        outcome = None
        try:
            outcome = await asyncio.wait_for(_exchange(worker, task), self._settings.seconds_to_read)
        except TimeoutError:
            limit = f"{self._settings.seconds_to_read:g} seconds"
            raise Refusal(f"Sorry, that is more than I can read in {limit}. {phrases.SEND_LESS}") from None
        except (asyncio.IncompleteReadError, ConnectionError):
            raise WorkerFailed("a worker process died") from None
        finally:
            if outcome is None:
                await _end(worker)
        self._idle.append(worker)
        if isinstance(outcome, TroubleshootError):
            raise outcome
        return outcome

    async def _start(self) -> Process:
        # -P keeps the working folder off the import path. A session of its own lets us end what it starts, too.
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "troubleshoot.bot.worker", self._settings.store or "", *self._settings.rules),
            stdin=PIPE,
            stdout=PIPE,
            env={name: value for name, value in os.environ.items() if not name.startswith(_CHAT_VARIABLES)},
            start_new_session=True,
        )


async def _exchange(worker: Process, task: Task) -> Outcome | TroubleshootError:
    assert worker.stdin and worker.stdout
    worker.stdin.write(pickle.dumps(task))
    await worker.stdin.drain()
    (size,) = SIZE.unpack(await worker.stdout.readexactly(SIZE.size))
    outcome: Outcome | TroubleshootError = pickle.loads(await worker.stdout.readexactly(size))
    return outcome


async def _end(worker: Process) -> None:
    if worker.returncode is None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
    await worker.wait()
