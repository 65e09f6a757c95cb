"""Put time stamps that name no year, as syslog's do, in order with the rest."""

from __future__ import annotations

import contextlib
import datetime
import functools
import itertools
import time
from collections.abc import Iterable

from troubleshoot.facts import Fact, has_year

_HALF_YEAR = 183 * 86400


def moment_of(fact: Fact) -> float | None:
    """A row of sacct's has no time stamp, but may have a column of times."""
    if fact.time is None and "jobid" in fact.values:
        for column in filter(fact.values.__contains__, ("end", "start", "submit")):
            with contextlib.suppress(ValueError):
                return datetime.datetime.fromisoformat(fact.values[column]).replace(tzinfo=datetime.UTC).timestamp()
    return fact.time


def in_year_nearest(moment: float, reference: float) -> float:
    """The same month, day and time, in the year that brings it nearest to the reference."""
    return _day_nearest(moment // 86400 * 86400, reference) + moment % 86400


@functools.lru_cache(maxsize=1024)
def _day_nearest(day: float, reference: float) -> float:
    parts, year = time.gmtime(day), time.gmtime(reference).tm_year
    years = (year, year - 1, min(year + 1, datetime.MAXYEAR))
    months = (datetime.datetime(each, parts.tm_mon, 1, tzinfo=datetime.UTC) for each in years)
    candidates = (month.timestamp() + (parts.tm_mday - 1) * 86400 for month in months)
    return min(candidates, key=lambda candidate: abs(candidate - reference))


class Calendar:
    def __init__(self, moments: Iterable[float]) -> None:
        known = sorted(set(moments))
        dated = [moment for moment in known if has_year(moment)]
        self._reference = dated[len(dated) // 2] if dated else None
        if known and not dated:
            # A gap of over half a year is the turn of the year: December comes before January.
            gaps = (later for earlier, later in itertools.pairwise(known) if later - earlier > _HALF_YEAR)
            self._reference = next(gaps, None)
        placed = [self.place(moment) for moment in known]
        #: The first and last time in all the input.
        self.span = (min(placed), max(placed)) if placed else None

    def place(self, moment: float) -> float:
        return moment if self._reference is None or has_year(moment) else in_year_nearest(moment, self._reference)
