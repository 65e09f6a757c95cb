"""Fold a section's matches into tallies. Every line of a fault is counted.

Matches that are sure to share a tally form a run. Lines are dealt to runs a column at a time, and only a run's first
match is looked at by itself.
"""

from __future__ import annotations

import bisect
import itertools
import operator
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import compress

from troubleshoot.interval import Interval
from troubleshoot.scan.columns import append_each
from troubleshoot.scan.excerpts import excerpt
from troubleshoot.scan.found import Column, Found
from troubleshoot.scan.gists import detail_of, tidy
from troubleshoot.scan.places import Attempts, places_of
from troubleshoot.scan.prefilter import wordings_of
from troubleshoot.scan.sharing import Shared
from troubleshoot.scan.signatures import PLACES, Pattern, Patterns
from troubleshoot.scan.tallies import Tallies
from troubleshoot.scan.tally import NOWHERE, Place, Tally
from troubleshoot.scan.windows import Window

#: Runs are counted into their tallies once they take this much memory.
_MOST_BYTES_IN_RUNS = 12 << 20
_BYTES_A_LINE = 8
_BYTES_A_MATCH = 40
_BYTES_A_RUN = 350
_ALONE: frozenset[str] = frozenset()

#: The lines of a run.
_Run = list[int]
#: A run's first match: its line in the window, its pattern and place; the run; and, for an error, its company.
#: A plain tuple, since a NamedTuple takes several times as long to make.
_Opening = tuple[int, Pattern, re.Match[str], Place, _Run, frozenset[str]]


