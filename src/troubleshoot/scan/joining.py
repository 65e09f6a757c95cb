"""Add up the tallies of a document's sections."""

from __future__ import annotations

from troubleshoot.scan.normalise import parse_line
from troubleshoot.scan.places import Attempts
from troubleshoot.scan.signatures import Patterns
from troubleshoot.scan.tallies import Key, Tallies
from troubleshoot.scan.tally import Tally


class Joiner:
    """Is given the sections in order."""

    def __init__(self, patterns: Patterns) -> None:
        self._symptoms = patterns.knowledge["symptoms"]
        self._attempts = Attempts()
        self.tallies = Tallies(patterns)

    def absorb(self, tallies: list[Tally], attempts: Attempts, lines_above: int) -> None:
        fresh_lines: set[int] = set()
        merged = []
        for tally in tallies:
            _, _, place, gist, detail = key = self._key_of(tally)
            tally.is_pooled |= place[0] != tally.place[0]
            lines = [line + lines_above for line in tally.lines]
            last = tally.last[0] + lines_above, tally.last[1] + lines_above
            if known := self.tallies.get(key):
                known.lines += lines[: known.room_for_lines()]
                known.absorb_counts(tally)
                known.last = max(known.last, last)
                merged.append((known, lines))
            else:
                tally.place, tally.gist, tally.detail = place, gist, detail
                tally.first = tally.first[0] + lines_above, tally.first[1] + lines_above
                tally.lines, tally.last = lines, last
                self.tallies.keep(key, tally)
                fresh_lines.update(range(tally.first[0], tally.first[1] + 1))
        for known, lines in merged if fresh_lines else ():
            known.lines += fresh_lines.intersection(lines)
        self._attempts.note(attempts)

    def _key_of(self, tally: Tally) -> Key:
        kind, place, gist = tally.kind, tally.place, tally.gist
        if self._attempts:
            place = place[0], place[1] + self._attempts[place[0]], place[2], place[3]
        if gist is None:
            key: Key = kind, tally.said, place, None, tally.detail
            if key in self.tallies or not self.tallies.is_full(kind, place[0]):
                return key
            error = parse_line(tally.text).message if self._symptoms[kind]["role"] == "error" else ""
            gist = self.tallies.gists(kind).of(tally.values, tally.company, error)
        elif gist:
            gist = self.tallies.gists(kind).admitted(gist)
        return self.tallies.key_by_gist(kind, tally.said, place, gist, tally.company)
