"""Which facts belong together. Facts join unless their known job, attempt or time conflict."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from troubleshoot.facts import Fact, seconds_between
from troubleshoot.knowledge.model import Symptom
from troubleshoot.values import canonical, members

#: Wide enough for two logs that were written in different time zones.
_LONGEST_INCIDENT_GAP = 36 * 3600


def parent_job(job: str) -> str:
    """The array that task `12_3` is part of, or the cluster that holds `12.3`."""
    return job.partition("_")[0].partition(".")[0]


def same_job(first: str, second: str) -> bool:
    return not first or not second or first in (second, parent_job(second)) or second == parent_job(first)


@functools.lru_cache(maxsize=8192)
def machines(nodes: str) -> frozenset[str]:
    return frozenset(canonical("node", node) for node in members(nodes))


def _series_of(machine: str) -> str:
    return re.sub(r"\d+", "0", machine)


class Incidents:
    def __init__(self, facts: Iterable[Fact], symptoms: Mapping[str, Symptom]) -> None:
        self._timeless: set[str] = set()
        self._upstream: dict[str, set[str]] = defaultdict(set)
        self._peers: dict[str, set[str]] = defaultdict(set)
        dag_jobs: dict[str, set[str]] = defaultdict(set)
        dag_edges = []
        for fact in facts:
            if fact.kind in symptoms and symptoms[fact.kind]["role"] == "context":
                self._timeless.add(fact.kind)
            if fact.job and "upstream_job" in fact.values:
                self._upstream[fact.job].update(re.findall(r"\d+(?:[._]\d+)?", fact.values["upstream_job"]))
            if fact.job and "dag_node" in fact.values:
                dag_jobs[fact.values["dag_node"]].add(fact.job)
            if "dag_parents" in fact.values:
                dag_edges.append((fact.values["dag_parents"].split(), fact.get("dag_children").split()))
            if "peer" in fact.values and (fact.node or fact.host):
                near, far = (canonical("node", end) for end in (fact.node or fact.host, fact.values["peer"]))
                self._peers[near].add(far)
                self._peers[far].add(near)
        for parents, children in dag_edges:
            for job in (job for child in children for job in dag_jobs[child]):
                self._upstream[job].update(*(dag_jobs[parent] for parent in parents))

    def conflict(self, first: Fact, second: Fact) -> bool:
        if first.job and second.job:
            if not same_job(first.job, second.job):
                return True
            counted_alike = first.file == second.file and first.attempt and second.attempt
            return bool(counted_alike) and first.attempt != second.attempt
        if first.kind in self._timeless or second.kind in self._timeless:
            return False
        gap = max(seconds_between(first.last_time, second.time), seconds_between(second.last_time, first.time))
        return gap > _LONGEST_INCIDENT_GAP

    def jobs_upstream_of(self, job: str) -> set[str]:
        """The jobs that this one waits for, directly or through others."""
        found: set[str] = set()
        waiting = [job, parent_job(job)] if self._upstream else []
        while waiting:
            fresh = self._upstream.get(waiting.pop(), set()) - found
            found |= fresh
            waiting += fresh
        return found

    def is_upstream(self, first: str, second: str) -> bool:
        return bool(self._upstream and first and second) and any(
            same_job(first, job) for job in self.jobs_upstream_of(second)
        )

    def can_cause(self, cause: Fact, effect: Fact) -> bool:
        if self.is_upstream(cause.job, effect.job):
            return True
        if self.conflict(cause, effect):
            return False
        if not cause.node or not effect.node or (cause.job and effect.job):
            return True
        return not self.machines_reached_from(cause.node).isdisjoint(machines(effect.node))

    def struck_other_siblings(self, causes: Iterable[Fact], effects: Iterable[Fact]) -> bool:
        """Whether most effects are on like machines with no cause. A server can harm cn01-cn99, but cn07 cannot."""
        if not all(named := {fact.node or fact.host for fact in causes}):
            return False
        reached = {machine for nodes in named for machine in self.machines_reached_from(nodes)}
        series = set(map(_series_of, reached))
        struck = {machine for fact in effects for machine in machines(fact.node or fact.host)}
        return 2 * sum(_series_of(machine) in series for machine in struck - reached) > len(struck)

    def machines_reached_from(self, nodes: str) -> frozenset[str]:
        """Those named, and those that they talk to."""
        named = machines(nodes)
        return named.union(*(self._peers.get(machine, ()) for machine in named)) if self._peers else named
