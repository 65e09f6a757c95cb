"""Compare values as logs write them: numbers, sizes, durations, versions and host lists."""

from __future__ import annotations

import itertools
import operator
import re
from collections.abc import Iterator
from typing import Any

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SIZE = re.compile(r"(-?\d{1,30}(?:\.\d+)?) ?(?:([kmgtp])(?:i?b|[cn])?|b|bytes)?", re.IGNORECASE)
_DURATION = re.compile(r"(?:(\d{1,9})[-+])?(?:(\d{1,9}):)?(\d{1,9}):(\d\d)")
_MOST_HOSTS = 20_000


def compare(field: str, left: str, op: str, right: str) -> bool:
    """An unknown (empty) value passes no test but `!~`."""
    if op in ("~", "!~"):
        return (re.search(right, left, re.IGNORECASE) is not None) == (op == "~")
    if not left or not right:
        return False
    if op == "contains":
        return right.lower() in left.lower()
    if op == "in":
        return canonical(field, left) in {canonical(field, member) for member in members(right)}
    first, second = canonical(field, left), canonical(field, right)
    if op in ("==", "!="):
        return bool(first == second) == (op == "==")
    return type(first) is type(second) and not isinstance(first, str) and bool(_ORDERINGS[op](first, second))


def canonical(field: str, value: str) -> Any:
    """Equal for values that mean the same: `2G` and `2048 MB`, `node1` and `node1.example.org`."""
    value = value.strip().lower()
    if field.endswith("version"):
        numbers = [int(number) for number in re.findall(r"\d{1,9}", value)[:4]]
        return tuple(numbers + [0] * (4 - len(numbers))) if numbers else value
    if field in ("node", "host", "peer"):
        return value if value[:1].isdigit() else value.rpartition("@")[2].partition(".")[0]
    if field == "job":
        return value
    if size := _SIZE.fullmatch(value):
        return float(size[1]) * 1024 ** (" kmgtp".index(size[2] or " "))
    if duration := _DURATION.fullmatch(value):
        days, hours, minutes, seconds = (int(part or 0) for part in duration.groups())
        return float(((days * 24 + hours) * 60 + minutes) * 60 + seconds)
    return value


def members(listed: str) -> list[str]:
    """The entries of a list separated by ',' or '|', with Slurm's `node[01-03,07]` expanded."""
    entries = re.findall(r"(?:[^,|\[]|\[[^\]]*\])+", listed)
    return list(itertools.islice((host for entry in entries for host in _expand(entry.strip())), _MOST_HOSTS))


def _expand(entry: str) -> Iterator[str]:
    ranged = re.fullmatch(r"([^\[]*)\[(\d{1,9}(?:[-,]\d{1,9})*)\](.*)", entry)
    if not ranged:
        yield entry
        return
    for part in ranged[2].split(","):
        bounds = part.split("-")
        for number in range(int(bounds[0]), int(bounds[-1]) + 1):
            for rest in _expand(ranged[3]):
                yield f"{ranged[1]}{number:0{len(bounds[0])}}{rest}"
