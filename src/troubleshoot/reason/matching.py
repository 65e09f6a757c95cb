"""Find where each rule's cases hold. The engine joins; ordering, comparison and absence are tested here."""

from __future__ import annotations

import dataclasses
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from troubleshoot.facts import Fact
from troubleshoot.knowledge.model import Case, Condition, Confidence, Rule, Test
from troubleshoot.reason.incidents import Incidents
from troubleshoot.reason.joinplan import MOST_COMPARED, Candidates, JoinPlan, crosses_jobs
from troubleshoot.reason.joins import Engine
from troubleshoot.values import compare

CONFIDENCES: tuple[Confidence, ...] = ("low", "medium", "high")
NEAR_LINES = 15


class Match(NamedTuple):
    case: Case
    #: One fact for each condition of `all`; the first is the anchor.
    facts: tuple[Fact, ...]
    extras: tuple[tuple[Condition, Fact], ...]
    job: str

    @property
    def anchor(self) -> Fact:
        return observed(self.facts[0])[0]

    @property
    def confidence(self) -> Confidence:
        """What a person wrote is never as sure as what a program printed."""
        hearsay = any(part.said for fact in self.facts for part in observed(fact))
        return "medium" if hearsay and self.case["confidence"] == "high" else self.case["confidence"]

    @property
    def strength(self) -> tuple[int, int]:
        return CONFIDENCES.index(self.confidence), len(self.facts)

    def evidence(self) -> list[Fact]:
        facts = [*self.facts, *(fact for _, fact in self.extras)]
        return list(dict.fromkeys(part for fact in facts for part in observed(fact)))

    def values(self) -> dict[str, str]:
        """Captured values by `field` and by `name.field`. Earlier conditions win."""
        found = {"job": self.job} if self.job else {}
        for condition, fact in [*zip(self.case["all"], self.facts, strict=True), *self.extras]:
            for field in (*fact.values, "job", "node", "host", "rank", "file", "count"):
                if value := fact.get(field):
                    found.setdefault(field, value)
                    found.setdefault(f"{condition['name']}.{field}", value)
        return found


def observed(fact: Fact) -> tuple[Fact, ...]:
    return fact.parts or (fact,)


