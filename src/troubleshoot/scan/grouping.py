"""Group a window's lines that differ only in their digits, so that each group is filtered once.

Whatever is done for every line is done in C, by `map`.
"""

from __future__ import annotations

import functools
import itertools
import operator
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from troubleshoot.scan.columns import append_each
from troubleshoot.scan.outlines import outlines_of
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.prefilter import IsWanted, Prefilter, wordings_of
from troubleshoot.scan.signatures import Pattern

#: Hints are not tried on longer lines, where they could be slow.
_LONGEST_HINTED = 2000
_DIGITS = b"0123456789"
_MANY_GROUPS = 300
_GROUPS_TO_A_SAMPLE = 20
_LINES_SAMPLED = 300
_MOST_WITH_NEIGHBOURS = 400
#: Line numbers that need not be made and freed for each window.
_NUMBERS = tuple(range(20_000))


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
            append_each(map(by_key.__getitem__, keys), itertools.chain(_NUMBERS, itertools.count(len(_NUMBERS))))
            self._keys, self._key_of_line, self._members = list(by_key), keys, list(by_key.values())
            self._wordings = wordings_of(distinct := b"\n".join(self._keys))
            if keys is not lines.raw and b".) " not in distinct:
                lines.is_event_log = False  # its mark without the digits, sought in far less text
        self._sizes = list(map(len, self._members))
        self._outlines: dict[int, str] = {}

    def candidates(self, prefilter: Prefilter, is_wanted: IsWanted) -> dict[int, Selection]:
        """For each signature, the groups in whose first line, or just above it, one of its literals starts."""
        hits = prefilter.hits(self._wordings, is_wanted)
        if len(self._keys) <= _MOST_WITH_NEIGHBOURS:  # with more, the first lines in their order are mostly neighbours
            firsts = (members[0] for members in self._members)
            around = (self._key_of_line[max(0, first - 1) : first + 3] for first in firsts)
            wording_of = dict(zip(self._keys, self._wordings, strict=True)).__getitem__
            for group, signature in prefilter.hits_across([list(map(wording_of, keys)) for keys in around]):
                if group not in hits.get(signature, ()) and is_wanted(signature, None):
                    hits[signature] = [*hits.get(signature, ()), group]
        shared = {id(groups): Selection(self, groups) for groups in hits.values()}
        return {signature: shared[id(groups)] for signature, groups in hits.items()}

    def size(self, groups: Iterable[int]) -> int:
        return sum(map(self._sizes.__getitem__, groups))

    def lines(self, groups: Iterable[int]) -> list[int]:
        return sorted(itertools.chain.from_iterable(map(self._members.__getitem__, groups)))

    def firsts(self, groups: Iterable[int]) -> Iterator[int]:
        return map(operator.itemgetter(0), map(self._members.__getitem__, groups))

    def lasts(self, groups: Iterable[int]) -> Iterator[int]:
        return map(operator.itemgetter(-1), map(self._members.__getitem__, groups))

    def rarest_first(self, groups: list[int]) -> list[int]:
        return sorted(groups, key=self._sizes.__getitem__)

    def text(self, groups: list[int]) -> str:
        return b"\n".join(map(self._keys.__getitem__, groups)).decode("utf-8", "replace")

    def outlines(self, groups: list[int]) -> list[str]:
        if new := list(itertools.filterfalse(self._outlines.__contains__, groups)):
            self._outlines.update(zip(new, outlines_of(list(map(self._keys.__getitem__, new))), strict=True))
        return list(map(self._outlines.__getitem__, groups))


class Selection:
    """The groups that hold a literal. Signatures with the same literal share one, and the work done on it."""

    def __init__(self, among: Groups, groups: list[int]) -> None:
        self.groups = groups
        self._among = among
        self._held: dict[str, bool] = {}
        self._rarest_first: list[int] = []
        self._outlines: list[str] = []
        self._text = ""
        self._long: list[int] = []

    def rarest(self, without: Container[int]) -> Iterator[int]:
        """Leaves out a group whose first line is in `without`."""
        self._rarest_first = self._rarest_first or self._among.rarest_first(self.groups)
        is_left_out = map(without.__contains__, self._among.firsts(self._rarest_first))
        return itertools.compress(self._rarest_first, map(operator.not_, is_left_out))

    def hinting_at(self, pattern: Pattern) -> Collection[int]:
        """Those that the pattern may match."""
        if pattern.cased_words and not pattern.fits_the_case_of(self._text_as_written):
            return ()
        if not self._outlines:
            self._outline()
        found = set(self._long)
        for hint in pattern.hints:
            if all(any(map(self._holds, texts)) for texts in hint.needs):
                if len(self.groups) > _MANY_GROUPS and all(
                    map(hint.regex.search, self._outlines[::_GROUPS_TO_A_SAMPLE])
                ):
                    return self.groups  # trying it on each would rule out next to none
                found.update(itertools.compress(self.groups, map(hint.regex.search, self._outlines)))
        return found

    @functools.cached_property
    def _text_as_written(self) -> str:
        return self._among.text(self.groups)

    def _outline(self) -> None:
        self._outlines = outlines = self._among.outlines(self.groups)
        if max(map(len, outlines)) > _LONGEST_HINTED:
            is_long = [len(outline) > _LONGEST_HINTED for outline in outlines]
            self._long = list(itertools.compress(self.groups, is_long))
            self._outlines = ["" if long else outline for outline, long in zip(outlines, is_long, strict=True)]
        self._text = "\n".join(self._outlines)

    def _holds(self, text: str) -> bool:
        if text not in self._held:
            self._held[text] = text in self._text
        return self._held[text]


def _hardly_repeat(lines: list[bytes]) -> bool:
    """Where hashes and names make every line differ, grouping would be wasted."""
    sample = lines[:: max(1, len(lines) // _LINES_SAMPLED)]
    return len({line.translate(None, _DIGITS) for line in sample}) > 0.95 * len(sample) >= _LINES_SAMPLED / 2
