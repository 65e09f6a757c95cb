"""Lay a case's candidate facts out as the tables that an engine joins."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from troubleshoot.facts import Fact
from troubleshoot.knowledge.model import Condition
from troubleshoot.reason.incidents import parent_job
from troubleshoot.reason.joins import Row
from troubleshoot.values import canonical

# Joins multiply, so of the facts that could stand in one place only the first and last few are tried.
_MOST_INTERCHANGEABLE = 6
MOST_COMPARED = 80
_MOST_JOBS_FOR_A_SHARED_FACT = 20


class Candidates:
    """The facts that pass a condition's own tests, by job."""

    def __init__(self, facts: list[Fact]) -> None:
        self.facts = facts

    @functools.cached_property
    def by_job(self) -> dict[str, list[Fact]]:
        by_job = defaultdict(list)
        for fact in self.facts:
            by_job[fact.job].append(fact)
        return by_job

    @functools.cached_property
    def _by_parent(self) -> dict[str, list[Fact]]:
        by_parent = defaultdict(list)
        for fact in self.facts:
            if parent_job(fact.job) != fact.job:
                by_parent[parent_job(fact.job)].append(fact)
        return by_parent

    def jobs(self) -> list[str]:
        return [job for job in self.by_job if job]

    @functools.cached_property
    def _by_file(self) -> dict[str, list[Fact]]:
        by_file = defaultdict(list)
        for fact in self.facts:
            by_file[fact.file].append(fact)
        return by_file

    def in_file(self, file: str) -> Sequence[Fact]:
        return self._by_file.get(file, ())

    def own(self, job: str) -> list[Fact]:
        """The job's own facts, and its array's or cluster's."""
        keys = dict.fromkeys((job, parent_job(job))) if job else ()
        return [fact for key in keys if key for fact in self.by_job.get(key, ())]

    def joining(self, job: str) -> Iterator[Fact]:
        """Every fact whose job does not conflict with this one."""
        if not job:
            return iter(self.facts)
        return itertools.chain(self.own(job), self.by_job.get("", ()), self._by_parent.get(job, ()))


def crosses_jobs(condition: Condition) -> bool:
    return any(test["op"] == "upstream-of" for test in condition["tests"])


def _ends(items: list[Fact], most: int) -> list[Fact]:
    return items if len(items) <= most else items[: most // 2] + items[-most // 2 :]


class JoinPlan:
    """Tables of integer keys for the engine. A fact that names no job gets a row for each job."""

    def __init__(self, conditions: Sequence[Condition], candidates: Sequence[Candidates]) -> None:
        self._numbers: dict[Hashable, int] = {}
        ties = [_ties(condition) for condition in conditions]
        self.parents = [tie[0][0] if tie else 0 for tie in ties]
        self._ties = [[t for t in tie if t[0] == parent] for tie, parent in zip(ties, self.parents, strict=True)]
        self.tables: list[list[Row]] = [[] for _ in conditions]
        self.facts: list[list[Fact]] = [[] for _ in conditions]
        # A fleet has many facts that name no job, so they are grouped once and not for each job.
        shared = [
            self._grouped(position, each.facts if crosses_jobs(condition) else each.by_job.get("", ()))
            for position, (condition, each) in enumerate(zip(conditions, candidates, strict=True))
        ]
        limits = [_most_tried(position, conditions) for position in range(len(conditions))]
        for job, anchors in _anchors_by_job(candidates).items():
            added = [anchors]
            for position, condition in enumerate(conditions[1:], 1):
                own = self._grouped(position, () if crosses_jobs(condition) else candidates[position].own(job))
                offered = dict.fromkeys(
                    self._values(fact, position, own=False) for fact in added[self.parents[position]]
                )
                most = limits[position]
                groups = (own.get(values, []) + _ends(shared[position].get(values, []), most) for values in offered)
                added.append([fact for group in groups for fact in _ends(group, most)])
            for position, facts in enumerate(added if all(added) else ()):
                self._add(position, job, facts)

    def _grouped(self, position: int, facts: Iterable[Fact]) -> dict[Hashable, list[Fact]]:
        groups: dict[Hashable, list[Fact]] = defaultdict(list)
        for fact in facts if position else ():
            groups[self._values(fact, position, own=True)].append(fact)
        return groups

    def _add(self, position: int, job: str, facts: list[Fact]) -> None:
        children = [child for child, parent in enumerate(self.parents) if child and parent == position]
        for fact in facts:
            offers = {child: self._key(job, fact, child, own=False) for child in children}
            self.tables[position].append(Row(self._key(job, fact, position, own=True), offers))
            self.facts[position].append(fact)

    def _key(self, job: str, fact: Fact, child: int, own: bool) -> int:
        return self._numbers.setdefault((job, self._values(fact, child, own)), len(self._numbers))

    def _values(self, fact: Fact, child: int, own: bool) -> Hashable:
        return tuple([canonical(mine, fact.get(mine if own else theirs)) for _, mine, theirs in self._ties[child]])


def _most_tried(position: int, conditions: Sequence[Condition]) -> int:
    compared = any(test["other"] is not None for test in conditions[position]["tests"]) or any(
        test["other"] == position for later in conditions for test in later["tests"]
    )
    return MOST_COMPARED if compared else _MOST_INTERCHANGEABLE


def _ties(condition: Condition) -> list[tuple[int, str, str]]:
    """The equalities that the engine can join on: (other condition, this field, its field)."""
    return [
        (test["other"], test["field"] or "file", test["value"] or "file")
        for test in condition["tests"]
        if test["other"] is not None and test["op"] in ("==", "near")
    ]


def _anchors_by_job(candidates: Sequence[Candidates]) -> dict[str, list[Fact]]:
    """An anchor that names no job, or a whole array, is also tried in the latest jobs that it covers."""
    covered: dict[str, list[str]] = defaultdict(list)
    for job in dict.fromkeys(job for each in candidates[1:] for job in each.jobs()):
        for wider in {"", parent_job(job)} - {job}:
            covered[wider].append(job)
    anchors: dict[str, list[Fact]] = defaultdict(list)
    for anchor in candidates[0].facts:
        for job in (anchor.job, *covered[anchor.job][-_MOST_JOBS_FOR_A_SHARED_FACT:]):
            anchors[job].append(anchor)
    return anchors
