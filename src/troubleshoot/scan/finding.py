"""Find the matches in one window. The result depends on nothing but the window.

A signature whose literal is on few lines reads those closely, with their neighbours. One whose literal is on many
reads each by itself, in bulk, and then a sample of the lines that did not match closely: where that finds a wrapped
message, the lines like it are read closely too.
"""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from troubleshoot.scan.close_reading import read_closely
from troubleshoot.scan.columns import append_each
from troubleshoot.scan.origin import origin_of
from troubleshoot.scan.prefilter import wordings_of
from troubleshoot.scan.signatures import Pattern, Patterns, Record, Sighting
from troubleshoot.scan.watchdog import Watchdog
from troubleshoot.scan.windows import Window

if TYPE_CHECKING:
    from troubleshoot.scan.bulk_reading import BulkReader
    from troubleshoot.scan.grouping import Groups, Selection

#: A window of up to this many lines is short. In a longer one, prose is read at the document's ends only.
SHORT_LINES = 2000
_LINES_AT_EACH_END = 60
#: How many lines are few for a signature, in a short and in a long window.
FEW_IN_SHORT = 50
FEW_IN_LONG = 3


class Finder:
    def __init__(self, patterns: Patterns, watchdog: Watchdog) -> None:
        self.patterns = patterns
        self.watchdog = watchdog

    @functools.cached_property
    def bulk(self) -> BulkReader:
        from troubleshoot.scan.bulk_reading import BulkReader

        return BulkReader(self.patterns, self.watchdog)

    def find(self, window: Window) -> list[tuple[int, Record]]:
        """In line order."""
        return _Search(self, window).run()


class _Search:
    def __init__(self, finder: Finder, window: Window) -> None:
        self._finder = finder
        self._patterns = finder.patterns
        self._window = window
        self._lines = window.lines
        self._records: dict[int, Record] = {}
        self._added_to: set[int] = set()

    def run(self) -> list[tuple[int, Record]]:
        size = len(self._lines.raw)
        if size <= SHORT_LINES:
            hits = self._hits(range(size))
            few = {each: lines for each, lines in hits.items() if len(lines) <= FEW_IN_SHORT or each.said}
            if len(few) < len(hits):
                self._read_in_bulk(FEW_IN_SHORT, set(few))
            self._read_closely(few)
        else:
            self._read_in_bulk(FEW_IN_LONG, set())
            if self._window.starts_document:
                self._read_closely(self._hits(range(_LINES_AT_EACH_END)))
            if self._window.ends_document:
                self._read_closely(self._hits(range(size - _LINES_AT_EACH_END, size)))
        for number in self._added_to:
            _keep_first_patterns(self._records[number][3])
        numbers = sorted(filter(self._window.owned.__contains__, self._records))
        return list(zip(numbers, map(self._records.__getitem__, numbers), strict=True))

    def _hits(self, numbers: range) -> dict[Pattern, list[int]]:
        wordings = wordings_of(b"\n".join(self._lines.raw[numbers.start : numbers.stop]))
        hits = self._patterns.prefilter.hits(wordings, self._is_possible)
        return {self._patterns[each]: [numbers.start + line for line in lines] for each, lines in hits.items()}

    def _is_possible(self, signature: int, letters: bytes | None) -> bool:
        pattern = self._patterns[signature]
        return pattern not in self._finder.watchdog.stopped and (letters is None or pattern.has_other_words(letters))

    def _read_in_bulk(self, few: int, settled: set[Pattern]) -> None:
        from troubleshoot.scan.grouping import Groups

        groups = Groups(self._lines)
        hits = groups.candidates(self._patterns.prefilter_without_prose, self._is_possible)
        rare, common = {}, {}
        for pattern, found in ((self._patterns[signature], hits[signature]) for signature in sorted(hits)):
            if pattern in settled:
                continue
            if len(found.groups) <= few and groups.size(found.groups) <= few:
                rare[pattern] = groups.lines(found.groups)
            else:
                common[pattern] = found
        self._read_alone(groups, common)
        self._read_closely(rare)
        self._look_for_wrapped(groups, common, few)

    def _read_alone(self, groups: Groups, common: dict[Pattern, Selection]) -> None:
        bulk, lines = self._finder.bulk, self._lines
        routine = {}
        hinted: dict[int, list[Pattern]] = defaultdict(list)
        for pattern, found in common.items():
            self._finder.watchdog.running = pattern
            likely = found.hinting_at(pattern)
            if bulk.is_routine(pattern, groups.size(likely), lines):
                routine[pattern] = likely
            else:
                append_each(map(hinted.__getitem__, likely), itertools.repeat(pattern))
        alike: dict[tuple[Pattern, ...], list[int]] = defaultdict(list)
        append_each(map(alike.__getitem__, map(tuple, hinted.values())), hinted)
        for patterns, likely in alike.items():
            self._records.update(bulk.read(groups.lines(likely), patterns, lines))
        for pattern, likely in routine.items():
            ends = bulk.read_ends(groups, likely, pattern, lines)
            self._add((number, sighting) for number, record in ends.items() for sighting in record[3])
            if ends:
                del common[pattern]

    def _look_for_wrapped(self, groups: Groups, common: dict[Pattern, Selection], few: int) -> None:
        matched: dict[str, set[int]] = defaultdict(set)
        for group, record in groups.firsts_among(self._records):
            for sighting in record[3]:
                matched[sighting[0].kind].add(group)
        missed = {pattern: found.rarest(without=matched[pattern.kind]) for pattern, found in common.items()}
        sampled = {pattern: list(itertools.islice(found, few)) for pattern, found in missed.items()}
        firsts = {pattern: list(map(groups.first, found)) for pattern, found in sampled.items() if found}
        more = {}
        for pattern, numbers in self._read_closely(firsts).items():
            wrapped = [group for group in sampled[pattern] if groups.first(group) in numbers]
            is_usual = 2 * len(wrapped) > few
            more[pattern] = groups.lines([*sampled[pattern], *missed[pattern]] if is_usual else wrapped)
        self._read_closely(more)

    def _read_closely(self, chosen: dict[Pattern, list[int]]) -> dict[Pattern, set[int]]:
        """Gives the lines that each pattern's new matches cover."""
        found = read_closely(chosen, self._lines, self._finder.watchdog) if chosen else ()
        new = [(first, sighting) for first, sighting in found if not self._is_known(first, sighting)]
        self._add(new)
        covered: dict[Pattern, set[int]] = defaultdict(set)
        for first, (pattern, _, reach) in new:
            covered[pattern].update(range(first, first + reach + 1))
        return covered

    def _add(self, found: Iterable[tuple[int, Sighting]]) -> None:
        for first, sighting in found:
            if first not in self._records:
                body, prefix = self._lines[first]
                self._records[first] = origin_of(self._lines, first), body, prefix.end() if prefix else 0, []
            self._records[first][3].append(sighting)
            self._added_to.add(first)

    def _is_known(self, first: int, sighting: Sighting) -> bool:
        records = filter(None, map(self._records.get, range(first, first + sighting[2] + 1)))
        return any(other[0] is sighting[0] for record in records for other in record[3])


def _keep_first_patterns(sightings: list[Sighting]) -> None:
    """Where several patterns of one symptom match a line, the first one counts."""
    sightings.sort(key=lambda sighting: sighting[0].number)
    first_of = {pattern.kind: pattern for pattern, _, _ in reversed(sightings)}
    sightings[:] = [sighting for sighting in sightings if first_of[sighting[0].kind] is sighting[0]]