class Folder:
    """Is given the windows of one section, in order."""

    def __init__(self, patterns: Patterns, interval: Interval | None = None) -> None:
        self._symptoms = patterns.knowledge["symptoms"]
        self._interval = interval
        self._tallies = Tallies(patterns)
        self.attempts = Attempts()
        self.has_lines_outside = False
        self._shared = Shared()
        self._start_runs()

    def _start_runs(self) -> None:
        #: By pattern, by whether they are told apart by gist, and by what their matches share.
        self._runs: dict[tuple[Pattern, bool], dict[Hashable, _Run]] = defaultdict(lambda: defaultdict(list))
        self._runs_of: dict[Tally, list[_Run]] = defaultdict(list)
        self._bytes_in_runs = 0
        #: The time of each line of the section, from `_first_line` on.
        self._moments: list[float | None] = []
        self._first_line = 0
        #: The kinds whose runs may hold a line twice.
        self._twice_on_a_line: set[str] = set()
        #: For each kind, the last line of a match that is on several, by its first.
        self._ends: dict[str, dict[int, int]] = defaultdict(dict)
        #: Every fact on a new fact's line remembers that line, so facts that share one always show it.
        self._fresh_lines: set[int] = set()

    @property
    def is_crowded(self) -> bool:
        return self._tallies.is_crowded

    def tallies(self) -> list[Tally]:
        self._count_runs()
        return list(self._tallies.values())

    def add(self, found: Found, window: Window) -> None:
        columns = self._in_interval(found.columns(window.owned), found)
        self._note_moments(found, window)
        openings: list[_Opening] = []
        for column, places, companies in zip(
            columns, places_of(columns, found, self.attempts), _companies(columns), strict=True
        ):
            openings += self._deal(column, places, companies, found, window.first_line)
            self._bytes_in_runs += _BYTES_A_MATCH * len(places)
            if found.further[column.pattern] or (window.continues_a_line and column.numbers[0] == window.owned.start):
                self._twice_on_a_line.add(column.pattern.kind)
            for position in _spanning(column, found):
                line = window.first_line + column.numbers[position]
                self._ends[column.pattern.kind].setdefault(line, line + found.reaches[column.matches[position]])
        for opening in sorted(openings, key=operator.itemgetter(0)):
            _, _, _, place, run, _ = opening
            tally = self._tally_for(opening, found)
            tally.is_pooled |= tally.place[0] != place[0]
            self._runs_of[tally].append(run)
        self._bytes_in_runs += _BYTES_A_RUN * len(openings)
        if self._bytes_in_runs > _MOST_BYTES_IN_RUNS:
            self._count_runs()

    def _note_moments(self, found: Found, window: Window) -> None:
        moments = found.moments[window.owned.start : window.owned.stop]
        if not self._moments:
            self._first_line = window.first_line + window.owned.start
        elif window.continues_a_line:
            moments[0] = self._moments.pop() or moments[0]
        self._moments += moments
        self._bytes_in_runs += _BYTES_A_LINE * len(moments)

    def _in_interval(self, columns: list[Column], found: Found) -> list[Column]:
        """Context holds at any time."""
        if not (interval := self._interval):
            return columns
        outside = {n for n in found.places if (moment := found.moments[n]) is not None and not interval.holds(moment)}
        kept = []
        for pattern, numbers, matches in columns:
            self.has_lines_outside |= not outside.isdisjoint(numbers)
            keeps = [pattern.role == "context" or number not in outside for number in numbers]
            kept.append(Column(pattern, list(compress(numbers, keeps)), list(compress(matches, keeps))))
        return [column for column in kept if column.numbers]

    def _deal(
        self, column: Column, places: list[Place], companies: list[frozenset[str]], found: Found, first_line: int
    ) -> Iterator[_Opening]:
        """Add each line to its run, and give the runs that this opens."""
        pattern, numbers, matches = column
        by_gist = self._tallies.is_full_everywhere(pattern.kind, places)
        if by_gist:
            keys = self._gist_keys(column, places, companies, found)
        else:
            keys = _detail_keys(column, places, companies, found)
        runs = self._runs[pattern, by_gist]
        known = len(runs)
        append_each(map(runs.__getitem__, keys), map(operator.add, numbers, itertools.repeat(first_line)))
        for key, run in reversed(list(itertools.islice(reversed(runs.items()), len(runs) - known))):
            at = keys.index(key, bisect.bisect_left(numbers, run[0] - first_line))
            yield numbers[at], pattern, matches[at], places[at], run, companies[at] if companies else _ALONE

    def _gist_keys(
        self, column: Column, places: list[Place], companies: list[frozenset[str]], found: Found
    ) -> list[Hashable]:
        pattern, numbers, matches = column
        gists = self._tallies.gists(pattern.kind)
        values = gists.tested_values(matches)
        if companies:
            alone = compress(numbers, map(operator.not_, companies))
            openings = gists.openings(map(found.messages.__getitem__, alone))
            values.append([each or next(openings) for each in companies])
            if explained := set(filter(self._tallies.is_explained, set(companies))):
                places = [NOWHERE if each in explained else at for each, at in zip(companies, places, strict=True)]
        return list(zip(places, *values, strict=True) if values else places)

    def _tally_for(self, opening: _Opening, found: Found) -> Tally:
        number, pattern, match, place, run, company = opening
        kind, tallies = pattern.kind, self._tallies
        error = found.messages[number] if pattern.role == "error" else ""
        captured = match.groupdict()
        if tallies.is_full(kind, place[0]):
            gist = tallies.gists(kind).of(captured, company, error)
            key = tallies.key_by_gist(kind, pattern.said, place, gist, company)
        else:
            key = kind, pattern.said, place, None, detail_of(match, error)
        if tally := tallies.get(key):
            return tally
        reach, units = found.reaches.get(match, 0), pattern.symptom["units"]
        span = run[0], run[0] + reach
        rank = tidy(captured.get("rank")) or ("" if pattern.role == "context" else found.ranks.get(number, ""))
        values: Mapping[str, str]
        values = {n: tidy(f"{v} {units[n]}" if n in units else v) for n, v in captured.items() if v and n not in PLACES}
        text = excerpt((pattern, match, reach), found.lines, number)
        share = self._shared.share
        values, matched, company = self._shared.values(values), share(tidy(match[0])), share(company)
        _, said, kept_place, kept_gist, detail = key
        tally = Tally(kind, said, kept_place, rank, values, text, matched, span, span, detail, kept_gist, company)
        tallies.keep(key, tally)
        self._fresh_lines.update(range(span[0], span[1] + 1))
        return tally

    def _count_runs(self) -> None:
        for tally, runs in self._runs_of.items():
            lines = runs[0] if len(runs) == 1 else sorted(itertools.chain.from_iterable(runs))
            if tally.kind in self._twice_on_a_line:
                lines = list(dict.fromkeys(lines))
            tally.count_lines(lines, self._ends[tally.kind], self._fresh_lines)
            positions = map(operator.sub, lines, itertools.repeat(self._first_line))
            if moments := list(filter(None, map(self._moments.__getitem__, positions))):
                tally.note_times(moments, is_context=self._symptoms[tally.kind]["role"] == "context")
        self._start_runs()


def _companies(columns: list[Column]) -> list[list[frozenset[str]]]:
    """For each column of errors, the other kinds of fact on each of its lines. Empty for other columns.

    Context, such as a daemon's name, is left out: it says nothing of which error this is.
    """
    kinds_on: dict[int, list[str]] = defaultdict(list)
    if any(column.pattern.role == "error" for column in columns):
        for pattern, numbers, _ in columns:
            if pattern.role not in ("error", "context"):
                append_each(map(kinds_on.__getitem__, numbers), itertools.repeat(pattern.kind))
    return [
        list(map(frozenset, map(kinds_on.get, numbers, itertools.repeat(_ALONE)))) if pattern.role == "error" else []
        for pattern, numbers, _ in columns
    ]


def _detail_keys(column: Column, places: list[Place], companies: list[frozenset[str]], found: Found) -> list[Hashable]:
    _, numbers, matches = column
    values: list[Iterable[Hashable]] = [map(re.Match.groups, matches)]
    if companies:
        values += companies, wordings_of("\n".join(map(found.messages.__getitem__, numbers)).encode())
    return list(zip(places, *values, strict=True))


def _spanning(column: Column, found: Found) -> Iterable[int]:
    """The positions of the matches that are on several lines."""
    return compress(itertools.count(), map(found.reaches.get, column.matches)) if found.reaches else ()
