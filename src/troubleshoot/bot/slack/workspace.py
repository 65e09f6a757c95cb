"""Requests to Slack, with its failures sorted into passing and final ones."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from typing import Any
from urllib.parse import urlsplit

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from troubleshoot.bot.memory import Locks
from troubleshoot.bot.messages import Message, Refusal
from troubleshoot.bot.reply import Reply
from troubleshoot.bot.retrying import Rejected, Unavailable, network, persistently, status_error
from troubleshoot.bot.slack.markup import payload

Event = dict[str, Any]

_PASSING_ERRORS = ("ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout")
_CHUNK_BYTES = 1 << 16
_NO_FILE = "Slack did not give me the file. Please paste the lines, or upload the file itself and not a link to it."


class Workspace:
    def __init__(self, api: str, token: str, session: aiohttp.ClientSession) -> None:
        # The SDK's own retry after a dropped connection could post an answer twice.
        self.client = AsyncWebClient(token, base_url=api.rstrip("/") + "/", retry_handlers=[])
        self._session = session
        self._channels = Locks()

    async def once(self, request: Awaitable[Any]) -> Any:
        try:
            with network():
                return await request
        except SlackApiError as error:
            response = error.response
            data = getattr(response, "data", None)
            code = data.get("error", "") if isinstance(data, dict) else ""
            status = 503 if code in _PASSING_ERRORS else getattr(response, "status_code", 502)
            raise status_error(status, code, response.headers) from None

    async def ask(self, request: Callable[[], Awaitable[Any]]) -> Any:
        return await persistently(lambda: self.once(request()))

    async def post(self, message: Message, reply: Reply) -> str:
        """Slack has no key against repeats. So when a post may have got through, the thread is read first."""
        body = {
            "channel": message.room,
            "thread_ts": message.thread or message.id,
            **payload(reply, message.answer_key),
        }
        in_doubt = False

        async def attempt() -> str:
            nonlocal in_doubt
            if in_doubt and (posted := await self._find_answer(message)):
                return posted
            try:
                response = await self.once(self.client.chat_postMessage(**body))
            except Unavailable as error:
                in_doubt = in_doubt or not error.retry_after
                raise
            return str(response["ts"])

        # Slack limits posts for each channel, so answers queue there and only one of them waits out a 429.
        async with self._channels[message.room]:
            return await persistently(attempt)

    async def _find_answer(self, message: Message) -> str:
        root = message.thread or message.id
        for posted in await self._read_thread(message.room, root, oldest=message.id):
            if any(block.get("block_id") == message.answer_key for block in posted.get("blocks", ())):
                return str(posted["ts"])
        return ""

    async def respond(self, url: str, message: Message, reply: Reply) -> str:
        """Answer a slash command. Its address works also in a channel that the bot is not in."""
        body = {"response_type": "ephemeral", **payload(reply, message.answer_key)}

        async def attempt() -> None:
            with network():
                async with self._session.post(url, json=body, proxy=self.client.proxy) as response:
                    if response.status != 200:
                        raise status_error(response.status, "", response.headers)

        await persistently(attempt)
        return message.answer_key

    async def fetch_message(self, channel: str, ts: str) -> Event:
        return next((each for each in await self._read_thread(channel, ts, limit=1) if each.get("ts") == ts), {})

    async def _read_thread(self, channel: str, root: str, **part: Any) -> list[Event]:
        try:
            thread = await self.ask(lambda: self.client.conversations_replies(channel=channel, ts=root, **part))
        except Rejected:
            return []
        return list(thread["messages"])

    async def describe(self, file: Mapping[str, Any]) -> Mapping[str, Any]:
        """In a channel that is shared with another organisation, an event gives only a file's id."""
        if file.get("file_access") != "check_file_info":
            return file
        return dict((await self.once(self.client.files_info(file=file["id"])))["file"])

    async def download(self, file: Mapping[str, Any]) -> AsyncGenerator[bytes, None]:
        file = await self.describe(file)
        url = file.get("url_private_download") or file.get("url_private") or ""
        if not is_slacks_own(url, self.client.base_url):
            raise Refusal(_NO_FILE)
        headers = {"Authorization": f"Bearer {self.client.token}"}
        with network():
            async with self._session.get(url, headers=headers, allow_redirects=False, proxy=self.client.proxy) as got:
                if got.status >= 400:
                    raise status_error(got.status, "", got.headers)
                # Without the scope files:read, Slack sends or redirects to its sign-in page.
                if got.status != 200 or (got.content_type == "text/html" and file.get("mimetype") != "text/html"):
                    raise Refusal(_NO_FILE)
                async for chunk in got.content.iter_chunked(_CHUNK_BYTES):
                    yield chunk


def is_slacks_own(url: str, api: str) -> bool:
    """A linked file names a host elsewhere, which must not get the token."""
    own = urlsplit(api)
    return url.startswith((f"{own.scheme}://{own.netloc}/", f"{own.scheme}://files.{own.netloc}/"))
