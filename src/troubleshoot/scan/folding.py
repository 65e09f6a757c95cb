"""Fold a file's matches into a bounded number of facts. Every line of a fault is counted.

A message's first few facts keep all their values apart. Later ones keep apart their job, their machine and their gist:
the values that some rule tests. Only when there is no more room are jobs, and then machines, no longer told apart.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping

from troubleshoot.interval import Interval
from troubleshoot.scan.excerpts import LONGEST_EXCERPT, excerpt
from troubleshoot.scan.gists import Gist, Gists, is_unknown_error, opening_words
from troubleshoot.scan.normalise import parse_line
from troubleshoot.scan.origin import NO_ORIGIN
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.prefilter import letters_of
from troubleshoot.scan.signatures import Patterns, Record, Sighting
from troubleshoot.scan.tally import NOWHERE, Place, Tally

#: How many facts of one message keep all their values: in one job, and in all.
MOST_DETAILED_IN_A_JOB = 60
_MOST_DETAILED = 300
#: How many facts of a file there are before no new jobs, and then no new machines, are told apart.
ROOM_FOR_JOBS = 12_000
ROOM_FOR_MACHINES = 15_000
_ROOM_FOR_GISTS = 17_000
#: Unknown errors multiply by wording and place, and must leave room for the known ones.
_ROOM_FOR_UNKNOWN = 5000
_MOST_RESTARTED_JOBS = 100_000
_LINES_ALWAYS_KEPT = 8
_MOST_COMPANY = 50
_ALONE: frozenset[str] = frozenset()


class Folder:
    """Is given the matches of one section, or the sections of one file, in order."""

    def __init__(self, patterns: Patterns, interval: Interval | None = None) -> None:
        self._patterns = patterns
        self._interval = interval
        self.has_lines_outside = False
        self._tallies: dict[Hashable, Tally] = {}
        self._detailed: dict[Hashable, int] = {}
        #: The messages, and the messages of a job, that get no more facts with all their values.
        self._full: set[Hashable] = set()
        self._companies: dict[frozenset[str], frozenset[str]] = {}
        self._gists: dict[str, Gists] = defaultdict(Gists)
        self.attempts: Counter[str] = Counter()
        self.is_crowded = False
        self._unknown = 0

    def tallies(self) -> list[Tally]:
        return list(self._tallies.values())

    def add(self, records: Iterable[tuple[int, Record]], lines: Lines, first_line: int) -> None:
        placed: list[tuple[Tally, tuple[int, int]]] = []
        fresh_lines: set[int] = set()
        for number, record in records:
            line, moment = first_line + number, record[0][4]
            claimed: dict[str, object] = {}
            sightings = record[3]
            if self._interval and moment is not None and not self._interval.holds(moment):
                self.has_lines_outside = True
                sightings = [sighting for sighting in sightings if sighting[0].role == "context"]
            for sighting in sightings:
                pattern, _, reach = sighting
                # Where several patterns of one symptom match a line, the first one counts.
                if claimed.setdefault(pattern.kind, pattern) is not pattern:
                    continue
                span = line, line + reach
                tally = self._tally(sighting, record, lines, number, span)
                if not tally.count:
                    fresh_lines.update(range(line, line + reach + 1))
                elif tally.last[0] == line:
                    continue
                tally.count += 1
                tally.last = span
                if moment is not None and pattern.role != "context":
                    tally.note_time(moment)
                elif moment is not None:
                    tally.last_time = moment  # context holds at any time, but a recovery must come last
                if tally.count <= (_LINES_ALWAYS_KEPT if tally.detail else 1):
                    tally.lines += range(line, line + reach + 1)
                else:
                    placed.append((tally, span))
        # Every fact on a new fact's line remembers that line, so facts that share one always show it.
        for tally, (first, last) in placed if fresh_lines else ():
            if first in fresh_lines or (last > first and not fresh_lines.isdisjoint(range(first, last + 1))):
                tally.lines += range(first, last + 1)

    def _tally(self, sighting: Sighting, record: Record, lines: Lines, number: int, span: tuple[int, int]) -> Tally:
        pattern, match, _ = sighting
        kind, role = pattern.kind, pattern.role
        origin, body, indent, sightings = record
        job, node, host, rank, _ = NO_ORIGIN if role == "context" else origin
        captured = match.groupdict()
        if pattern.captures_a_place:
            job, node = _tidy(captured.pop("job", None)) or job, _tidy(captured.pop("node", None)) or node
            host, rank = _tidy(captured.pop("host", None)) or host, _tidy(captured.pop("rank", None)) or rank
        if job and role == "start":
            self._note_starts(job, 1)
        place = job, self.attempts.get(job, 0), node, host
        message, company = "", _ALONE
        if role == "error":
            message = body[indent : indent + LONGEST_EXCERPT]
            company = frozenset([each[0].kind for each in sightings[:_MOST_COMPANY] if each[0].role != "error"])
        detail = gist = None
        if kind in self._full or (kind, job) in self._full:
            gist = self._gist(kind, captured, message, company)
            key: Hashable = kind, pattern.said, place, gist, None
        else:
            detail = message and letters_of(message), *[(name, _tidy(text)) for name, text in captured.items() if text]
            key = kind, pattern.said, place, detail
        tally = self._tallies.get(key)
        if tally is None and gist is not None and self._is_short_of_room(gist):
            key, place, gist = self._with_room(kind, pattern.said, place, gist)
            tally = self._tallies.get(key)
        if tally is None:
            units = pattern.symptom["units"]
            values = {n: _tidy(f"{v} {units[n]}" if n in units else v) for n, v in captured.items() if v}
            text, matched = excerpt(sighting, body, lines, number), _tidy(match[0])
            company = self._companies.setdefault(company, company)
            tally = Tally(kind, pattern.said, place, rank, values, text, matched, span, span, detail, gist, company)
            self._keep(key, tally)
        return tally

    def _note_starts(self, job: str, starts: int) -> None:
        if job in self.attempts or len(self.attempts) < _MOST_RESTARTED_JOBS:
            self.attempts[job] += starts

    def _keep(self, key: Hashable, tally: Tally) -> None:
        self._tallies[key] = tally
        self._unknown += is_unknown_error(tally.gist or ())
        if tally.detail:
            for scope, most in ((tally.kind, _MOST_DETAILED), ((tally.kind, tally.place[0]), MOST_DETAILED_IN_A_JOB)):
                self._detailed[scope] = self._detailed.get(scope, 0) + 1
                if self._detailed[scope] >= most:
                    self._full.add(scope)

    def _gist(self, kind: str, values: Mapping[str, str], message: str, company: frozenset[str]) -> Gist:
        tested = self._patterns.uses.tested[kind]
        gist: Gist = tuple(map(values.get, tested)) if tested else ()
        if message:
            gist += (company or opening_words(message),)
        return gist and self._gists[kind][gist]

    def _is_short_of_room(self, gist: Gist) -> bool:
        return len(self._tallies) >= ROOM_FOR_JOBS or (self._unknown >= _ROOM_FOR_UNKNOWN and is_unknown_error(gist))

    def _with_room(self, kind: str, said: bool, place: Place, gist: Gist) -> tuple[Hashable, Place, Gist]:
        """The finest key that is in use or that there is room for."""
        size, machine = len(self._tallies), ("", 0, *place[2:])
        room_for_machines = 0 if self._unknown >= _ROOM_FOR_UNKNOWN and is_unknown_error(gist) else ROOM_FOR_MACHINES
        for coarser, room in ((machine, room_for_machines), (NOWHERE, _ROOM_FOR_GISTS)):
            key = kind, said, coarser, gist, None
            self.is_crowded |= coarser != place
            if size < room or key in self._tallies:
                return key, coarser, gist
        return (kind, said, NOWHERE, (), None), NOWHERE, ()

    def absorb(self, tallies: list[Tally], attempts: Counter[str], lines_above: int) -> None:
        """Add what the next section's folder made."""
        fresh_lines: set[int] = set()
        merged = []
        for tally in tallies:
            tally.first = tally.first[0] + lines_above, tally.first[1] + lines_above
            tally.last = tally.last[0] + lines_above, tally.last[1] + lines_above
            tally.lines = [line + lines_above for line in tally.lines]
            key = self._key_of(tally)
            if known := self._tallies.get(key):
                room = max(0, (_LINES_ALWAYS_KEPT if known.detail else 0) - known.count)
                known.lines += tally.lines[:room]
                known.absorb_counts(tally)
                known.last = max(known.last, tally.last)
                merged.append((known, tally.lines[room:]))
            else:
                self._keep(key, tally)
                fresh_lines.update(range(tally.first[0], tally.first[1] + 1))
        for known, lines in merged if fresh_lines else ():
            known.lines += fresh_lines.intersection(lines)
        for job, starts in attempts.items():
            self._note_starts(job, starts)

    def _key_of(self, tally: Tally) -> Hashable:
        kind, (job, attempt, node, host) = tally.kind, tally.place
        tally.place = job, attempt + self.attempts.get(job, 0), node, host
        key: Hashable = kind, tally.said, tally.place, tally.detail
        if tally.detail and (key in self._tallies or self._full.isdisjoint([kind, (kind, job)])):
            return key
        if tally.gist is None:
            is_error = self._patterns.knowledge["symptoms"][kind]["role"] == "error"
            message = parse_line(tally.text).message if is_error else ""
            tally.detail, tally.gist = None, self._gist(kind, tally.values, message, tally.company)
        else:
            tally.gist = tally.gist and self._gists[kind][tally.gist]
        key = kind, tally.said, tally.place, tally.gist, None
        if key not in self._tallies and self._is_short_of_room(tally.gist):
            key, tally.place, tally.gist = self._with_room(kind, tally.said, tally.place, tally.gist)
        return key


def _tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""
