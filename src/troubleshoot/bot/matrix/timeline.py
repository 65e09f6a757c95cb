"""The events of a room that are new to the bot."""

from __future__ import annotations

import time
from functools import partial
from typing import Any

from troubleshoot.bot.matrix.homeserver import Event, Homeserver
from troubleshoot.bot.retrying import Rejected

#: nio parses whatever it is sent, so it is sent only what the bot uses.
_EVENTS = {
    "types": [
        "m.reaction",
        *(f"m.room.{name}" for name in ("message", "redaction", "member", "join_rules", "encryption", "encrypted")),
    ]
}
_NONE: dict[str, list[str]] = {"types": []}
SYNC_FILTER = {
    "presence": _NONE,
    "account_data": _NONE,
    "room": {"timeline": {**_EVENTS, "limit": 20}, "state": _EVENTS, "ephemeral": _NONE, "account_data": _NONE},
}
_PAGE = 100
_MOST_MISSED = 5000


class Timelines:
    def __init__(self, server: Homeserver, started: float) -> None:
        self._server = server
        self._started = started
        self._last_seen: dict[str, str] = {}

    async def news(self, room_id: str, timeline: Any, received: float) -> list[Event]:
        """Oldest first. After a gap the server sends only a room's latest events, so the rest are fetched."""
        page: list[Event] = [event.source for event in reversed(timeline.events)]
        earlier = timeline.prev_batch if timeline.limited else None
        newest = page[0].get("event_id") if page else None
        news: list[Event] = []
        while True:
            end = next((n for n, event in enumerate(page) if self._ends_the_news(room_id, event)), len(page))
            recent = [event for event in page[:end] if _time_of(event, received) >= self._started]
            news += recent
            if end < len(page) or (page and not recent) or not earlier or len(news) >= _MOST_MISSED:
                break
            page, earlier = await self._page_before(room_id, earlier)
            received = time.time()
        if newest:
            self._last_seen[room_id] = newest
        return news[::-1]

    def _ends_the_news(self, room_id: str, event: Event) -> bool:
        """What was said before the bot was invited is history too."""
        is_own = event.get("type") == "m.room.member" and event.get("state_key") == self._server.client.user_id
        is_invitation = is_own and event.get("content", {}).get("membership") == "invite"
        return is_invitation or event.get("event_id") == self._last_seen.get(room_id, "")

    async def _page_before(self, room_id: str, token: str) -> tuple[list[Event], str | None]:
        request = partial(self._server.client.room_messages, room_id, token, limit=_PAGE, message_filter=_EVENTS)
        try:
            response = await self._server.ask(request)
        except Rejected:  # the bot has left the room since
            return [], None
        return [event.source for event in response.chunk], response.end if response.chunk else None


def _time_of(event: Event, received: float) -> float:
    """By its age where the server gives one, which holds even if that server's clock is off."""
    age = event.get("unsigned", {}).get("age")
    return received - age / 1000 if isinstance(age, int) else float(event.get("origin_server_ts", 0)) / 1000
