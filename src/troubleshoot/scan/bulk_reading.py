"""Match signatures on many lines, each by itself. As far as it can be, what is done for every line is done by `map`."""

from __future__ import annotations

import itertools
import operator
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress, repeat

from troubleshoot.scan.columns import append_each
from troubleshoot.scan.grouping import Groups
from troubleshoot.scan.normalise import Columns, parse_lines
from troubleshoot.scan.origin import origin_in, origin_of
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import Pattern, Patterns, Record, Sighting
from troubleshoot.scan.watchdog import Watchdog

#: A message that is no fault, and is on more lines of a window than this, is read only at the window's two ends.
MOST_ROUTINE = 300
_ROUTINE_AT_EACH_END = 10
_MOST_BYTES_KEPT = 4 << 20
_BYTES_A_SHAPE = 200
#: How many of a window's new shapes are tested where they do not repeat, in case they do in later windows.
_SHAPES_ON_TRIAL = 100
_TO_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_NEVER = sys.maxsize

#: For each of some patterns, the earliest place in a message at which it can match. Empty if none of them can.
_Starts = tuple[int, ...]


class BulkReader:
    def __init__(self, patterns: Patterns, watchdog: Watchdog) -> None:
        self._patterns = patterns
        self._watchdog = watchdog
        self._starts_by_shape: dict[tuple[Pattern, ...], dict[bytes, _Starts]] = {}
        self._bytes_kept = 0

    def is_routine(self, pattern: Pattern, size: int, lines: Lines) -> bool:
        if size <= MOST_ROUTINE or pattern.regex.groupindex:
            return False
        if pattern.role in ("", "context"):
            return pattern.kind not in self._patterns.uses.faults
        return pattern.role == "success" and not lines.is_event_log

    def read(self, numbers: list[int], patterns: tuple[Pattern, ...], lines: Lines) -> dict[int, Record]:
        """The matches of these patterns on these lines. Of one symptom's patterns, the first to match a line has it."""
        numbers, starts = self._narrow(numbers, patterns, lines)
        if not numbers:
            return {}
        bodies, prefixes, indents, _ = columns = parse_lines(list(map(lines.raw.__getitem__, numbers)))
        sightings = self._match(columns, zip(patterns, starts, strict=True))
        origins = list(map(origin_in, compress(bodies, sightings), compress(prefixes, sightings)))
        numbers = list(compress(numbers, sightings))
        if None in prefixes and lines.is_event_log:
            for position, prefix in enumerate(compress(prefixes, sightings)):
                if not prefix:
                    origins[position] = origin_of(lines, numbers[position])
        parts = origins, compress(bodies, sightings), compress(indents, sightings), filter(None, sightings)
        return dict(zip(numbers, zip(*parts, strict=True), strict=True))

    def read_ends(self, groups: Groups, likely: Collection[int], pattern: Pattern, lines: Lines) -> dict[int, Record]:
        """The first and last few matches. Unless the pattern minds which digits it meets, a group's ends speak for it."""
        if pattern.tells_digits_apart:
            earliest = latest = groups.lines(likely)
        else:
            earliest, latest = groups.first_lines(likely), groups.last_lines(likely)
        first = self._first_few(earliest, pattern, lines)
        return first and first | self._first_few(latest[::-1], pattern, lines)

    def _first_few(self, numbers: list[int], pattern: Pattern, lines: Lines) -> dict[int, Record]:
        cuts = [0, *(cut for cut in (_ROUTINE_AT_EACH_END, 100) if cut < len(numbers)), len(numbers)]
        batches = (self.read(numbers[start:end], (pattern,), lines).items() for start, end in itertools.pairwise(cuts))
        return dict(itertools.islice(itertools.chain.from_iterable(batches), _ROUTINE_AT_EACH_END))

    def _match(self, columns: Columns, tries: Iterable[tuple[Pattern, int]]) -> list[list[Sighting]]:
        sightings: list[list[Sighting]] = list(map(list, repeat((), len(columns.messages))))
        text = "".join(columns.messages)
        unclaimed: dict[str, tuple[list[str], list[list[Sighting]]]] = {}
        for pattern, start in tries:
            if start == _NEVER or not pattern.fits_the_case_of(text):
                continue
            self._watchdog.running = pattern
            messages, slots = unclaimed.get(pattern.kind) or (columns.messages, sightings)
            matches = list(map(pattern.regex.search, messages, repeat(start)))
            missed = list(map(operator.not_, matches))
            unclaimed[pattern.kind] = list(compress(messages, missed)), list(compress(slots, missed))
            found, slots = list(filter(None, matches)), list(compress(slots, matches))
            append_each(slots, zip(repeat(pattern), found, repeat(0)))
            if pattern.regex.groupindex:  # a second match on the line may hold other values
                again = map(pattern.regex.search, compress(messages, matches), map(re.Match.end, found))
                for slot, first in compress(zip(slots, found, strict=True), again):
                    slot += [(pattern, other, 0) for other in pattern.regex.finditer(first.string, first.end())]
        return sightings

    def _narrow(self, numbers: list[int], patterns: tuple[Pattern, ...], lines: Lines) -> tuple[list[int], _Starts]:
        """Rule out lines, patterns and the openings of messages by their shapes, if those repeat."""
        if self._bytes_kept > _MOST_BYTES_KEPT:
            self._starts_by_shape.clear()
            self._bytes_kept = 0
        known = self._starts_by_shape.setdefault(patterns, {})
        shapes = list(map(lines.raw.__getitem__, numbers))
        if not lines.spells_with_digits:
            shapes = b"\n".join(shapes).translate(_TO_ZEROS).split(b"\n")
        distinct = set(shapes)
        if new := list(distinct.difference(known)):
            tested = new if 4 * len(new) < len(shapes) else new[: min(_SHAPES_ON_TRIAL, len(shapes) // 20 + 1)]
            known.update(zip(tested, self._starts_in(tested, patterns), strict=True))
            self._bytes_kept += sum(map(len, tested)) + _BYTES_A_SHAPE * len(tested)
            if len(tested) < len(new):
                return numbers, (0,) * len(patterns)
        if not (possible := set(filter(None, map(known.__getitem__, distinct)))):
            return [], ()
        return list(compress(numbers, map(known.__getitem__, shapes))), tuple(map(min, zip(*possible, strict=True)))

    def _starts_in(self, shapes: list[bytes], patterns: Sequence[Pattern]) -> Iterator[_Starts]:
        messages = parse_lines(shapes).messages
        text = "".join(messages)
        starts: list[Iterable[int]] = []
        for pattern in patterns:
            self._watchdog.running = pattern
            matches = map(pattern.for_shapes.search, messages) if pattern.fits_the_case_of(text) else None
            starts.append([m.start() if m else _NEVER for m in matches] if matches else [_NEVER] * len(shapes))
        return (each if min(each) < _NEVER else () for each in zip(*starts, strict=True))
