"""Choose which jobs of an array or a cluster to look at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

MOST_TASKS = 5
_GRAVEST_FIRST = ("held", "failed", "cancelled", "pending", "running", "completed")
_Job = TypeVar("_Job")


def most_telling(jobs: Iterable[_Job], outcome: Callable[[_Job], tuple[str, ...]]) -> list[_Job]:
    """Those that went wrong, each way of going wrong first; or else the one that is least far along.

    `outcome` gives a job's state, and then what tells its kinds apart.
    """
    seen: Counter[tuple[str, ...]] = Counter()
    ranked: list[tuple[bool, int, int, int, _Job]] = []
    for job in jobs:
        way = outcome(job)
        gravity = _GRAVEST_FIRST.index(way[0])
        ranked.append((gravity > _GRAVEST_FIRST.index("cancelled"), seen[way], gravity, len(ranked), job))
        seen[way] += 1
    ranked.sort(key=lambda each: each[:-1])
    return [each[-1] for each in ranked if not each[0]][:MOST_TASKS] or [each[-1] for each in ranked[:1]]
