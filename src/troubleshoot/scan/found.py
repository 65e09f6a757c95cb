"""The matches in one window, kept by pattern, so that they can be folded a column at a time."""

from __future__ import annotations

import operator
import re
from collections import defaultdict, deque
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from troubleshoot.scan.origin import Origins, origins_of
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import Pattern, Sighting
from troubleshoot.scan.tally import Place


class Column(NamedTuple):
    """One pattern's matches in order, and the line on which each starts."""

    pattern: Pattern
    numbers: list[int]
    matches: list[re.Match[str]]


class Found:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        #: Each pattern's first match on a line, and its further ones.
        self.matches: dict[Pattern, dict[int, re.Match[str]]] = defaultdict(dict)
        self.further: dict[Pattern, list[tuple[int, re.Match[str]]]] = defaultdict(list)
        #: How many lines after its first a match ends, if it is on several.
        self.reaches: dict[re.Match[str], int] = {}
        #: Of each line with a match. A message is the line without its prefix, as the user has it.
        self.messages: dict[int, str] = {}
        self.places: dict[int, Place] = {}
        self.ranks: dict[int, str] = {}
        self.moments: list[float | None] = [None] * len(lines.raw)

    def describe(self, numbers: list[int], messages: list[str], origins: Origins) -> None:
        self.messages.update(zip(numbers, messages, strict=True))
        self.places.update(zip(numbers, origins.places, strict=True))
        if any(origins.ranks):
            self.ranks.update(zip(numbers, origins.ranks, strict=True))
        deque(map(self.moments.__setitem__, numbers, origins.moments), maxlen=0)

    def describe_closely(self, numbers: list[int]) -> None:
        if numbers:
            self.describe(numbers, [self.lines[n].message for n in numbers], origins_of(self.lines, numbers))

    def add(self, first: int, sighting: Sighting) -> None:
        pattern, match, reach = sighting
        if self.matches[pattern].setdefault(first, match) is not match:
            self.further[pattern].append((first, match))
        if reach:
            self.reaches[match] = reach

    def has(self, first: int, sighting: Sighting) -> bool:
        """Whether its pattern has matched on one of its lines."""
        pattern, _, reach = sighting
        return not self.matches[pattern].keys().isdisjoint(range(first, first + reach + 1))

    def lines_closed_to(self, patterns: Iterable[Pattern]) -> Iterator[Container[int]]:
        """For each, the lines that it, or an earlier pattern of its symptom, has matched."""
        of_kind: dict[str, list[tuple[int, dict[int, re.Match[str]]]]] = defaultdict(list)
        for pattern, matches in self.matches.items():
            of_kind[pattern.kind] += [(pattern.number, matches)] if matches else []
        for pattern in patterns:
            earlier = [matches for number, matches in of_kind[pattern.kind] if number <= pattern.number]
            yield earlier[0] if len(earlier) == 1 else set().union(*earlier)

    def columns(self, owned: range) -> list[Column]:
        """Where several patterns of one symptom match a line, the first one counts."""
        others = [*range(owned.start), *range(owned.stop, len(self.moments))]
        earlier: dict[str, list[Iterable[int]]] = defaultdict(lambda: [others])
        columns = []
        for pattern in sorted(self.matches, key=operator.attrgetter("number")):
            by_line = self.matches[pattern]
            for lines in earlier[pattern.kind]:
                for number in by_line.keys() & lines:
                    del by_line[number]
            numbers = list(by_line)
            if further := [each for each in self.further[pattern] if each[0] in by_line]:
                pairs = sorted([*by_line.items(), *further], key=operator.itemgetter(0))
                columns.append(Column(pattern, [number for number, _ in pairs], [match for _, match in pairs]))
            elif numbers:
                numbers.sort()
                columns.append(Column(pattern, numbers, list(map(by_line.__getitem__, numbers))))
            earlier[pattern.kind].append(by_line.keys())
        return columns
