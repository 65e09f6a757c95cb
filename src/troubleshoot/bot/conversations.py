"""Which conversation a message belongs to. Conversations live in memory only, and expire."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from troubleshoot.bot.case import Case, Verdict
from troubleshoot.bot.messages import Message


@dataclass(eq=False)
class Conversation:
    case: Case = field(default_factory=Case)
    verdict: Verdict | None = None
    #: The id of the answer that gave the verdict.
    answer: str = ""
    #: Those who need not mention the bot again in this thread.
    people: set[str] = field(default_factory=set)
    last_active: float = field(default_factory=time.monotonic)
    #: Its messages are answered in turn.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Conversations:
    def __init__(self, seconds: float, most_bytes: int) -> None:
        self._seconds = seconds
        self._most_bytes = most_bytes
        #: By room, and by the id of a message in it or of the person whose latest it is.
        self._known: dict[tuple[str, str], Conversation] = {}

    def find(self, message: Message, or_latest: bool) -> Conversation | None:
        """That of the message's thread. People also answer outside the thread, and then mean their latest."""
        found = self._known.get((message.room, message.thread or (message.sender if or_latest else "")))
        if not found or self._has_expired(found):
            return None
        # A direct chat may have gained members since the job was looked up.
        return found if message.private or not found.case.job else None

    def file_under(self, conversation: Conversation, room: str, *ids: str) -> None:
        conversation.last_active = time.monotonic()
        self._known.update({(room, each): conversation for each in ids if each})

    def sweep(self) -> None:
        """Drop the expired ones, and then the oldest of those that hold more than the memory allows."""
        kept, held = set(), 0
        for each in sorted(set(self._known.values()), key=lambda each: each.last_active, reverse=True):
            if not self._has_expired(each) and held + each.case.size <= self._most_bytes:
                kept.add(each)
                held += each.case.size
        self._known = {key: each for key, each in self._known.items() if each in kept}

    def _has_expired(self, conversation: Conversation) -> bool:
        return not conversation.turn.locked() and time.monotonic() - conversation.last_active > self._seconds
