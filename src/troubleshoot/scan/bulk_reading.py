"""Match signatures on many lines, each by itself. What can match a shape of line, and where, is worked out once."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from troubleshoot.scan.normalise import normalise, parse_line, unquote
from troubleshoot.scan.origin import Layout, origin_of
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import Pattern, Patterns, Record, Sighting
from troubleshoot.scan.watchdog import Watchdog

#: A message that is no fault, and is on more lines of a window than this, is read only at the window's two ends.
MOST_ROUTINE = 300
_ROUTINE_AT_EACH_END = 10
_MOST_BYTES_KEPT = 8 << 20
_BYTES_A_PLAN = 700
_TO_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


class _Plan(NamedTuple):
    """How to read the lines of one shape."""

    #: Each pattern that may match, the earliest place for that, and whether it may match twice.
    tries: tuple[tuple[Pattern, int, bool], ...]
    layout: Layout
    indent: int
    #: Whether the line needs no unquoting, and its message no normalising.
    is_bare: bool
    is_normal: bool
    #: In an event log, its origin is that of the event that it is part of.
    in_event: bool


class BulkReader:
    def __init__(self, patterns: Patterns, watchdog: Watchdog) -> None:
        self._patterns = patterns
        self._watchdog = watchdog
        self._plans: dict[tuple[Pattern, ...], dict[bytes, _Plan | None]] = {}
        self._bytes_kept = 0

    def is_routine(self, pattern: Pattern, size: int, lines: Lines) -> bool:
        if size <= MOST_ROUTINE or pattern.regex.groupindex:
            return False
        if pattern.role in ("", "context"):
            return pattern.kind not in self._patterns.uses.faults
        return pattern.role == "success" and not lines.is_event_log

    def read(self, numbers: list[int], patterns: tuple[Pattern, ...], lines: Lines) -> Iterator[tuple[int, Record]]:
        """The matches of these patterns on these lines."""
        if self._bytes_kept > _MOST_BYTES_KEPT:
            self._plans.clear()
            self._bytes_kept = 0
        raw, watchdog, plans = lines.raw, self._watchdog, self._plans.setdefault(patterns, {})
        shapes = list(map(raw.__getitem__, numbers))
        if not lines.spells_with_digits:
            shapes = b"\n".join(shapes).translate(_TO_ZEROS).split(b"\n")
        distinct = set(shapes)
        for shape in distinct.difference(plans):
            plans[shape] = self._plan(shape.decode("utf-8", "replace"), patterns)
            self._bytes_kept += len(shape) + _BYTES_A_PLAN
        found = list(map(plans.__getitem__, shapes)) if any(map(plans.__getitem__, distinct)) else []
        for number, plan in zip(itertools.compress(numbers, found), filter(None, found), strict=True):
            tries, layout, indent, is_bare, is_normal, in_event = plan
            body = raw[number].decode("utf-8", "replace")
            body = body if is_bare else unquote(body)
            message = (body[indent:] if is_normal else normalise(body[indent:])) + "\n"
            sightings: list[Sighting] = []
            for pattern, start, repeats in tries:
                watchdog.running = pattern
                if match := pattern.regex.search(message, start):
                    sightings.append((pattern, match, 0))
                    if repeats:
                        sightings += [(pattern, other, 0) for other in pattern.regex.finditer(message, match.end())]
            if sightings:
                origin = origin_of(lines, number) if in_event and lines.is_event_log else layout.origin(body)
                yield number, (origin, body, indent, sightings)

    def read_ends(self, numbers: list[int], pattern: Pattern, lines: Lines) -> dict[int, Record]:
        """The first and last few matches."""
        first = dict(self._first_few(numbers, pattern, lines))
        return (
            first | dict(self._first_few(numbers[::-1], pattern, lines))
            if len(first) == _ROUTINE_AT_EACH_END
            else first
        )

    def _first_few(self, numbers: list[int], pattern: Pattern, lines: Lines) -> Iterator[tuple[int, Record]]:
        cuts = [0, *(cut for cut in (_ROUTINE_AT_EACH_END, 100) if cut < len(numbers)), len(numbers)]
        batches = (self.read(numbers[start:end], (pattern,), lines) for start, end in itertools.pairwise(cuts))
        return itertools.islice(itertools.chain.from_iterable(batches), _ROUTINE_AT_EACH_END)

    def _plan(self, shape: str, patterns: Iterable[Pattern]) -> _Plan | None:
        line = parse_line(shape)
        indent = line.prefix.end() if line.prefix else 0
        message = normalise(shape_message := line.body[indent:]) + "\n"
        tries = []
        for pattern in patterns:
            self._watchdog.running = pattern
            if pattern.cased_words and not any(map(message.__contains__, pattern.cased_words)):
                continue
            if match := pattern.for_shapes.search(message):
                repeats = bool(pattern.regex.groupindex and pattern.for_shapes.search(message, match.end()))
                tries.append((pattern, match.start(), repeats))
        if not tries:
            return None
        in_event = not line.prefix or bool(line.prefix["event"])
        return _Plan(tuple(tries), Layout(line), indent, line.body == shape, message[:-1] == shape_message, in_event)
