"""The part of a daemon's log that bears on one job, or on the present."""

from __future__ import annotations

import contextlib
import os
import re
import time
from collections.abc import Iterable, Iterator

from troubleshoot.collect.collection import MOST_BYTES_HELD

_STAMP = re.compile(r"\[?(\d{4})-(\d\d)-(\d\d)[T ](\d\d:\d\d:\d\d)|(\d\d)/(\d\d)/(\d\d) (\d\d:\d\d:\d\d)")
_ROTATED = (".1", ".old")
_RECENT_SECONDS = 24 * 3600

#: A line with its time stamp, in a form that sorts.
Stamped = tuple[str, str]


def stamp(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(max(seconds, 0)))


def read_log(path: str, since: float) -> Iterator[Stamped]:
    """The lines logged since then, from the end of the log and of its last rotation. Raises OSError."""
    earlier: list[str] = []
    for suffix in _ROTATED:
        with contextlib.suppress(OSError):
            if os.stat(path + suffix).st_mtime >= since:
                earlier = _last_lines(path + suffix)
    first = stamp(since)
    return (each for each in _stamped([*earlier, *_last_lines(path)]) if not each[0] or each[0] >= first)


def since_last_start(path: str, start: str) -> str:
    """Faults from before the daemon's last start are over, and so are those from over a day before its last line."""
    lines = list(read_log(path, os.stat(path).st_mtime - _RECENT_SECONDS))
    banner = re.compile(start)
    began = next((when for when, line in reversed(lines) if banner.search(line)), "")
    return text_of(each for each in lines if each[0] >= began)


def text_of(lines: Iterable[Stamped]) -> str:
    return "".join(line for _, line in lines)


def _last_lines(path: str) -> list[str]:
    with open(path, encoding="utf-8", errors="replace") as log:
        if start := max(0, os.fstat(log.fileno()).st_size - MOST_BYTES_HELD):
            log.seek(start)
            log.readline()
        return log.readlines(MOST_BYTES_HELD)


def _stamped(lines: Iterable[str]) -> Iterator[Stamped]:
    """A line with no stamp goes on from the one above."""
    when = ""
    for line in lines:
        if found := _STAMP.match(line):
            when = "{}-{}-{} {}".format(*found.group(1, 2, 3, 4)) if found[1] else ""
            when = when or "20{}-{}-{} {}".format(*found.group(7, 5, 6, 8))
        yield when, line
