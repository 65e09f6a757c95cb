"""Requests to the homeserver, with its failures sorted into passing and final ones."""

from __future__ import annotations

import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Any
from urllib.parse import quote

import aiohttp
import nio  # type: ignore[import-untyped]

from troubleshoot.bot.retrying import Rejected, Unavailable, network, persistently, status_error
from troubleshoot.errors import InputError

Event = dict[str, Any]

_SECONDS_TO_ANSWER = 20
_CHUNK_BYTES = 1 << 16


class Homeserver:
    def __init__(self, url: str, user: str, token: str) -> None:
        # nio logs the content of any event that it finds malformed.
        logging.getLogger("nio").setLevel(logging.CRITICAL)
        # nio waits out a 429 by itself. Other failures come to us, so that they can be told to the operator.
        config = nio.AsyncClientConfig(max_timeouts=0, encryption_enabled=False)
        self.client = nio.AsyncClient(url.rstrip("/"), user, config=config)
        self.client.access_token = token

    async def sign_in(self) -> str:
        """The bot's full user id."""
        url, named = self.client.homeserver, self.client.user
        try:
            user: str = (await self.once(self.client.whoami())).user_id
        except Unavailable as error:
            raise InputError(f"cannot reach {url} ({error}); check TROUBLESHOOT_MATRIX_URL") from None
        except Rejected as error:
            raise InputError(f"{url} is not a Matrix server ({error}); check TROUBLESHOOT_MATRIX_URL") from None
        if named.lower() not in (user, user.partition(":")[0], user[1:].partition(":")[0]):
            raise InputError(f"TROUBLESHOOT_MATRIX_TOKEN belongs to {user}, but TROUBLESHOOT_MATRIX_USER is {named}")
        self.client.user_id = user
        return user

    async def once(self, request: Awaitable[Any]) -> Any:
        with network():
            response = await request
        if isinstance(response, nio.ErrorResponse):
            if response.status_code in ("M_UNKNOWN_TOKEN", "M_MISSING_TOKEN"):
                raise InputError(f"{self.client.homeserver} does not accept the token in TROUBLESHOOT_MATRIX_TOKEN")
            status = response.transport_response.status
            if status >= 400 and not response.status_code:  # a proxy, answering for a server that is down
                raise Unavailable(f"HTTP {status}")
            raise status_error(status, response.status_code or "", {})
        return response

    async def ask(self, request: Callable[[], Awaitable[Any]]) -> Any:
        return await persistently(lambda: self.once(request()))

    async def post(self, room_id: str, content: Event, transaction: str) -> str:
        """The server stores a transaction once, however often it is sent."""
        response = await self.ask(lambda: self.client.room_send(room_id, "m.room.message", content, transaction))
        return str(response.event_id)

    async def download(self, address: str) -> AsyncGenerator[bytes, None]:
        """In pieces: nio's own download would read a file of any size."""
        path = "/_matrix/client/v1/media/download/" + quote(address.removeprefix("mxc://"))
        headers = {"Authorization": f"Bearer {self.client.access_token}"}
        timeout = aiohttp.ClientTimeout(sock_connect=_SECONDS_TO_ANSWER, sock_read=3 * _SECONDS_TO_ANSWER)
        with network():
            async with await self.client.send("GET", path, headers=headers, timeout=timeout) as response:
                if response.status != 200:
                    raise status_error(response.status, "", response.headers)
                async for chunk in response.content.iter_chunked(_CHUNK_BYTES):
                    yield chunk
