"""Group a window's lines that differ only in their digits, so that each group is filtered once.

Whatever is done for every line is done in C, by `map`.
"""

from __future__ import annotations

import itertools
import operator
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence

from troubleshoot.scan.outlines import outlines_of
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.prefilter import IsWanted, Prefilter, wordings_of
from troubleshoot.scan.signatures import Pattern, Record

#: Hints are not tried on longer lines, where they could be slow.
_LONGEST_HINTED = 2000
_DIGITS = b"0123456789"
_LINES_SAMPLED = 300
_MOST_WITH_NEIGHBOURS = 400


class Groups:
    """They are numbered in order of their first lines."""

    def __init__(self, lines: Lines) -> None:
        self._members: Sequence[Sequence[int]]
        if _hardly_repeat(lines.raw):
            self._keys = self._key_of_line = lines.raw
            self._members = list(zip(range(len(lines.raw))))
            self._wordings = wordings_of(lines.data)
        else:
            keys = lines.raw if lines.spells_with_digits else lines.data.translate(None, _DIGITS).split(b"\n")
            by_key: dict[bytes, list[int]] = defaultdict(list)
            deque(map(list.append, map(by_key.__getitem__, keys), itertools.count()), maxlen=0)
            self._keys, self._key_of_line, self._members = list(by_key), keys, list(by_key.values())
            self._wordings = wordings_of(b"\n".join(self._keys))
        self._sizes = list(map(len, self._members))
        self._outlines: dict[int, str] = {}
        self._long: set[int] = set()

    def candidates(self, prefilter: Prefilter, is_wanted: IsWanted) -> dict[int, list[int]]:
        """For each signature, the groups in whose first line, or just above it, one of its literals starts."""
        hits = prefilter.hits(self._wordings, is_wanted)
        if len(self._keys) > _MOST_WITH_NEIGHBOURS:  # in their order, the first lines are then mostly neighbours
            return hits
        firsts = (members[0] for members in self._members)
        around = (self._key_of_line[max(0, first - 1) : first + 3] for first in firsts)
        wording_of = dict(zip(self._keys, self._wordings, strict=True))
        for group, signature in prefilter.hits_across([list(map(wording_of.__getitem__, keys)) for keys in around]):
            if group not in hits.get(signature, ()) and is_wanted(signature, None):
                hits[signature] = [*hits.get(signature, ()), group]
        return hits

    def size(self, groups: Iterable[int]) -> int:
        return sum(map(self._sizes.__getitem__, groups))

    def lines(self, groups: Iterable[int]) -> list[int]:
        return sorted(itertools.chain.from_iterable(map(self._members.__getitem__, groups)))

    def first(self, group: int) -> int:
        return self._members[group][0]

    def rarest(self, groups: list[int], most: int) -> list[int]:
        return sorted(groups, key=self._sizes.__getitem__)[:most]

    def firsts_among(self, records: Mapping[int, Record]) -> Iterator[tuple[int, Record]]:
        """The groups whose first line has a record."""
        found = list(map(records.get, map(operator.itemgetter(0), self._members))) if records else []
        return zip(itertools.compress(itertools.count(), found), filter(None, found), strict=True)

    def hinting_at(self, pattern: Pattern, groups: list[int]) -> list[int]:
        """Those of the groups that the pattern may match."""
        if new := list(itertools.filterfalse(self._outlines.__contains__, groups)):
            self._outlines.update(zip(new, outlines_of(list(map(self._keys.__getitem__, new))), strict=True))
            if max(map(len, map(self._outlines.__getitem__, new))) > _LONGEST_HINTED:
                self._long.update(group for group in new if len(self._outlines[group]) > _LONGEST_HINTED)
        found = self._long.intersection(groups) if self._long else set()
        groups = [group for group in groups if group not in found] if found else groups
        for hint in pattern.hints:
            hinted = list(itertools.compress(groups, map(hint.search, map(self._outlines.__getitem__, groups))))
            found.update(hinted)
            groups = list(itertools.filterfalse(found.__contains__, groups)) if hinted else groups
        return list(found)


def _hardly_repeat(lines: list[bytes]) -> bool:
    """Where hashes and names make every line differ, grouping would be wasted."""
    sample = lines[:: max(1, len(lines) // _LINES_SAMPLED)]
    return len({line.translate(None, _DIGITS) for line in sample}) > 0.95 * len(sample) >= _LINES_SAMPLED / 2