class Matcher:
    def __init__(self, facts: Iterable[Fact], incidents: Incidents, engine: Engine) -> None:
        self._incidents = incidents
        self._engine = engine
        self._by_kind: dict[str, list[Fact]] = defaultdict(list)
        for fact in facts:
            self._by_kind[fact.kind].append(fact)
        #: Few diagnoses are read by another rule, so they become facts only on demand.
        self._concluded: dict[str, list[Match]] = {}
        #: For each rule, the first fact that stopped a case that would otherwise have held.
        self.blockers: dict[str, Fact] = {}

    def of_kind(self, kind: str) -> list[Fact]:
        for match in self._concluded.pop(kind, ()):
            self._by_kind[kind].append(
                dataclasses.replace(
                    match.anchor, kind=kind, values=match.values(), job=match.job, parts=tuple(match.evidence())
                )
            )
        return self._by_kind.get(kind, [])

    def run(self, rule: Rule) -> list[Match]:
        """The strongest match for each anchor. Each becomes a fact that later rules can read."""
        best: dict[Fact, Match] = {}
        for case in rule["cases"]:
            if all(each["kind"] in self._by_kind or each["kind"] in self._concluded for each in case["all"]):
                for match in self.matches(rule, case):
                    if match.anchor not in best or match.strength > best[match.anchor].strength:
                        best[match.anchor] = match
        if best:
            self._concluded[rule["id"]] = list(best.values())
        return list(best.values())

    def matches(self, rule: Rule, case: Case) -> Iterator[Match]:
        if not (joined := self.joined(case["all"])):
            return
        blockers = [(condition, self.candidates(condition)) for condition in case["none"]]
        optional = [(condition, self.candidates(condition)) for condition in case["also"]]
        for facts in joined:
            job = _job_of(case["all"], facts)
            blocker = next((fact for each in blockers for fact in self._beside(*each, facts, job)), None)
            if blocker:
                self.blockers.setdefault(rule["id"], blocker)
                continue
            extras = [
                (condition, min(found, key=facts[0].distance_to))
                for condition, candidates in optional
                if (found := list(itertools.islice(self._beside(condition, candidates, facts, job), MOST_COMPARED)))
            ]
            yield Match(case, facts, tuple(extras), job)

    def candidates(self, condition: Condition) -> Candidates:
        own_tests = [test for test in condition["tests"] if test["other"] is None]
        facts = [fact for fact in self.of_kind(condition["kind"]) if all(self._passes(fact, t, ()) for t in own_tests)]
        if condition["at_least"] > 1:
            totals: Counter[str] = Counter()
            for fact in facts:
                totals[fact.job] += fact.count - fact.pooled
            facts = [fact for fact in facts if totals[fact.job] >= condition["at_least"]]
        return Candidates(facts)

    def joined(self, conditions: Sequence[Condition]) -> list[tuple[Fact, ...]]:
        """Every way to pick one fact for each condition so that all their tests hold."""
        # The anchor's facts are often the most, so they are sifted last.
        candidates = list(itertools.takewhile(lambda each: each.facts, map(self.candidates, reversed(conditions))))[
            ::-1
        ]
        if len(candidates) < len(conditions):
            return []
        if len(conditions) == 1:
            return [(fact,) for facts in candidates[0].by_job.values() for fact in facts]
        plan = JoinPlan(conditions, candidates)
        rows = sorted(self._engine.join(plan.tables, plan.parents))
        picks = dict.fromkeys(tuple(plan.facts[table][row] for table, row in enumerate(match)) for match in rows)
        return [
            facts
            for facts in picks
            if all(self._fits(conditions[n], facts[n], facts[:n], conditions) for n in range(1, len(facts)))
        ]

    def _beside(self, condition: Condition, candidates: Candidates, facts: Sequence[Fact], job: str) -> Iterator[Fact]:
        pool = iter(candidates.facts) if crosses_jobs(condition) else candidates.joining(job)
        if not job and (file := _file_required(condition, facts)) is not None:
            pool = iter(candidates.in_file(file))
        return (fact for fact in pool if self._fits(condition, fact, facts, ()))

    def _fits(self, condition: Condition, fact: Fact, earlier: Sequence[Fact], conditions: Sequence[Condition]) -> bool:
        if not all(self._passes(fact, test, earlier) for test in condition["tests"] if test["other"] is not None):
            return False
        if crosses_jobs(condition):
            return True
        same_incident = [f for n, f in enumerate(earlier) if not (conditions and crosses_jobs(conditions[n]))]
        return not any(self._incidents.conflict(fact, other) for other in same_incident)

    def _passes(self, fact: Fact, test: Test, earlier: Sequence[Fact]) -> bool:
        field, op = test["field"], test["op"]
        if test["other"] is None:
            return compare(field, fact.get(field), op, test["value"])
        other = earlier[test["other"]]
        match op:
            case "after":
                return fact.comes_after(other)
            case "before":
                return other.comes_after(fact)
            case "near":
                return fact.distance_to(other) <= NEAR_LINES
            case "upstream-of":
                return self._incidents.is_upstream(fact.job, other.job)
        return compare(field, fact.get(field), op, other.get(test["value"]))


def _file_required(condition: Condition, earlier: Sequence[Fact]) -> str | None:
    for test in condition["tests"]:
        is_same_file = (test["field"], test["op"], test["value"]) == ("file", "==", "file")
        if test["other"] is not None and (is_same_file or test["op"] == "near"):
            return earlier[test["other"]].file
    return None


def _job_of(conditions: Sequence[Condition], facts: Sequence[Fact]) -> str:
    """The anchor's job or, when it names none, the job that the other facts agree on."""
    jobs = [fact.job for condition, fact in zip(conditions, facts, strict=True) if not crosses_jobs(condition)]
    return jobs[0] or max(jobs, key=len)
