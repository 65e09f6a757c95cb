"""Count moments in a few bins, however many there are."""

from __future__ import annotations

from array import array
from collections import Counter
from typing import NamedTuple

#: Each width is a multiple of the last, so the order of adding and merging changes nothing.
_WIDTHS = (60, 600, 3600, 6 * 3600, *(86_400 * 4**power for power in range(12)))
MOST_BINS = 32


class Bin(NamedTuple):
    start: int
    seconds: int
    total: int


class Histogram:
    """Its bins are the narrowest, from a minute up, of which at most `MOST_BINS` are filled."""

    __slots__ = ("_pairs", "_width")

    def __init__(self) -> None:
        self._width = _WIDTHS[0]
        #: A start and a count by turns. A fleet has tens of thousands of histograms, and dicts are too large.
        self._pairs = array("q")

    def add(self, moment: float, count: int = 1) -> None:
        pairs, start = self._pairs, int(moment // self._width) * self._width
        if pairs and pairs[-2] == start:
            pairs[-1] += count
            return
        pairs.append(start)
        pairs.append(count)
        if len(pairs) > 3 * MOST_BINS:
            self._compact()

    def update(self, other: Histogram) -> None:
        self._width = max(self._width, other._width)
        self._pairs += other._pairs
        if len(self._pairs) > 3 * MOST_BINS:
            self._compact()

    def bins(self) -> list[Bin]:
        """Those that are filled, in order of time."""
        self._compact()
        return [
            Bin(start, self._width, count) for start, count in zip(self._pairs[::2], self._pairs[1::2], strict=True)
        ]

    def _compact(self) -> None:
        starts = self._pairs[::2]
        widths = (width for width in _WIDTHS if width >= self._width)
        self._width = width = next(w for w in widths if len({start // w for start in starts}) <= MOST_BINS)
        totals: Counter[int] = Counter()
        for start, count in zip(starts, self._pairs[1::2], strict=True):
            totals[start - start % width] = totals.get(start - start % width, 0) + count
        self._pairs = array("q", [number for pair in sorted(totals.items()) for number in pair])
