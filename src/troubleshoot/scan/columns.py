"""Work on many lines at once. A loop that `map` runs in C takes a fraction of the time of one in Python."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

_Item = TypeVar("_Item")


def append_each(lists: Iterable[list[_Item]], items: Iterable[_Item]) -> None:
    deque(map(list.append, lists, items), maxlen=0)
