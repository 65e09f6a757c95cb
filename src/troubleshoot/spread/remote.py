"""What runs on a Dask worker: it makes sure that it has the same rules and files, and then scans."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import threading
from dataclasses import dataclass
from pathlib import Path

from troubleshoot.errors import InputError, TroubleshootError
from troubleshoot.intake import File
from troubleshoot.interval import Interval
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.spread.tasks import Piece, Span, Worker

_PACKAGE = Path(__file__).parent.parent
_threads = threading.local()
_loading = threading.Lock()


# Dask would look inside tuples and lists for tasks to run, so these are classes.
@dataclass(frozen=True)
class Rules:
    packs: tuple[str, ...]
    digest: str
    interval: Interval | None


class Task:
    def __init__(self, rules: Rules, pieces: list[Piece]) -> None:
        self.rules = rules
        self.pieces = pieces


@dataclass(frozen=True)
class Answer:
    address: str
    unseen: list[File]
    result: bytes


def digest(knowledge: Knowledge) -> str:
    """Of everything that shapes facts: the rules, wherever they are installed, and the code."""
    rules = [{**rule, "pack": ""} for rule in knowledge["rules"].values()]
    entries = [*knowledge["signatures"].values(), dict(knowledge["symptoms"]), rules]
    return hashlib.sha256(json.dumps(entries).encode() + _code()).hexdigest()


@functools.cache
def _code() -> bytes:
    paths = (path for part in ("intake", "scan", "spread") for path in sorted((_PACKAGE / part).glob("*.py")))
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).digest()


def check(rules: Rules) -> None:
    with _loading:
        _knowledge(rules)


@functools.lru_cache(maxsize=2)
def _knowledge(rules: Rules) -> Knowledge:
    try:
        knowledge = load_knowledge(rules.packs)
    except TroubleshootError as error:
        raise InputError(f"it cannot load the rules: {error}") from None
    if digest(knowledge) != rules.digest:
        raise InputError("it has other rules; give it the same release, rule packs and TROUBLESHOOT_RULES as here")
    return knowledge


def sees(file: File) -> bool:
    """A node has its own /var/log, so the path is not enough. The file may have grown since it was listed."""
    try:
        status = os.stat(file.path)
    except OSError:
        return False
    is_same = status.st_ino == file.inode and status.st_size >= file.size
    is_copy = (status.st_size, int(status.st_mtime)) == (file.size, file.modified)
    return (is_same or is_copy) and os.access(file.path, os.R_OK)


def run(task: Task) -> Answer:
    from distributed import get_worker

    address = get_worker().address
    if getattr(_threads, "rules", None) != task.rules:
        try:
            with _loading:
                _threads.worker = Worker(_knowledge(task.rules), task.rules.interval)
        except InputError as error:
            raise InputError(f"worker {address}: {error}") from None
        _threads.rules = task.rules
    files = (piece.file if isinstance(piece, Span) else piece for piece in task.pieces)
    unseen = [file for file in files if isinstance(file, File) and not sees(file)]
    return Answer(address, unseen, _threads.worker.run(task.pieces))
