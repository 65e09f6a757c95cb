"""Count moments in a few bins, however many there are."""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

#: Each width is a multiple of the last, so the order of adding and merging changes nothing.
_WIDTHS = (60, 600, 3600, 6 * 3600, *(86_400 * 4**power for power in range(12)))
MOST_BINS = 32
_MOST_PAIRS = 48


class Bin(NamedTuple):
    start: int
    seconds: int
    total: int


class Histogram:
    """Its bins are the narrowest, from a minute up, of which at most `MOST_BINS` are filled."""

    __slots__ = ("_pairs", "_width")

    def __init__(self, moments: Sequence[float] = ()) -> None:
        self._width = _WIDTHS[0]
        #: A moment and a count by turns. A fleet has tens of thousands of histograms, and dicts are too large.
        self._pairs = array("q", [1]) * (2 * len(moments))
        self._pairs[::2] = array("q", list(map(int, moments)))
        if len(moments) > _MOST_PAIRS:
            self._compact()

    def add(self, moment: float, count: int = 1, within: int = 0) -> None:
        """`within` is the width of the bin that the count comes from, if it does. No bin is narrower than that."""
        self._width = max(self._width, within)
        pairs, start = self._pairs, int(moment // self._width) * self._width
        if pairs and pairs[-2] == start:
            pairs[-1] += count
            return
        pairs.append(start)
        pairs.append(count)
        if len(pairs) > 2 * _MOST_PAIRS:
            self._compact()

    def update(self, other: Histogram) -> None:
        self._width = max(self._width, other._width)
        self._pairs += other._pairs
        if len(self._pairs) > 2 * _MOST_PAIRS:
            self._compact()

    def bins(self) -> list[Bin]:
        """Those that are filled, in order of time."""
        self._compact()
        return [
            Bin(start, self._width, count) for start, count in zip(self._pairs[::2], self._pairs[1::2], strict=True)
        ]

    def _compact(self) -> None:
        totals = _binned(zip(self._pairs[::2], self._pairs[1::2], strict=True), self._width)
        while len(totals) > MOST_BINS:
            self._width = _WIDTHS[_WIDTHS.index(self._width) + 1]
            totals = _binned(totals.items(), self._width)
        self._pairs = array("q", list(itertools.chain.from_iterable(sorted(totals.items()))))


def _binned(pairs: Iterable[tuple[int, int]], width: int) -> dict[int, int]:
    totals: dict[int, int] = {}
    for moment, count in pairs:
        start = moment - moment % width
        totals[start] = totals.get(start, 0) + count
    return totals
