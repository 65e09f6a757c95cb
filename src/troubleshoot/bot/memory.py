"""Bookkeeping that must not grow for ever."""

from __future__ import annotations

import asyncio
import math
import time
import weakref
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_MOST_ENTRIES = 100_000
_MINUTE = 60


class Expiring(Generic[Key, Value]):
    """Forgets an entry some seconds after it was last put."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._entries: OrderedDict[Key, tuple[float, Value]] = OrderedDict()

    def get(self, key: Key) -> Value | None:
        self._sweep()
        return self._entries[key][1] if key in self._entries else None

    def put(self, key: Key, value: Value) -> bool:
        """Whether the key is new."""
        self._sweep()
        is_new = self._entries.pop(key, None) is None
        self._entries[key] = (time.monotonic() + self._seconds, value)
        return is_new

    def _sweep(self) -> None:
        entries, now = self._entries, time.monotonic()
        while entries and (len(entries) > _MOST_ENTRIES or next(iter(entries.values()))[0] <= now):
            entries.popitem(last=False)


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._times: Expiring[Hashable, list[float]] = Expiring(_MINUTE)

    def seconds_to_wait(self, key: Hashable) -> int:
        """0 lets a message through, and counts it."""
        now = time.monotonic()
        recent = [moment for moment in self._times.get(key) or () if moment > now - _MINUTE]
        if len(recent) >= self._per_minute:
            return math.ceil(recent[0] + _MINUTE - now)
        self._times.put(key, [*recent, now])
        return 0


class Locks:
    """A lock for each name, which lasts while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    def __getitem__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
