"""A worker process: it reads pickled tasks from the bot, and writes back their outcomes."""

from __future__ import annotations

import contextlib
import os
import pickle
import sys
from typing import IO

from troubleshoot.bot import lookups
from troubleshoot.bot.case import Explain, Outcome, Search, Task
from troubleshoot.bot.examiner import Examiner
from troubleshoot.bot.messages import Refusal
from troubleshoot.bot.workers import SIZE, WorkerFailed, whereabouts
from troubleshoot.errors import InputError, TroubleshootError
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.redact import redact


def perform(knowledge: Knowledge, store: str | None, task: Task) -> Outcome:
    if isinstance(task, Explain):
        return Outcome(tuple(lookups.explain(knowledge, task.wanted)))
    if isinstance(task, Search):
        return Outcome(tuple(lookups.search(knowledge, store, task.text)), has_secret=redact(task.text) != task.text)
    return Examiner(knowledge, store, task).outcome()


def main() -> None:
    # Whatever a library prints must not get between the outcomes.
    outcomes = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    store, *rules = sys.argv[1:]
    knowledge = load_knowledge(rules)
    with contextlib.suppress(EOFError, BrokenPipeError):  # the bot has gone
        while True:
            _write(outcomes, _attempt(knowledge, store or None, pickle.load(sys.stdin.buffer)))


def _attempt(knowledge: Knowledge, store: str | None, task: Task) -> Outcome | TroubleshootError:
    try:
        return perform(knowledge, store, task)
    except Refusal as refusal:
        return refusal
    except InputError as error:
        return Refusal(f"Sorry, I could not read that. {redact(str(error))}".replace("`", "'"))
    except Exception as error:
        return WorkerFailed(whereabouts(error))


def _write(stream: IO[bytes], outcome: Outcome | TroubleshootError) -> None:
    data = pickle.dumps(outcome)
    stream.write(SIZE.pack(len(data)) + data)
    stream.flush()


if __name__ == "__main__":
    main()
