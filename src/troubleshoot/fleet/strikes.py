"""Where and when one cause, or one unknown error, struck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from troubleshoot.facts import Fact
from troubleshoot.fleet.calendar import Calendar
from troubleshoot.fleet.placement import Placement
from troubleshoot.histogram import Histogram


class Strikes:
    def __init__(self, facts: Iterable[Fact], placement: Placement, calendar: Calendar) -> None:
        self.lines = 0
        self.lines_by_node: Counter[str] = Counter()
        self.nodes_of_job: dict[str, tuple[str, ...]] = {}
        self.times = Histogram()
        self.last: float | None = None
        #: When each job, or else each node, was first struck.
        self.first_of: dict[str, float] = {}
        self._calendar = calendar
        # Several symptoms can read one line.
        for fact in {(fact.file, fact.line or fact.text): fact for fact in facts}.values():
            nodes = placement.nodes_of(fact)
            self.lines += fact.count
            self.lines_by_node.update(dict.fromkeys(nodes, fact.count))
            if fact.job:
                self.nodes_of_job[fact.job] = self.nodes_of_job.get(fact.job) or nodes
            if fact.time is not None:
                self._add_times(fact, fact.time, [fact.job] if fact.job else list(nodes) or [""])

    def _add_times(self, fact: Fact, logged: float, victims: list[str]) -> None:
        first, last = self._calendar.place(logged), self._calendar.place(fact.last_time or logged)
        self.last = max(self.last or first, first, last)
        for victim in victims:
            self.first_of[victim] = min(self.first_of.get(victim, first), first, last)
        for start, _, total in fact.counts_by_time():
            # A wide bin starts before its first line.
            self.times.add(max(self._calendar.place(start), min(first, last)), total)

    @property
    def first(self) -> float | None:
        return min(self.first_of.values(), default=None)

    def by_node(self) -> Counter[str]:
        """Jobs, if it struck jobs, and otherwise lines."""
        of_jobs = Counter(node for nodes in self.nodes_of_job.values() for node in nodes)
        return of_jobs if of_jobs.keys() == self.lines_by_node.keys() else self.lines_by_node
