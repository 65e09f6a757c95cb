"""Find when a fault that was always there, now and then, became common."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

_SHORTEST_PERIOD = 3600
_FEWEST_QUIET_PERIODS = 6
_FEWEST_STRUCK = 8
_TIMES_THE_MEAN = 10
_TIMES_THE_MOST = 2


class Episode(NamedTuple):
    """A job or node was struck, once or often, within these seconds."""

    start: float
    seconds: int
    victim: str


class Rise(NamedTuple):
    moment: float
    #: How many jobs or nodes were struck in one period from then on, and how many in a usual one before.
    struck: int
    usual: float
    seconds: int


def rise(episodes: Sequence[Episode], start: float) -> Rise | None:
    """Victims are counted and not lines, so that one noisy node is no rise. `start` is where the logs begin."""
    if len(episodes) < _FEWEST_STRUCK:
        return None
    # A period is no finer than the times are known; the few that are known least well are left out.
    period = max(_SHORTEST_PERIOD, sorted(each.seconds for each in episodes)[len(episodes) * 9 // 10])
    timed = sorted(each for each in episodes if each.seconds <= period)
    victims: dict[int, set[str]] = defaultdict(set)
    for each in timed:
        victims[int(each.start // period)].add(each.victim)
    counts = {number: len(names) for number, names in victims.items()}
    earlier, total, most = iter(counts), 0, 0
    counted = next(earlier)
    for number, struck in counts.items():
        # The period just before may hold the first part of the rise.
        while counted < number - 1:
            total, most = total + counts[counted], max(most, counts[counted])
            counted = next(earlier)
        quiet = number - 1 - math.floor(start / period)
        if quiet >= _FEWEST_QUIET_PERIODS and struck >= max(
            _FEWEST_STRUCK, _TIMES_THE_MEAN * (total + 1) / quiet, _TIMES_THE_MOST * most + 1
        ):
            near = [each.start for each in timed if (number - 6) * period <= each.start < (number + 1) * period]
            return Rise(_turn(near, struck / period), struck, total / quiet, period)
    return None


def _turn(times: list[float], rate: float) -> float:
    """The time from which events run furthest ahead of a third of the new rate."""
    leads = zip(itertools.count(len(times), -1), times)
    return max(leads, key=lambda each: each[0] - (times[-1] - each[1]) * rate / 3)[1]
