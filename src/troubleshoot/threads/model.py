"""What every archive format is read into, and what a thread yields."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from troubleshoot.knowledge.model import Outcome


@dataclass(frozen=True)
class Message:
    """One mail. It holds no address."""

    #: Without angle brackets.
    message_id: str
    subject: str
    #: A digest of the sender's name: enough to tell who wrote again.
    author: str
    #: ISO 8601 in UTC; empty if unknown.
    date: str
    body: str
    #: Its ancestors, the parent last. None where the format does not keep reply headers.
    references: tuple[str, ...] | None
    #: Where it can be read: its own page if it has one, else its month.
    url: str = ""
    has_own_page: bool = False


@dataclass(frozen=True)
class ErrorLine:
    text: str
    explained: bool


@dataclass(frozen=True)
class Thread:
    root: str
    message_ids: tuple[str, ...]
    url: str
    date: str
    subject: str
    problem: bool
    outcome: Outcome
    fix_message: str | None
    #: The words that hold the fix or, in a thread that is only answered, the advice.
    passage: str
    errors: tuple[ErrorLine, ...]
    software: dict[str, str]
    platform: tuple[str, ...]
    symptoms: tuple[str, ...]
    diagnoses: tuple[str, ...]
    #: Those of the diagnoses that the thread is about. The others come up in passing.
    topics: tuple[str, ...]
    tried: tuple[str, ...]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]
