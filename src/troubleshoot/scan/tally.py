"""A fact while its repeats are still being counted."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from troubleshoot.facts import Fact
from troubleshoot.histogram import Histogram

#: The job, its attempt, the node and the host.
Place = tuple[str, int, str, str]
NOWHERE: Place = ("", 0, "", "")
Detail = tuple[Hashable, ...]
Gist = tuple[Hashable, ...]
_LINES_ALWAYS_KEPT = 8


@dataclass(slots=True, eq=False)
class Tally:
    kind: str
    said: bool
    place: Place
    rank: str
    values: Mapping[str, str]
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
    #: Whether it counts for jobs that there was no room to name.
    is_pooled: bool = False
    lines: list[int] = field(default_factory=list)
    time: float | None = None
    last_time: float | None = None
    times: Histogram | None = None

    def room_for_lines(self) -> int:
        """How many more of its matches are remembered whatever else is on their lines."""
        return max(0, (_LINES_ALWAYS_KEPT if self.detail else 1) - self.count)

    def count_lines(self, lines: list[int], ends: Mapping[int, int], shared: set[int]) -> None:
        """`ends` has the last line of each match that is on several. Matches that touch `shared` are remembered."""
        is_counted = bool(self.count) and lines[0] == self.last[0]  # a very long line comes in parts
        always = lines[: self.room_for_lines()]
        self.lines += always if len(always) == len(lines) else sorted(shared.intersection(lines).union(always))
        for first in ends.keys() & lines if ends else ():
            span = range(first, ends[first] + 1)
            if first in always or not shared.isdisjoint(span):
                self.lines = sorted({*self.lines, *span})
        self.count += len(lines) - is_counted
        self.last = lines[-1], ends.get(lines[-1], lines[-1])

    def note_times(self, moments: list[float], is_context: bool) -> None:
        if is_context:
            self.last_time = moments[-1]  # context holds at any time, but a recovery must come last
        else:
            self._add_times(min(moments), max(moments), Histogram(moments) if len(moments) > 1 else None)

    def absorb_counts(self, other: Tally) -> None:
        self.count += other.count
        self.is_pooled |= other.is_pooled
        if other.time is None or other.last_time is None:
            self.last_time = other.last_time or self.last_time
        else:
            self._add_times(other.time, other.last_time, other.times)

    def _add_times(self, first: float, last: float, times: Histogram | None) -> None:
        if self.time is None or self.last_time is None:
            self.time, self.last_time, self.times = first, last, times
            return
        self.times = self.times or Histogram([self.time])
        if times:
            self.times.update(times)
        else:
            self.times.add(first)
        self.time, self.last_time = min(self.time, first), max(self.last_time, last)

    def fact(self, file: str, is_mixed: bool) -> Fact:
        job, attempt, node, host = self.place
        lines = frozenset([*self.lines, *range(self.last[0], self.last[1] + 1)])
        return Fact(
            self.kind, self.values, file, self.first[0], self.last[1], lines, self.text, self.matched, self.count,
            job, attempt, node, host, self.rank, self.time, self.last_time, self.times, self.said,
            pooled=self.count * self.is_pooled, is_mixed=is_mixed,
        )  # fmt: skip
