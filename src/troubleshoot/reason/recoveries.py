"""Whether a later message shows that a fault is over."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterable

from troubleshoot.facts import Fact
from troubleshoot.reason.incidents import Incidents, machines


class Recoveries:
    def __init__(self, facts: list[Fact], incidents: Incidents) -> None:
        self._incidents = incidents
        self._latest_first = facts[::-1]
        self._by_machine: dict[str, list[Fact]] = defaultdict(list)
        self._last_lines: dict[str, int] = {}
        for fact in self._latest_first:
            for machine in machines(fact.node) if fact.node and not fact.job else [""]:
                self._by_machine[machine].append(fact)
            self._last_lines[fact.file] = max(fact.last_line, self._last_lines.get(fact.file, 0))
        self._last_time = max((fact.last_time for fact in facts if fact.last_time is not None), default=None)

    def follow(self, error: Fact) -> bool:
        is_any_later = self._last_lines.get(error.file, 0) > error.last_line or (
            len(self._last_lines) > (error.file in self._last_lines) and _is_later(self._last_time, error.last_time)
        )
        return is_any_later and any(
            _is_wholly_after(fact, error) and self._same_subject(fact, error) for fact in self._candidates(error)
        )

    def _candidates(self, error: Fact) -> Iterable[Fact]:
        if not error.node:
            return self._latest_first
        reached = ["", *self._incidents.machines_reached_from(error.node)]
        return itertools.chain.from_iterable(self._by_machine.get(machine, ()) for machine in reached)

    def _same_subject(self, recovery: Fact, error: Fact) -> bool:
        """A recovery may come days later, but not in another job or on another node."""
        return not (recovery.job or recovery.node) or self._incidents.can_cause(error, recovery)


def _is_later(later: float | None, earlier: float | None) -> bool:
    return later is not None and earlier is not None and later > earlier


def _is_wholly_after(later: Fact, earlier: Fact) -> bool:
    if later.file == earlier.file:
        return later.last_line > earlier.last_line
    return _is_later(later.last_time, earlier.last_time)
