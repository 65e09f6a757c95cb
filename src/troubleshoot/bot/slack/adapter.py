"""Listen in Socket Mode, and pass what people write to the core."""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import aiohttp
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult

from troubleshoot.bot.core import Bot
from troubleshoot.bot.messages import Attachment, Message
from troubleshoot.bot.retrying import Rejected, Unavailable, persistently
from troubleshoot.bot.slack.markup import without_mention
from troubleshoot.bot.slack.workspace import Event, Workspace
from troubleshoot.errors import InputError

#: The others are edits, deletions, joins and bots.
_SUBTYPES_OF_PEOPLE = (None, "file_share", "thread_broadcast")
#: The operator may rename the command in the manifest.
_ANY_COMMAND = re.compile("/.+")
_SECONDS_BETWEEN_PINGS = 5
_SECONDS_FOR_THE_TWIN = 2
_SECONDS_TO_START = 3

log = logging.getLogger(__name__)


async def run(bot: Bot, api: str, bot_token: str, app_token: str) -> None:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(sock_connect=20, sock_read=60)) as session:
        workspace = Workspace(api, bot_token, session)
        client = workspace.client
        # Left to itself, the SDK would retry a wrong token for ever.
        identity = await _check(workspace, client.auth_test, "TROUBLESHOOT_SLACK_BOT_TOKEN")
        opened = await _check(
            workspace, partial(client.apps_connections_open, app_token=app_token), "TROUBLESHOOT_SLACK_APP_TOKEN"
        )
        app = SlackAdapter(bot, workspace, identity).app()
        handler = AsyncSocketModeHandler(app, app_token, ping_interval=_SECONDS_BETWEEN_PINGS)
        handler.client.wss_uri = opened["url"]
        connecting = asyncio.create_task(_connect(handler, identity))
        try:
            while True:
                await asyncio.sleep(_SECONDS_BETWEEN_PINGS)
                # An address works once, and after a failed attempt the SDK would keep trying the same one.
                handler.client.wss_uri = None
        finally:
            connecting.cancel()
            await handler.client.close()  # type: ignore[no-untyped-call]
            await bot.finish()


async def _connect(handler: AsyncSocketModeHandler, identity: Any) -> None:
    await handler.client.connect()  # type: ignore[no-untyped-call]
    log.info("Listening on Slack as %s in %s.", identity["user"], identity["team"])


async def _check(workspace: Workspace, request: Callable[[], Awaitable[Any]], variable: str) -> Any:
    try:
        return await persistently(lambda: workspace.once(request()), _SECONDS_TO_START)
    except Unavailable as error:
        raise InputError(f"cannot reach {workspace.client.base_url} ({error})") from None
    except Rejected as error:
        raise InputError(f"{workspace.client.base_url} does not accept {variable} ({error.code})") from None


class SlackAdapter:
    """Its listeners only hand work over, so bolt acknowledges each event well within Slack's three seconds."""

    def __init__(self, bot: Bot, workspace: Workspace, identity: Any) -> None:
        self._bot = bot
        self._workspace = workspace
        self._identity = identity
        self._user: str = identity["user_id"]

    def app(self) -> AsyncApp:
        async def authorize() -> AuthorizeResult:
            """Left to itself, bolt would ask Slack again at the first event, and drop that event if this failed."""
            token = self._workspace.client.token
            return AuthorizeResult.from_auth_test_response(bot_token=token, auth_test_response=self._identity)

        # Bolt's warnings are advice for developers.
        quiet = logging.getLogger("slack_bolt")
        quiet.setLevel(logging.ERROR)
        app = AsyncApp(
            client=self._workspace.client, authorize=authorize, request_verification_enabled=False, logger=quiet
        )
        app.event("message")(self._on_message)
        app.event("app_mention")(self._on_mention)
        app.event("reaction_added")(self._on_reaction)
        app.event("reaction_removed")(self._on_reaction)
        app.command(_ANY_COMMAND)(self._on_command)
        return app

    async def _on_message(self, event: Event) -> None:
        message = self._message(event["channel"], event)
        if message and float(message.id) >= self._bot.started:
            self._bot.receive(message, partial(self._workspace.post, message))

    async def _on_mention(self, event: Event) -> None:
        """A mention also comes as a `message`, which says more, unless it is what brought the bot to the channel."""
        await asyncio.sleep(_SECONDS_FOR_THE_TWIN)
        await self._on_message(event)

    async def _on_reaction(self, event: Event) -> None:
        item, withdrawn = event["item"], event["type"] == "reaction_removed"
        self._bot.votes.cast(item.get("channel", ""), item.get("ts", ""), event["user"], event["reaction"], withdrawn)

    async def _on_command(self, ack: AsyncAck, command: Event) -> None:
        await ack()
        # A room of its own keeps this private conversation apart from those in the channel.
        message = Message(
            room=f"{command['channel_id']}{command['command']}",
            id=command["trigger_id"],
            sender=command["user_id"],
            text=command.get("text", ""),
            addressed=True,
            private=True,
            command=command["command"],
        )
        self._bot.receive(message, partial(self._workspace.respond, command["response_url"], message))

    def _message(self, channel: str, event: Event) -> Message | None:
        is_bot = event.get("bot_id") or event.get("user") in (None, self._user, "USLACKBOT")
        if is_bot or event.get("subtype") not in _SUBTYPES_OF_PEOPLE:
            return None
        text, is_mentioned = without_mention(event.get("text") or "", self._user)
        is_direct = event.get("channel_type") == "im"
        thread = event.get("thread_ts", "")
        return Message(
            room=channel,
            id=event["ts"],
            sender=event["user"],
            text=text,
            attachments=tuple(map(self._attachment, event.get("files", ()))),
            thread=thread,
            addressed=is_mentioned or is_direct,
            private=is_direct,
            watched=channel in self._bot.settings.watched,
            parent=partial(self._fetch, channel, thread) if thread else None,
        )

    def _attachment(self, file: Event) -> Attachment:
        download = partial(self._workspace.download, file)
        return Attachment(file.get("name") or file["id"], file.get("size", 0), file.get("mimetype", ""), download)

    async def _fetch(self, channel: str, ts: str) -> Message | None:
        return self._message(channel, await self._workspace.fetch_message(channel, ts))
