"""Find the matches in one window. The result depends on nothing but the window.

A signature whose literal is on few lines reads those closely, with their neighbours. One whose literal is on many
reads each by itself, in bulk, and then a sample of the lines that did not match closely: where that finds a wrapped
message, the lines like it are read closely too.
"""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from typing import TYPE_CHECKING

from troubleshoot.scan.close_reading import read_closely
from troubleshoot.scan.columns import append_each
from troubleshoot.scan.found import Found
from troubleshoot.scan.prefilter import wordings_of
from troubleshoot.scan.signatures import Pattern, Patterns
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

    def find(self, window: Window) -> Found:
        return _Search(self, window).run()


class _Search:
    def __init__(self, finder: Finder, window: Window) -> None:
        self._finder = finder
        self._patterns = finder.patterns
        self._window = window
        self._lines = window.lines
        self._found = Found(window.lines)

    def run(self) -> Found:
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
        return self._found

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
            bulk.read(groups.lines(likely), patterns, self._found)
        for pattern, likely in routine.items():
            if bulk.read_ends(groups, likely, pattern, self._found):
                del common[pattern]

    def _look_for_wrapped(self, groups: Groups, common: dict[Pattern, Selection], few: int) -> None:
        closed = zip(common, self._found.lines_closed_to(common), strict=True)
        missed = {pattern: common[pattern].rarest(without=lines) for pattern, lines in closed}
        sampled = {pattern: list(itertools.islice(found, few)) for pattern, found in missed.items()}
        firsts = {pattern: list(groups.firsts(found)) for pattern, found in sampled.items() if found}
        more = {}
        for pattern, covered in self._read_closely(firsts).items():
            wrapped = list(itertools.compress(sampled[pattern], map(covered.__contains__, firsts[pattern])))
            is_usual = 2 * len(wrapped) > few
            more[pattern] = groups.lines([*sampled[pattern], *missed[pattern]] if is_usual else wrapped)
        self._read_closely(more)

    def _read_closely(self, chosen: dict[Pattern, list[int]]) -> dict[Pattern, set[int]]:
        """Gives the lines that each pattern's new matches cover."""
        sightings = read_closely(chosen, self._lines, self._finder.watchdog) if chosen else ()
        covered: dict[Pattern, set[int]] = defaultdict(set)
        new = [each for each in sightings if not self._found.has(*each)]
        for first, sighting in new:
            self._found.add(first, sighting)
            covered[sighting[0]].update(range(first, first + sighting[2] + 1))
        self._found.describe_closely(list({first for first, _ in new if first not in self._found.places}))
        return covered
