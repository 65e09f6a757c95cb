"""Sync with the homeserver, and pass what people write to the core."""

from __future__ import annotations

import logging
import math
import re
import time
import uuid
from collections.abc import Collection
from functools import partial
from typing import Any

from troubleshoot.bot.core import Bot
from troubleshoot.bot.matrix.content import FILE_TYPES, field, notice, replied_to, thread_root, without_mention
from troubleshoot.bot.matrix.homeserver import Event, Homeserver
from troubleshoot.bot.matrix.timeline import SYNC_FILTER, Timelines
from troubleshoot.bot.memory import Expiring
from troubleshoot.bot.messages import Attachment, Message
from troubleshoot.bot.reply import Reply, prose
from troubleshoot.bot.retrying import Rejected, persistently
from troubleshoot.errors import InputError

_POLL_MILLISECONDS = 30_000
_MEDIA = re.compile(r"mxc://[\w\[][\w.:\[\]-]*/[\w-]+", re.ASCII)
_HOUR = 3600
_ENCRYPTED = (
    "This room is encrypted, so I can't read what is written here. "
    "Please mention me in a room without encryption, or create a private one and invite me."
)

log = logging.getLogger(__name__)


async def run(bot: Bot, url: str, user: str, token: str, allowed_servers: Collection[str]) -> None:
    server = Homeserver(url, user, token)
    try:
        user = await server.sign_in()
        watched = {await _room_id(server, name) for name in bot.settings.watched}
        await MatrixAdapter(bot, server, {user.partition(":")[2], *allowed_servers}, watched).listen()
    finally:
        await bot.finish()
        await server.client.close()


async def _room_id(server: Homeserver, name: str) -> str:
    if name.startswith("!"):
        return name
    try:
        return str((await server.ask(partial(server.client.room_resolve_alias, name))).room_id)
    except Rejected:
        raise InputError(f"--watch {name}: no such room; give an alias like #support:example.org, or an id") from None


class MatrixAdapter:
    def __init__(self, bot: Bot, server: Homeserver, inviting_servers: set[str], watched: set[str]) -> None:
        self._bot = bot
        self._server = server
        self._client = server.client
        self._user: str = server.client.user_id
        self._inviting_servers = inviting_servers
        self._watched = watched
        self._timelines = Timelines(server, bot.started)
        self._told_of_encryption: Expiring[str, bool] = Expiring(_HOUR)
        #: By the reaction's own id, which is all that its removal names: the answer, the person and the emoji.
        self._reactions: Expiring[str, tuple[str, str, str]] = Expiring(7 * 24 * _HOUR)

    async def listen(self) -> None:
        await self._sync(timeout=0)
        log.info("Listening on Matrix as %s.", self._user)
        while True:
            await self._sync(_POLL_MILLISECONDS)

    async def _sync(self, timeout: int) -> None:
        response = await persistently(lambda: self._server.once(self._client.sync(timeout, SYNC_FILTER)), math.inf)
        received = time.time()
        for room_id in response.rooms.invite:
            if invitation := self._client.invited_rooms.get(room_id):
                self._bot.in_background(self._answer_invitation(room_id, invitation.inviter or ""))
        for room_id, joined in response.rooms.join.items():
            for event in await self._timelines.news(room_id, joined.timeline, received):
                self._handle(self._client.rooms[room_id], event)

    async def _answer_invitation(self, room_id: str, inviter: str) -> None:
        is_welcome = inviter.partition(":")[2] in self._inviting_servers and inviter not in self._bot.settings.ignored
        await self._server.ask(partial(self._client.join if is_welcome else self._client.room_leave, room_id))
        log.info("%s the invitation of %r to %r.", "Accepted" if is_welcome else "Declined", inviter, room_id)

    def _handle(self, room: Any, event: Event) -> None:
        sender, content = field(event, str, "sender"), field(event, dict, "content")
        match event.get("type"):
            case "m.room.member" if event.get("state_key") == self._user and room.encrypted:
                self._tell_of_encryption(room)
            case "m.room.encryption":
                self._tell_of_encryption(room)
            case "m.room.encrypted" if self._is_direct(room):
                self._tell_of_encryption(room)
            case "m.reaction":
                relation = field(content, dict, "m.relates_to")
                reaction = field(relation, str, "event_id"), sender, field(relation, str, "key")[:20]
                self._reactions.put(field(event, str, "event_id"), reaction)
                self._bot.votes.cast(room.room_id, *reaction)
            case "m.room.redaction":
                if removed := self._reactions.get(field(content, str, "redacts") or field(event, str, "redacts")):
                    self._bot.votes.cast(room.room_id, *removed, withdrawn=True)
            case "m.room.message" if message := self._message(room, event):
                self._bot.receive(message, partial(self._send, message, thread_root(content) or message.id))

    def _message(self, room: Any, event: Event) -> Message | None:
        """None for what bots write, which is `m.notice`, and for edits."""
        sender, content = field(event, str, "sender"), field(event, dict, "content")
        kind, relation = field(content, str, "msgtype"), field(content, str, "m.relates_to", "rel_type")
        if sender == self._user or kind not in ("m.text", *FILE_TYPES) or relation not in ("", "m.thread"):
            return None
        own = room.users.get(self._user)
        text, is_mentioned = without_mention(content, self._user, (own and own.display_name) or "")
        parent = replied_to(content) or thread_root(content)
        return Message(
            room=room.room_id,
            id=field(event, str, "event_id"),
            sender=sender,
            text=text,
            attachments=self._attachments(content) if kind in FILE_TYPES else (),
            thread=thread_root(content) or parent,
            addressed=is_mentioned or self._is_direct(room),
            private=self._is_direct(room),
            watched=room.room_id in self._watched,
            parent=partial(self._fetch, room, parent) if parent else None,
        )

    def _attachments(self, content: Event) -> tuple[Attachment, ...]:
        if not _MEDIA.fullmatch(address := field(content, str, "url")):
            return ()
        name = field(content, str, "filename") or field(content, str, "body") or "file"
        media_type = "" if content["msgtype"] == "m.file" else content["msgtype"].removeprefix("m.") + "/"
        size = field(content, int, "info", "size")
        return (Attachment(name, size, media_type, partial(self._server.download, address)),)

    def _is_direct(self, room: Any) -> bool:
        """Matrix marks a direct chat only in the invitation, and that mark outlives its truth."""
        return room.member_count <= 2 and room.join_rule == "invite" and room.room_id not in self._watched

    async def _fetch(self, room: Any, event_id: str) -> Message | None:
        try:
            response = await self._server.ask(partial(self._client.room_get_event, room.room_id, event_id))
        except Rejected:
            return None
        return self._message(room, response.event.source)

    async def _send(self, message: Message, root: str, reply: Reply) -> str:
        return await self._server.post(message.room, notice(reply, root, message.id), message.answer_key)

    def _tell_of_encryption(self, room: Any) -> None:
        if not self._told_of_encryption.get(room.room_id):
            self._told_of_encryption.put(room.room_id, True)
            self._bot.in_background(self._server.post(room.room_id, notice((prose(_ENCRYPTED),)), uuid.uuid4().hex))
