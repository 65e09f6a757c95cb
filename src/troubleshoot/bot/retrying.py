"""Outlast a chat server's bad moments."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import TypeVar

import aiohttp

from troubleshoot.errors import TroubleshootError

Result = TypeVar("Result")

_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 5
_HALF_AN_HOUR = 1800

log = logging.getLogger(__name__)


class Unavailable(TroubleshootError):
    """The server is down, out of reach or busy, so the same request may work later."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Rejected(TroubleshootError):
    """The server refused, and would again."""

    def __init__(self, code: str) -> None:
        super().__init__(f"the server answered {code}")
        self.code = code


def status_error(status: int, code: str, headers: Mapping[str, str]) -> Unavailable | Rejected:
    reason, wait = code or f"HTTP {status}", headers.get("Retry-After", "")
    if status == 429 or status >= 500:
        return Unavailable(reason, int(wait) if wait.isdecimal() else 0)
    return Rejected(reason)


@contextlib.contextmanager
def network() -> Iterator[None]:
    try:
        yield
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Unavailable(str(error) or "no answer") from None


async def persistently(attempt: Callable[[], Awaitable[Result]], seconds: float = _HALF_AN_HOUR) -> Result:
    deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
    while True:
        try:
            return await attempt()
        except Unavailable as error:
            if time.monotonic() > deadline:
                raise
            if pause == _FIRST_PAUSE:
                log.warning("Trying again: %s", error)
            wait = error.retry_after or pause
        await asyncio.sleep(wait)
        pause = min(2 * pause, _LONGEST_PAUSE)
