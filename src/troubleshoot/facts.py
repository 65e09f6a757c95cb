"""What the scanner hands to the reasoner."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from troubleshoot.histogram import Bin, Histogram

#: Fields that a rule can test on any fact, beside the values that its pattern captured.
COMMON_FIELDS = ("job", "node", "host", "rank", "file", "text", "count")

#: The kind of the fact that stands for a file's lines from before `--since` or after `--until`.
OUTSIDE_INTERVAL = "outside-interval"

#: Stands in for the year in time stamps that name none. It is a leap year, so every date exists.
NO_YEAR = 1972
_END_OF_NO_YEAR = 100_000_000


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """A symptom, a piece of context or a diagnosis. Repeats are folded into one fact."""

    kind: str
    values: Mapping[str, str]
    file: str = ""
    line: int = 0
    last_line: int = 0
    #: Some of the lines that it covers: enough to tell whether two facts share a line.
    lines: frozenset[int] = frozenset()
    text: str = ""
    #: The words of `text` that the signature matched.
    matched: str = ""
    count: int = 1
    job: str = ""
    #: Which run of the job, counted from 1; 0 when the log does not say.
    attempt: int = 0
    #: The machine that the message is about. `host` is the one that logged it.
    node: str = ""
    host: str = ""
    rank: str = ""
    time: float | None = None
    last_time: float | None = None
    #: The times of a repeated message. Read them with `counts_by_time`.
    times: Histogram | None = None
    #: Read from what a person wrote, not from a program's output.
    said: bool = False
    #: For a diagnosis, the observed facts that it rests on.
    parts: tuple[Fact, ...] = ()
    #: How much of `count` belongs to other jobs or files, which there was no room to keep apart.
    pooled: int = 0
    #: It counts errors of wordings that there was no room to keep apart, so `text` stands only for its first line.
    is_mixed: bool = False

    def get(self, field: str) -> str:
        if field in COMMON_FIELDS:
            return str(getattr(self, field))
        return self.values.get(field, "")

    def counts_by_time(self) -> list[Bin]:
        """When its lines were logged. Those without a time stamp are left out."""
        if self.times:
            return self.times.bins()
        return [] if self.time is None else [Bin(int(self.time // 60) * 60, 60, 1)]

    def shares_a_line_with(self, other: Fact) -> bool:
        return self is other or (self.file == other.file and not self.lines.isdisjoint(other.lines))

    def distance_to(self, other: Fact) -> float:
        """The fewest lines between the two facts; infinite across files."""
        if self.file != other.file:
            return float("inf")
        lines = sorted([(line, 0) for line in self.lines] + [(line, 1) for line in other.lines])
        return min((b - a for (a, mine), (b, its) in itertools.pairwise(lines) if mine != its), default=float("inf"))

    def comes_after(self, other: Fact) -> bool:
        """Whether this was last seen after the other was first seen. Unknown order is not after."""
        if self.file == other.file:
            return self.last_line > other.line
        return seconds_between(other.time, self.last_time) > 0


def has_year(moment: float) -> bool:
    return moment >= _END_OF_NO_YEAR


def seconds_between(earlier: float | None, later: float | None) -> float:
    """0 when either time is unknown, or only one of them names its year."""
    if earlier is None or later is None or has_year(earlier) != has_year(later):
        return 0
    return later - earlier


def iso_time(seconds: float) -> str:
    """The log's own clock time. ISO 8601 writes `--MM-DD` for a date with no year."""
    return time.strftime("%Y-%m-%dT%H:%M:%S" if has_year(seconds) else "--%m-%dT%H:%M:%S", time.gmtime(seconds))


def time_span(facts: Iterable[Fact]) -> tuple[str, str]:
    """The first and last time among the facts; a time with its year is preferred."""
    times = [moment for fact in facts for moment in (fact.time, fact.last_time) if moment is not None]
    times = list(filter(has_year, times)) or times
    return (iso_time(min(times)), iso_time(max(times))) if times else ("", "")
