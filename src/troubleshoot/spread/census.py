"""Keep the facts of any number of files within a bound on memory.

While there is room, every file keeps its own facts. After that, a fact like an earlier one only adds to its count.
"""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator

from troubleshoot.facts import Fact
from troubleshoot.histogram import Histogram
from troubleshoot.intake.model import name_order
from troubleshoot.scan.gists import opening_words
from troubleshoot.scan.normalise import parse_line
from troubleshoot.scan.scanner import Scanned
from troubleshoot.scan.sharing import Shared
from troubleshoot.scan.signatures import Patterns

#: How many facts there are before no new jobs are told apart. At these multiples, no new machines and nothing new.
ROOM_FOR_JOBS = 50_000
_ROOM_FOR_MACHINES = 1.1
_ROOM_FOR_NEWS = 1.2
#: What a good ending or a piece of context weighs, and a fact with many times: memory is what is short.
_LIGHT = 0.1
_WITH_HISTOGRAM = 3
#: Later logs get no fact about the file itself.
_MOST_LOGS_DESCRIBED = 5000
_FACTS_OF_A_SMALL_FILE = 100

#: What a fact is like, and its node and host.
_Key = tuple[Hashable, str, str]


class Census:
    def __init__(self, patterns: Patterns, skip: Callable[[str, str], None]) -> None:
        self._patterns = patterns
        self._skip = skip
        self._files: list[Scanned] = []
        self._weight = 0.0
        self._is_crowded = False
        self._shared = Shared()
        #: Where the fact stands that counts for all later ones like it.
        self._counting: dict[_Key, tuple[list[Fact], int]] = {}

    def files(self) -> list[Scanned]:
        return sorted(self._files, key=lambda file: name_order(file.name))

    def add(self, file: Scanned) -> None:
        if len(self._files) >= _MOST_LOGS_DESCRIBED and file.kind == "log":
            file = file._replace(facts=[self._shared.fact(fact) for fact in file.facts if fact.kind != "file"])
        elif len(file.facts) > _FACTS_OF_A_SMALL_FILE:
            for position, fact in enumerate(file.facts):
                file.facts[position] = self._shared.fact(fact)
        if self._is_crowded or self._weight + self._weigh(file.facts) > ROOM_FOR_JOBS:
            if not self._is_crowded:
                reason = (
                    f"over {ROOM_FOR_JOBS:,} facts: from here on lines are counted, but not all their jobs are named"
                )
                self._skip(file.name, reason)
                self._is_crowded = True
                for earlier in self._files:
                    for position, key in enumerate(self._keys(earlier)):
                        self._counting[key] = earlier.facts, position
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

    def _keys(self, file: Scanned) -> Iterator[_Key]:
        kinds_on: dict[int, set[str]] = defaultdict(set)
        for fact in file.facts:
            for line in fact.lines if self._role(fact) != "context" else ():
                kinds_on[line].add(fact.kind)
        ends_well = any(self._role(fact) == "success" for fact in file.facts)
        for fact in file.facts:
            likeness = self._likeness(fact, kinds_on[fact.line]), fact.last_line >= file.final_line, ends_well
            yield self._shared.share(likeness), fact.node, fact.host

    def _what_is_new(self, file: Scanned) -> list[Fact]:
        """Those facts that are like no earlier one, with what is needed to make sense of them."""
        keys = []
        new: dict[_Key, int] = {}
        for fact, key in zip(file.facts, self._keys(file), strict=True):
            fullness = (self._weight + _WITH_HISTOGRAM * len(new)) / ROOM_FOR_JOBS
            if key not in self._counting and key not in new and fullness > _ROOM_FOR_MACHINES:
                key = key[0], "", ""
            if key not in self._counting and fullness < _ROOM_FOR_NEWS:
                new.setdefault(key, fact.line)
            keys.append(key)
        keeps_all = bool(new) and len(file.facts) <= _FACTS_OF_A_SMALL_FILE
        new_lines = set(new.values())
        kept: list[Fact] = []
        for fact, key in zip(file.facts, keys, strict=True):
            if keeps_all or not new_lines.isdisjoint(fact.lines) or (key in new and key not in self._counting):
                self._counting.setdefault(key, (kept, len(kept)))
                # One that counts for many machines must not name one, or they would seem to cluster there.
                kept.append(dataclasses.replace(fact, node=key[1], host=key[2]))
            elif key in self._counting:
                facts, position = self._counting[key]
                facts[position] = _with_count_of(facts[position], fact)
        return kept

    def _likeness(self, fact: Fact, company: set[str]) -> Hashable:
        """What rules could tell it from another by. Of a path, only the top folder counts."""
        tested = self._patterns.uses.tested.get(fact.kind, ("kind", "name", "state", "reason"))
        values = [fact.values.get(name, "") for name in tested if (fact.kind, name) != ("file", "name")]
        is_alone = self._role(fact) == "error" and len(company) == 1
        words = opening_words(parse_line(fact.text).message) if is_alone and not fact.is_mixed else ()
        likeness: tuple[object, ...] = fact.kind, frozenset(company), words
        return likeness + tuple("/".join(value.split("/")[:2]) for value in values)


def _with_count_of(fact: Fact, other: Fact) -> Fact:
    count, pooled = fact.count + other.count, fact.pooled + other.count
    if fact.time is None or other.time is None:
        return dataclasses.replace(fact, count=count, pooled=pooled)
    times = fact.times or Histogram([fact.time])
    times.update(other.times or Histogram([other.time]))
    last_time = max(fact.last_time or fact.time, other.last_time or other.time)
    return dataclasses.replace(
        fact, count=count, pooled=pooled, time=min(fact.time, other.time), last_time=last_time, times=times
    )
