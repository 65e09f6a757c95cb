"""The job, attempt and machine of each match."""

from __future__ import annotations

import bisect
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from troubleshoot.scan.found import Column, Found
from troubleshoot.scan.gists import tidy
from troubleshoot.scan.tally import NOWHERE, Place

_MOST_RESTARTED_JOBS = 100_000


class Attempts(Counter[str]):
    """How often each job has started."""

    def note(self, starts: Mapping[str, int]) -> None:
        for job, count in starts.items():
            if job in self or len(self) < _MOST_RESTARTED_JOBS:
                self[job] += count


def places_of(columns: list[Column], found: Found, attempts: Attempts) -> list[list[Place]]:
    """For each column. The starts among them are added to `attempts`."""
    places = [_places(column, found) for column in columns]
    starts: dict[str, list[int]] = defaultdict(list)
    for column, placed in zip(columns, places, strict=True):
        for number, (job, *_) in zip(column.numbers, placed, strict=True) if column.pattern.role == "start" else ():
            if job:
                bisect.insort(starts[job], number)
    if starts or attempts:
        places = [
            [
                (job, attempts[job] + bisect.bisect_right(starts.get(job, ()), number), node, host)
                for number, (job, _, node, host) in zip(column.numbers, placed, strict=True)
            ]
            for column, placed in zip(columns, places, strict=True)
        ]
        attempts.note({job: len(lines) for job, lines in starts.items()})
    return places


def _places(column: Column, found: Found) -> list[Place]:
    pattern, numbers, matches = column
    places = [NOWHERE] * len(numbers) if pattern.role == "context" else list(map(found.places.__getitem__, numbers))
    return list(map(_captured_place, matches, places)) if pattern.captures_a_place else places


def _captured_place(match: re.Match[str], logged_at: Place) -> Place:
    (job, _, node, host), captured = logged_at, match.groupdict().get
    return tidy(captured("job")) or job, 0, tidy(captured("node")) or node, tidy(captured("host")) or host
