"""A fact while its repeats are still being counted."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field

from troubleshoot.facts import Fact
from troubleshoot.histogram import Histogram

#: The job, its attempt, the node and the host.
Place = tuple[str, int, str, str]
NOWHERE: Place = ("", 0, "", "")
Detail = tuple[Hashable, ...]
Gist = tuple[Hashable, ...]


@dataclass(slots=True, eq=False)
class Tally:
    kind: str
    said: bool
    place: Place
    rank: str
    values: dict[str, str]
    text: str
    matched: str
    #: The first and last line of its first match, and of its last.
    first: tuple[int, int]
    last: tuple[int, int]
    #: What all of its lines have in common: every value, or only the gist that rules can tell apart.
    detail: Detail | None
    gist: Gist | None
    #: The other kinds of fact on its line, if it is an error: they tell whether a rule explains it.
    company: frozenset[str]
    count: int = 0
    lines: list[int] = field(default_factory=list)
    time: float | None = None
    last_time: float | None = None
    times: Histogram | None = None

    def note_times(self, moments: list[float]) -> None:
        """Is given them all, once."""
        self.time, self.last_time = min(moments), max(moments)
        if len(moments) > 1:
            self.times = Histogram(moments)

    def absorb_counts(self, other: Tally) -> None:
        self.count += other.count
        if other.time is None or other.last_time is None:
            self.last_time = other.last_time or self.last_time
        elif self.time is None or self.last_time is None:
            self.time, self.last_time, self.times = other.time, other.last_time, other.times
        else:
            self.times = self.times or Histogram([self.time])
            if other.times:
                self.times.update(other.times)
            else:
                self.times.add(other.time)
            self.time, self.last_time = min(self.time, other.time), max(self.last_time, other.last_time)

    def fact(self, file: str) -> Fact:
        job, attempt, node, host = self.place
        lines = frozenset([*self.lines, *range(self.last[0], self.last[1] + 1)])
        return Fact(
            self.kind, self.values, file, self.first[0], self.last[1], lines, self.text, self.matched, self.count,
            job, attempt, node, host, self.rank, self.time, self.last_time, self.times, self.said,
        )  # fmt: skip
