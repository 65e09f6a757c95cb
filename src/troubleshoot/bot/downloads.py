"""Bring attachments into memory, within limits."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Sequence
from functools import partial

from troubleshoot.bot import phrases
from troubleshoot.bot.answers import file_name
from troubleshoot.bot.memory import Locks
from troubleshoot.bot.messages import Attachment, Refusal
from troubleshoot.bot.reply import Paragraph, marked, prose
from troubleshoot.bot.retrying import Rejected, persistently
from troubleshoot.bot.settings import MEGABYTE
from troubleshoot.intake import Upload

_MOST_AT_ONCE = 8
_LONGEST_NAME = 255
_SECONDS_FOR_A_FILE = 300


class Downloads:
    def __init__(self, most_megabytes: int) -> None:
        self._most_megabytes = most_megabytes
        self._slots = asyncio.Semaphore(_MOST_AT_ONCE)
        self._people = Locks()

    async def fetch(
        self, attachments: Sequence[Attachment], person: str, bytes_held: int
    ) -> tuple[list[Upload], list[Paragraph]]:
        """The files that could be had, and a line for each of the others."""
        uploads: list[Upload] = []
        refusals = []
        for attachment in attachments:
            room = self._most_megabytes * MEGABYTE - bytes_held - sum(len(each.content) for each in uploads)
            try:
                uploads.append(Upload(attachment.name[-_LONGEST_NAME:], await self._fetch(attachment, person, room)))
            except Refusal as reason:
                refusals.append((*prose("Sorry, I can't read "), *file_name(attachment.name), *marked(f": {reason}")))
        return uploads, refusals

    async def _fetch(self, attachment: Attachment, person: str, room: int) -> bytes:
        if attachment.media_type.startswith(("image/", "video/", "audio/")):
            raise Refusal("I only read text. Please copy the lines themselves and paste them.")
        self._require_room(attachment.size, room)
        try:
            async with self._people[person], self._slots, asyncio.timeout(_SECONDS_FOR_A_FILE):
                return await persistently(partial(self._read, attachment, room))
        except TimeoutError:
            raise Refusal("the chat server did not hand it over in time. Please send it again.") from None
        except Rejected as error:
            raise Refusal(f"{error}. Please send it again, or paste the lines.") from None

    async def _read(self, attachment: Attachment, room: int) -> bytes:
        content = bytearray()
        async with contextlib.aclosing(attachment.download()) as chunks:
            async for chunk in chunks:
                content += chunk
                self._require_room(len(content), room)
        return bytes(content)

    def _require_room(self, size: int, room: int) -> None:
        if size > room:
            limit = f"{self._most_megabytes} MB in one conversation"
            raise Refusal(f"it is too large, as my limit is {limit}. Compressing it may do. {phrases.SEND_LESS}")
