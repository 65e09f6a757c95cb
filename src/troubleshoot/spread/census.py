"""Keep the facts of any number of files within a bound on memory.

While there is room, every file keeps its own facts. After that, a fact like an earlier one only adds to its count.
"""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from troubleshoot.facts import Fact
from troubleshoot.histogram import Histogram
from troubleshoot.intake.model import name_order
from troubleshoot.scan.gists import opening_words
from troubleshoot.scan.normalise import parse_line
from troubleshoot.scan.scanner import Scanned
from troubleshoot.scan.signatures import Patterns

#: How many facts there are before no new jobs, then no new machines, and then nothing new is told apart.
ROOM_FOR_JOBS = 50_000
_ROOM_FOR_MACHINES = 1.1
_ROOM_FOR_NEWS = 1.2
#: What a good ending or a piece of context weighs, and a fact with many times: memory is what is short.
_LIGHT = 0.1
_WITH_HISTOGRAM = 2
#: Later logs get no fact about the file itself.
_MOST_LOGS_DESCRIBED = 5000
_FACTS_OF_A_SMALL_FILE = 100
_MOST_SHARED = 20_000


class Census:
    def __init__(self, patterns: Patterns, skip: Callable[[str, str], None]) -> None:
        self._patterns = patterns
        self._skip = skip
        self._files: list[Scanned] = []
        self._weight = 0.0
        self._is_crowded = False
        self._shared: dict[Hashable, Any] = {}
        #: Where the fact stands that counts for all later ones like it.
        self._counting: dict[Hashable, tuple[list[Fact], int]] = {}

    def files(self) -> list[Scanned]:
        return sorted(self._files, key=lambda file: name_order(file.name))

    def add(self, file: Scanned) -> None:
        if len(self._files) >= _MOST_LOGS_DESCRIBED and file.kind == "log":
            file = file._replace(facts=[self._compact(fact) for fact in file.facts if fact.kind != "file"])
        if self._is_crowded or self._weight + self._weigh(file.facts) > ROOM_FOR_JOBS:
            if not self._is_crowded:
                reason = (
                    f"over {ROOM_FOR_JOBS:,} facts: from here on lines are counted, but not all their jobs are named"
                )
                self._skip(file.name, reason)
                self._is_crowded = True
            file = file._replace(facts=self._what_is_new(file))
        self._weight += self._weigh(file.facts)
        self._files.append(file)

    def _role(self, fact: Fact) -> str:
        symptom = self._patterns.knowledge["symptoms"].get(fact.kind)
        return symptom["role"] if symptom else ""

    def _weigh(self, facts: list[Fact]) -> float:
        return sum(map(self._weight_of, facts))

    def _weight_of(self, fact: Fact) -> float:
        if fact.times:
            return _WITH_HISTOGRAM
        return _LIGHT if self._role(fact) in ("success", "context") or "ran_on" in fact.values else 1

    def _compact(self, fact: Fact) -> Fact:
        """Job outputs are much alike, so their facts can share what is equal."""
        if len(self._shared) > _MOST_SHARED:
            self._shared.clear()
        share = self._shared.setdefault
        return dataclasses.replace(
            fact,
            kind=share(fact.kind, fact.kind),
            values=share(tuple(fact.values.items()), fact.values),
            lines=share(fact.lines, fact.lines),
            text=share(fact.text, fact.text),
            matched=share(fact.matched, fact.matched),
        )

    def _what_is_new(self, file: Scanned) -> list[Fact]:
        """Those facts that are like no earlier one, with what is needed to make sense of them."""
        kinds_on: dict[int, set[str]] = defaultdict(set)
        for fact in file.facts:
            for line in fact.lines:
                kinds_on[line].add(fact.kind)
        ends_well = any(self._role(fact) == "success" for fact in file.facts)
        keys = []
        new: dict[Hashable, int] = {}
        for fact in file.facts:
            likeness = self._likeness(fact, kinds_on[fact.line]), fact.last_line >= file.final_line, ends_well
            key = likeness, fact.node, fact.host
            if key not in self._counting and self._weight + _WITH_HISTOGRAM * len(new) > _ROOM_FOR_MACHINES * ROOM_FOR_JOBS:
                key = likeness, "", ""
            if key not in self._counting and self._weight + _WITH_HISTOGRAM * len(new) < _ROOM_FOR_NEWS * ROOM_FOR_JOBS:
                new.setdefault(key, fact.line)
            keys.append(key)
        keeps_all = bool(new) and len(file.facts) <= _FACTS_OF_A_SMALL_FILE
        new_lines = set(new.values())
        kept: list[Fact] = []
        for fact, key in zip(file.facts, keys, strict=True):
            if keeps_all or not new_lines.isdisjoint(fact.lines) or (key in new and key not in self._counting):
                self._counting.setdefault(key, (kept, len(kept)))
                kept.append(fact)
            elif key in self._counting:
                facts, position = self._counting[key]
                facts[position] = _with_count_of(facts[position], fact)
        return kept

    def _likeness(self, fact: Fact, company: set[str]) -> Hashable:
        """What rules could tell it from another by. Of a path, only the top folder counts."""
        tested = self._patterns.uses.tested.get(fact.kind, ("kind", "name", "state", "reason"))
        values = [fact.values.get(name, "") for name in tested if (fact.kind, name) != ("file", "name")]
        is_alone = self._role(fact) == "error" and len(company) == 1
        words = opening_words(parse_line(fact.text).message) if is_alone else ()
        likeness: tuple[object, ...] = fact.kind, frozenset(company), words
        return likeness + tuple("/".join(value.split("/")[:2]) for value in values)


def _with_count_of(fact: Fact, other: Fact) -> Fact:
    if fact.time is None or other.time is None:
        return dataclasses.replace(fact, count=fact.count + other.count)
    times = fact.times or _single(fact.time)
    times.update(other.times or _single(other.time))
    last_time = max(fact.last_time or fact.time, other.last_time or other.time)
    return dataclasses.replace(
        fact, count=fact.count + other.count, time=min(fact.time, other.time), last_time=last_time, times=times
    )


def _single(moment: float) -> Histogram:
    times = Histogram()
    times.add(moment)
    return times
