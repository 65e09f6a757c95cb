"""`--since`, `--until` and `--node`."""

from __future__ import annotations

import datetime
import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from troubleshoot.errors import InputError
from troubleshoot.fleet.placement import short_names
from troubleshoot.interval import Interval

_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


class Scope(NamedTuple):
    interval: Interval | None = None
    #: In lower case, without their domain.
    nodes: frozenset[str] = frozenset()


EVERYTHING = Scope()


def parse_scope(since: str | None, until: str | None, nodes: Iterable[str]) -> Scope:
    interval = None
    if since is not None or until is not None:
        interval = Interval(
            -math.inf if since is None else _moment("--since", since),
            math.inf if until is None else _moment("--until", until),
        )
        if interval.since >= interval.until:
            raise InputError(f"--until {until} is not after --since {since}; a bare date means its first moment")
    names: set[str] = set()
    for listed in nodes:
        if not short_names(listed):
            raise InputError(f"--node {listed}: write a name or a host list, such as cn07 or 'cn[01-40]'")
        names.update(name.lower() for name in short_names(listed))
    return Scope(interval, frozenset(names))


def _moment(option: str, text: str) -> float:
    try:
        if ago := re.fullmatch(r"(\d{1,4}) ?([mhdw])", text.strip()):
            moment = datetime.datetime.now() - datetime.timedelta(**{_UNITS[ago[2]]: int(ago[1])})
        else:
            moment = datetime.datetime.fromisoformat(text.strip())
    except ValueError:
        raise InputError(
            f"{option} {text}: write 2025-03-04 or '2025-03-04 10:15', or a time ago such as 30m, 12h or 7d"
        ) from None
    return moment.replace(tzinfo=datetime.UTC).timestamp()
