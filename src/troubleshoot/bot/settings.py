"""What the operator decides."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from troubleshoot.bot.jobs import JobAccess

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Settings:
    votes: Path
    rules: tuple[str, ...] = ()
    store: str | None = None
    #: Rooms in which it may speak unasked.
    watched: frozenset[str] = frozenset()
    #: Senders that it never answers.
    ignored: frozenset[str] = frozenset()
    #: None keeps `job` off.
    jobs: JobAccess | None = None
    workers: int = 3
    #: The size of all the files and pastes of one conversation.
    most_megabytes: int = 50
    messages_a_minute: int = 60
    seconds_to_read: float = 60
    minutes_to_remember: float = 60
