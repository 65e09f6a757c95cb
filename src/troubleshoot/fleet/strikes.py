"""Where and when one cause, or one unknown error, struck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from troubleshoot.facts import Fact
from troubleshoot.fleet.placement import Placement
from troubleshoot.fleet.rises import Episode
from troubleshoot.histogram import Bin, Histogram
from troubleshoot.years import Calendar, moment_of

_MOST_EPISODES = 100_000
_OPENING_LINES = 3


class Strikes:
    def __init__(self, facts: Iterable[Fact], placement: Placement, calendar: Calendar) -> None:
        self.lines = 0
        self.lines_without_job = 0
        #: Whether some log shows it from its very first lines.
        self.opens_a_log = False
        self.lines_by_node: Counter[str] = Counter()
        self.nodes_of_job: dict[str, tuple[str, ...]] = {}
        self.times = Histogram()
        self.last: float | None = None
        #: When each job, or else each node, was first struck.
        self.first_of: dict[str, float] = {}
        self.episodes: list[Episode] = []
        self._calendar = calendar
        # Several symptoms can read one line.
        for fact in {(fact.file, fact.line or fact.text): fact for fact in facts}.values():
            nodes = placement.nodes_of(fact)
            self.lines += fact.count
            self.opens_a_log |= fact.line <= _OPENING_LINES
            self.lines_by_node.update(dict.fromkeys(nodes, fact.count))
            if fact.job:
                self.nodes_of_job[fact.job] = self.nodes_of_job.get(fact.job) or nodes
            else:
                self.lines_without_job += fact.count
            if (logged := moment_of(fact)) is not None:
                self._add_times(fact, logged, [fact.job] if fact.job else list(nodes) or [""])

    def _add_times(self, fact: Fact, logged: float, victims: list[str]) -> None:
        first, last = self._calendar.place(logged), self._calendar.place(fact.last_time or logged)
        self.last = max(self.last or first, first, last)
        for victim in victims:
            self.first_of[victim] = min(self.first_of.get(victim, first), first, last)
        for start, seconds, total in fact.counts_by_time() or [Bin(int(logged), 1, 1)]:
            # A wide bin starts before its first line.
            moment = max(self._calendar.place(start), min(first, last))
            self.times.add(moment, total, within=seconds)
            if self.has_every_episode:
                self.episodes += (Episode(moment, seconds, victim) for victim in victims)

    @property
    def first(self) -> float | None:
        return min(self.first_of.values(), default=None)

    @property
    def has_every_episode(self) -> bool:
        return len(self.episodes) < _MOST_EPISODES

    def by_node(self) -> Counter[str]:
        """Jobs, if it struck jobs, and otherwise lines."""
        of_jobs = Counter(node for nodes in self.nodes_of_job.values() for node in nodes)
        return of_jobs if of_jobs.keys() == self.lines_by_node.keys() else self.lines_by_node
