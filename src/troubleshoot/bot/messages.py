"""A chat message, as an adapter hands it to the core."""

from __future__ import annotations

import hashlib
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass

from troubleshoot.bot.reply import Reply
from troubleshoot.errors import TroubleshootError


class Refusal(TroubleshootError):
    """Its message goes to the person who asked."""


@dataclass(frozen=True)
class Attachment:
    name: str
    #: What the sender's client claims, or 0.
    size: int
    media_type: str
    download: Callable[[], AsyncGenerator[bytes, None]]


@dataclass(frozen=True)
class Message:
    room: str
    id: str
    sender: str
    #: Without the mention of the bot.
    text: str
    attachments: tuple[Attachment, ...] = ()
    #: The first message of its thread, or the one that it replies to.
    thread: str = ""
    #: A direct message, a mention or a slash command.
    addressed: bool = False
    #: Only the sender sees the answer.
    private: bool = False
    watched: bool = False
    #: The slash command that follow-ups must start with, where the answer can have no thread.
    command: str = ""
    #: Fetches the message that it follows, unless a bot wrote that.
    parent: Callable[[], Awaitable[Message | None]] | None = None

    @property
    def answer_key(self) -> str:
        """The same in every attempt to answer this message, so that a repeat can be recognised."""
        return hashlib.sha256(f"{self.room} {self.id}".encode()).hexdigest()[:32]


#: Posts the answer to a message, and returns the answer's id.
Send = Callable[[Reply], Awaitable[str]]
