"""Fold a file's matches into a bounded number of facts. Every line of a fault is counted.

A message's first few facts keep all their values apart. Later ones keep apart their job, their machine and their gist:
the values that some rule tests. Only when there is no more room are jobs, and then machines, no longer told apart.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from troubleshoot.interval import Interval
from troubleshoot.scan.excerpts import excerpt
from troubleshoot.scan.gists import ALONE, GistsByKind, company_of, detail_of, is_unknown_error, tidy
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import PLACES, Patterns, Record, Sighting
from troubleshoot.scan.tally import NOWHERE, Detail, Gist, Place, Tally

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

#: What the lines of one fact share: their kind, whether a person said them, their place, and a gist or the detail.
Key = tuple[str, bool, Place, Gist | None, Detail | None]


class Folder:
    """Is given the matches of one section, or the sections of one file, in order."""

    def __init__(self, patterns: Patterns, interval: Interval | None = None) -> None:
        self._interval = interval
        self.has_lines_outside = False
        self._tallies: dict[Key, Tally] = {}
        #: Times that are not yet in their tallies' histograms, where they go in faster together.
        self._moments: dict[Tally, list[float]] = defaultdict(list)
        self._detailed: dict[Hashable, int] = {}
        #: The messages, and the messages of a job, that get no more facts with all their values.
        self._full: set[Hashable] = set()
        self._companies: dict[frozenset[str], frozenset[str]] = {}
        self._gists = GistsByKind(patterns)
        self.attempts: Counter[str] = Counter()
        self.is_crowded = False
        self._unknown = 0

    def tallies(self) -> list[Tally]:
        for tally, moments in self._moments.items():
            tally.note_times(moments)
        self._moments.clear()
        return list(self._tallies.values())

    def add(self, records: Iterable[tuple[int, Record]], lines: Lines, first_line: int) -> None:
        """The inner loop runs several times for every error in a log, so a repeat makes as few calls as it can."""
        tallies, full, moments, attempts = self._tallies, self._full, self._moments, self.attempts
        placed: list[tuple[Tally, tuple[int, int]]] = []
        fresh_lines: set[int] = set()
        for number, record in records:
            (job, node, host, _, moment), _, _, sightings = record
            if self._interval and moment is not None and not self._interval.holds(moment):
                self.has_lines_outside = True
                sightings = [sighting for sighting in sightings if sighting[0].role == "context"]
            line, logged_at = first_line + number, (job, 0, node, host)
            for sighting in sightings:
                pattern, match, reach = sighting
                kind, role, span = pattern.kind, pattern.role, (line, line + reach)
                place = NOWHERE if role == "context" else logged_at
                if pattern.captures_a_place or attempts or role == "start":
                    place = self._place(sighting, place)
                if kind in full or (kind, place[0]) in full:
                    key: Key = kind, pattern.said, place, self._gists[kind].of_match(match, record), None
                else:
                    key = kind, pattern.said, place, None, detail_of(pattern, match, record)
                if (tally := tallies.get(key)) is None:
                    key = self._with_room(key)
                    if (tally := tallies.get(key)) is None:
                        tally = self._keep(key, self._start(key, sighting, record, lines, number, span))
                        fresh_lines.update(range(line, line + reach + 1))
                if tally.count and tally.last[0] == line:
                    continue
                tally.count += 1
                tally.last = span
                if moment is not None and role != "context":
                    moments[tally].append(moment)
                elif moment is not None:
                    tally.last_time = moment  # context holds at any time, but a recovery must come last
                if tally.count == 1 or (tally.count <= _LINES_ALWAYS_KEPT and tally.detail):
                    tally.lines += range(line, line + reach + 1)
                else:
                    placed.append((tally, span))
        # Every fact on a new fact's line remembers that line, so facts that share one always show it.
        for tally, (first, last) in placed if fresh_lines else ():
            if first in fresh_lines or (last > first and not fresh_lines.isdisjoint(range(first, last + 1))):
                tally.lines += range(first, last + 1)

    def _place(self, sighting: Sighting, logged_at: Place) -> Place:
        pattern, match, _ = sighting
        job, _, node, host = logged_at
        if pattern.captures_a_place:
            captured = match.groupdict().get
            job, node, host = (
                tidy(captured("job")) or job,
                tidy(captured("node")) or node,
                tidy(captured("host")) or host,
            )
        if job and pattern.role == "start":
            self._note_starts(job, 1)
        return job, self.attempts.get(job, 0), node, host

    def _start(
        self, key: Key, sighting: Sighting, record: Record, lines: Lines, number: int, span: tuple[int, int]
    ) -> Tally:
        kind, said, place, gist, detail = key
        pattern, match, _ = sighting
        rank = "" if pattern.role == "context" else record[0][3]
        values = {}
        if match.re.groupindex:
            units, captured = pattern.symptom["units"], match.groupdict()
            rank = tidy(captured.get("rank")) or rank
            values = {
                n: tidy(f"{v} {units[n]}" if n in units else v) for n, v in captured.items() if v and n not in PLACES
            }
        company = company_of(record) if pattern.role == "error" else ALONE
        text = excerpt(sighting, record[1], lines, number)
        company = self._companies.setdefault(company, company)
        return Tally(kind, said, place, rank, values, text, tidy(match[0]), span, span, detail, gist, company)

    def _note_starts(self, job: str, starts: int) -> None:
        if job in self.attempts or len(self.attempts) < _MOST_RESTARTED_JOBS:
            self.attempts[job] += starts

    def _keep(self, key: Key, tally: Tally) -> Tally:
        self._tallies[key] = tally
        if tally.gist:
            self._unknown += is_unknown_error(tally.gist)
        elif tally.detail:
            for scope, most in ((tally.kind, _MOST_DETAILED), ((tally.kind, tally.place[0]), MOST_DETAILED_IN_A_JOB)):
                self._detailed[scope] = self._detailed.get(scope, 0) + 1
                if self._detailed[scope] >= most:
                    self._full.add(scope)
        return tally

    def _with_room(self, key: Key) -> Key:
        """In place of a new key, the finest one that is in use or that there is room for."""
        kind, said, place, gist, _ = key
        size = len(self._tallies)
        is_one_too_many = self._unknown >= _ROOM_FOR_UNKNOWN and is_unknown_error(gist or ())
        if gist is None or (size < ROOM_FOR_JOBS and not is_one_too_many):
            return key
        machine = "", 0, place[2], place[3]
        for coarser, room in ((machine, 0 if is_one_too_many else ROOM_FOR_MACHINES), (NOWHERE, _ROOM_FOR_GISTS)):
            key = kind, said, coarser, gist, None
            self.is_crowded |= coarser != place
            if size < room or key in self._tallies:
                return key
        return kind, said, NOWHERE, (), None

    def absorb(self, tallies: list[Tally], attempts: Counter[str], lines_above: int) -> None:
        """Add what the next section's folder made."""
        fresh_lines: set[int] = set()
        merged = []
        for tally in tallies:
            key = self._key_of(tally)
            lines = [line + lines_above for line in tally.lines]
            last = tally.last[0] + lines_above, tally.last[1] + lines_above
            if known := self._tallies.get(key) or self._tallies.get(key := self._with_room(key)):
                if known.count < _LINES_ALWAYS_KEPT and known.detail:
                    known.lines += lines[: _LINES_ALWAYS_KEPT - known.count]
                known.absorb_counts(tally)
                known.last = max(known.last, last)
                merged.append((known, lines))
            else:
                _, _, tally.place, tally.gist, tally.detail = key
                tally.first = tally.first[0] + lines_above, tally.first[1] + lines_above
                tally.lines, tally.last = lines, last
                self._keep(key, tally)
                fresh_lines.update(range(tally.first[0], tally.first[1] + 1))
        for known, lines in merged if fresh_lines else ():
            known.lines += fresh_lines.intersection(lines)
        for job, starts in attempts.items():
            self._note_starts(job, starts)

    def _key_of(self, tally: Tally) -> Key:
        kind, place = tally.kind, tally.place
        if self.attempts:
            place = place[0], place[1] + self.attempts.get(place[0], 0), place[2], place[3]
        key: Key = kind, tally.said, place, None, tally.detail
        if tally.detail and (key in self._tallies or self._full.isdisjoint([kind, (kind, place[0])])):
            return key
        return kind, tally.said, place, self._gists[kind].of_tally(tally), None
