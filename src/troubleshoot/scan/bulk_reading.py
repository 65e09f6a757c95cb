"""Match signatures on many lines, each by itself. As far as it can be, what is done for every line is done by `map`."""

from __future__ import annotations

import itertools
import operator
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress, repeat

from troubleshoot.scan.found import Found
from troubleshoot.scan.grouping import Groups
from troubleshoot.scan.normalise import parse_lines
from troubleshoot.scan.origin import origins_in
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import Pattern, Patterns
from troubleshoot.scan.watchdog import Watchdog

#: A message that is no fault, and is on more lines of a window than this, is read only where it comes first and last.
MOST_ROUTINE = 300
#: It is looked for in this many lines, and only then in more.
_ROUTINE_CUTS = (10, 100)
_MOST_BYTES_KEPT = 4 << 20
_BYTES_A_SHAPE = 200
_LINES_TO_A_SAMPLE = 40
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

    def read(self, numbers: list[int], patterns: tuple[Pattern, ...], found: Found) -> bool:
        """Add the matches of these patterns on these lines, and say whether there were any."""
        lines = found.lines
        numbers, starts = self._narrow(numbers, patterns, lines)
        if not numbers:
            return False
        bodies, prefixes, messages, normalised = parse_lines(list(map(lines.raw.__getitem__, numbers)))
        matched = self._match(numbers, normalised, zip(patterns, starts, strict=True), found)
        if not matched:
            return False
        if len(matched) < len(numbers):
            keeps = list(map(matched.__contains__, numbers))
            numbers, bodies = list(compress(numbers, keeps)), list(compress(bodies, keeps))
            prefixes, messages = list(compress(prefixes, keeps)), list(compress(messages, keeps))
        found.describe(numbers, messages, origins_in(bodies, prefixes))
        if None in prefixes and lines.is_event_log:
            found.describe_closely(list(compress(numbers, map(operator.not_, prefixes))))
        return True

    def read_ends(self, groups: Groups, likely: Collection[int], pattern: Pattern, found: Found) -> bool:
        """Add the first and last few matches. A group's ends speak for it, unless the pattern tells digits apart."""
        if pattern.tells_digits_apart:
            earliest = latest = groups.lines(likely)
        else:
            earliest, latest = sorted(groups.firsts(likely)), sorted(groups.lasts(likely))
        return self._read_first_few(earliest, pattern, found) and self._read_first_few(latest[::-1], pattern, found)

    def _read_first_few(self, numbers: list[int], pattern: Pattern, found: Found) -> bool:
        cuts = [0, *(cut for cut in _ROUTINE_CUTS if cut < len(numbers)), len(numbers)]
        return any(self.read(numbers[start:end], (pattern,), found) for start, end in itertools.pairwise(cuts))

    def _match(
        self, all_numbers: list[int], all_messages: list[str], tries: Iterable[tuple[Pattern, int]], found: Found
    ) -> set[int]:
        """Gives the lines that matched. A line that has matched is not tried on the symptom's other patterns."""
        text = "".join(all_messages)
        matched: set[int] = set()
        unclaimed: dict[str, tuple[list[int], list[str]]] = {}
        for pattern, start in tries:
            numbers, messages = unclaimed.get(pattern.kind, (all_numbers, all_messages))
            if not numbers or start == _NEVER or not pattern.fits_the_case_of(text):
                continue
            self._watchdog.running = pattern
            results = list(map(pattern.regex.search, messages, repeat(start)))
            if not (matches := list(filter(None, results))):
                continue
            missed = list(map(operator.not_, results)) if len(matches) < len(results) else []
            unclaimed[pattern.kind] = list(compress(numbers, missed)), list(compress(messages, missed))
            numbers = list(compress(numbers, results)) if missed else numbers
            found.matches[pattern].update(zip(numbers, matches, strict=True))
            matched.update(numbers)
            if pattern.regex.groupindex:  # a second match on the line may hold other values
                again = map(pattern.regex.search, compress(messages, results), map(re.Match.end, matches))
                for number, first in compress(zip(numbers, matches, strict=True), again):
                    found.further[pattern] += zip(repeat(number), pattern.regex.finditer(first.string, first.end()))
        return matched

    def _narrow(self, numbers: list[int], patterns: tuple[Pattern, ...], lines: Lines) -> tuple[list[int], _Starts]:
        """Rule out lines, patterns and the starts of messages by their shapes, where a sample shows that it pays."""
        if self._bytes_kept > _MOST_BYTES_KEPT:
            self._starts_by_shape.clear()
            self._bytes_kept = 0
        known = self._starts_by_shape.setdefault(patterns, {})
        everything = numbers, (0,) * len(patterns)
        sample = set(_shapes(numbers[::_LINES_TO_A_SAMPLE], lines))
        # Where hashes and names make every shape new, none is worth working out.
        hardly_repeat = len(known) > _SHAPES_ON_TRIAL and sample.isdisjoint(known)
        self._learn(sample.difference(known), patterns)
        if hardly_repeat or all(starts and _NEVER not in starts for starts in map(known.__getitem__, sample)):
            return everything
        shapes = _shapes(numbers, lines)
        distinct = set(shapes)
        if 4 * len(new := distinct.difference(known)) > len(shapes):
            return everything
        self._learn(new, patterns)
        if not (possible := set(filter(None, map(known.__getitem__, distinct)))):
            return [], ()
        return list(compress(numbers, map(known.__getitem__, shapes))), tuple(map(min, zip(*possible, strict=True)))

    def _learn(self, new: Collection[bytes], patterns: tuple[Pattern, ...]) -> None:
        if shapes := list(new):
            self._starts_by_shape[patterns].update(zip(shapes, self._starts_in(shapes, patterns), strict=True))
            self._bytes_kept += sum(map(len, shapes)) + _BYTES_A_SHAPE * len(shapes)

    def _starts_in(self, shapes: list[bytes], patterns: Sequence[Pattern]) -> Iterator[_Starts]:
        messages = parse_lines(shapes).normalised
        text = "".join(messages)
        starts: list[Iterable[int]] = []
        for pattern in patterns:
            self._watchdog.running = pattern
            matches = map(pattern.for_shapes.search, messages) if pattern.fits_the_case_of(text) else None
            starts.append([m.start() if m else _NEVER for m in matches] if matches else [_NEVER] * len(shapes))
        return (each if min(each) < _NEVER else () for each in zip(*starts, strict=True))


def _shapes(numbers: list[int], lines: Lines) -> list[bytes]:
    raw = list(map(lines.raw.__getitem__, numbers))
    return raw if lines.spells_with_digits else b"\n".join(raw).translate(_TO_ZEROS).split(b"\n")
