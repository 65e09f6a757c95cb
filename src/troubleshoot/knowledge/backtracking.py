"""Refuse a regular expression that can take hours on one line.

`re` tries every way to match before it fails. The ways explode when a loop can read the same text by two routes, or
when many runs in a row can each take the same characters.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from re import _parser  # type: ignore[attr-defined]
from typing import Any, NamedTuple

from troubleshoot.scan.normalise import SOFT_BREAK
from troubleshoot.scan.regextree import CHARACTERS, REPEATS, Element, bodies, characters

_MOST_WRITTEN_OUT = 8
_LONG_RUN = 100
_MOST_TOUCHING_RUNS = 2
_MOST_RUNS_IN_A_ROW = 4


def refuse_if_explosive(parsed: Any) -> None:
    """Raises ValueError."""
    if any(_Loop(body).is_ambiguous() for body in _loop_bodies(parsed)):
        raise ValueError(
            "this pattern can take for ever: a repeated group matches the same text in several ways, as (a+)+ does"
        )
    if _has_too_many_runs(parsed):
        raise ValueError(
            "this pattern can take for ever: too many runs such as .* in a row; bound them (.{0,80}) or narrow them"
        )


def _loop_bodies(sequence: Any) -> Iterator[Any]:
    for op, argument in sequence:
        if op is _parser.LITERAL:
            continue
        is_loop = op in (_parser.MAX_REPEAT, _parser.MIN_REPEAT) and argument[1] > _MOST_WRITTEN_OUT
        if is_loop and not _is_one_character(argument[2]):
            yield argument[2]
        for body in bodies(op, argument):
            yield from _loop_bodies(body)


def _matched_by(op: Any, argument: Any) -> frozenset[str]:
    """A mailer's break is both a line end and none, but a record has few of them."""
    return characters(op, argument) - {SOFT_BREAK}


def _is_one_character(sequence: Any) -> bool:
    return len(sequence) == 1 and sequence[0][0] in CHARACTERS


class _Routes(NamedTuple):
    """In how many ways a part of a pattern starts and ends at each position, and matches nothing."""

    starts: Counter[int]
    ends: Counter[int]
    empty: int


def _times(ways: Counter[int], factor: int) -> Counter[int]:
    return Counter({position: count * factor for position, count in ways.items() if factor})


class _Loop:
    """A repeated group as an automaton, with one position for each character that it names."""

    def __init__(self, body: Any) -> None:
        self._characters: list[frozenset[str]] = []
        self._next: dict[int, Counter[int]] = defaultdict(Counter)
        routes = self._sequence(body)
        self._link(routes, routes)

    def is_ambiguous(self) -> bool:
        """Whether two routes can part and meet again while they read the same text."""
        if any(count > 1 for following in self._next.values() for count in following.values()):
            return True
        waiting = [(position, position) for position in range(len(self._characters))]
        seen = set(waiting)
        while waiting:
            one, other = waiting.pop()
            for pair in ((a, b) for a in self._next[one] for b in self._next[other]):
                if not self._characters[pair[0]].isdisjoint(self._characters[pair[1]]):
                    if pair[0] == pair[1] and one != other:
                        return True
                    if pair not in seen:
                        seen.add(pair)
                        waiting.append(pair)
        return False

    def _link(self, before: _Routes, after: _Routes) -> None:
        for position, count in before.ends.items():
            self._next[position] += _times(after.starts, count)

    def _sequence(self, sequence: Any) -> _Routes:
        routes = _Routes(Counter(), Counter(), 1)
        for element in sequence:
            after = self._element(*element)
            self._link(routes, after)
            starts = routes.starts + _times(after.starts, routes.empty)
            routes = _Routes(starts, after.ends + _times(routes.ends, after.empty), routes.empty * after.empty)
        return routes

    def _element(self, op: Any, argument: Any) -> _Routes:
        if op in CHARACTERS or op in (_parser.POSSESSIVE_REPEAT, _parser.ATOMIC_GROUP):
            # What never gives back is matched in one way, as a character is.
            self._characters.append(_matched_by(op, argument) if op in CHARACTERS else frozenset())
            return _Routes(Counter([len(self._characters) - 1]), Counter([len(self._characters) - 1]), 0)
        if op in REPEATS:
            least, most, body = argument
            if least == most and (most <= _MOST_WRITTEN_OUT or _is_one_character(body)):
                return self._sequence(list(body) * min(most, _LONG_RUN))
            routes = self._sequence(body)
            if most > 1:
                self._link(routes, routes)
            return routes._replace(empty=routes.empty or int(least == 0))
        if op in (_parser.BRANCH, _parser.SUBPATTERN):
            branches = list(map(self._sequence, bodies(op, argument)))
            starts, ends, empty = zip(*branches, strict=True)
            return _Routes(sum(starts, Counter()), sum(ends, Counter()), sum(empty))
        return self._sequence([])


def _flat(sequence: Any) -> Iterator[Element]:
    for op, argument in sequence:
        if op is _parser.SUBPATTERN:
            yield from _flat(argument[3])
        elif op in REPEATS and argument[1] <= _MOST_WRITTEN_OUT and not _is_one_character(argument[2]):
            yield from list(_flat(argument[2])) * argument[1]
        else:
            yield op, argument


def _has_too_many_runs(sequence: Any) -> bool:
    shared: frozenset[str] = frozenset()
    in_a_row = touching = 0
    for op, argument in _flat(sequence):
        if (
            op in (_parser.MAX_REPEAT, _parser.MIN_REPEAT)
            and argument[1] > _LONG_RUN
            and _is_one_character(argument[2])
        ):
            taken = _matched_by(*argument[2][0])
            if shared & taken:
                shared, in_a_row, touching = shared & taken, in_a_row + 1, touching + 1
            else:
                shared, in_a_row, touching = taken, 1, 1
            if in_a_row > _MOST_RUNS_IN_A_ROW or touching > _MOST_TOUCHING_RUNS:
                return True
        elif op in CHARACTERS:
            touching = 0
            shared = shared if shared and not shared.isdisjoint(_matched_by(op, argument)) else frozenset()
        elif op is _parser.BRANCH:
            shared = frozenset()
            if any(map(_has_too_many_runs, argument[1])):
                return True
    return False
