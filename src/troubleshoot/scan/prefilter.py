"""Find the few lines that a signature could match.

Text and literals are both reduced to their lower-case letters. Wrapping, quoting, spacing and
quote marks then make no difference, so only the lines around a hit ever need normalising.
"""

from __future__ import annotations

import bisect
import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from troubleshoot.scan.normalise import COLOUR

_ALPHABET = b"abcdefghijklmnopqrstuvwxyz"
_LOWER = bytes.maketrans(_ALPHABET.upper(), _ALPHABET)
_NOT_LETTERS = bytes(set(range(256)) - set(_ALPHABET + _ALPHABET.upper()) - {ord("\n")})
_COLOUR = re.compile(COLOUR.pattern.encode())
_ENTITY = re.compile(rb"&(?:lt|gt|amp|quot|apos|nbsp);")

# Each way to search is faster than the last and dearer to set up. These many letters pay for it.
_WORTH_AN_AUTOMATON = 4000
_WORTH_A_DFA = 2_000_000
_COST_OF_A_SEARCH = 100
_LETTERS_WORTH_A_HIT = 300

#: Is given a signature and, if they are worth searching, all the letters. It saves placing hopeless hits.
IsWanted = Callable[[int, bytes | None], bool]
_Find = Callable[[bytes], Iterable[tuple[int, int, int]]]


def letters_of(text: str) -> str:
    return b"".join(wordings_of(text.encode("utf-8", "replace"))).decode()


def wordings_of(data: bytes) -> list[bytes]:
    """The letters of each line."""
    if b"\x1b" in data or (b"\\" in data and b"[0" in data) or (b"^" in data and b"^[[" in data):
        data = _COLOUR.sub(b"", data)
    if b"\\" in data:
        data = data.replace(b"\\n", b"").replace(b"\\t", b"")
    if b"&" in data:
        data = _ENTITY.sub(b"", data)
    return data.translate(_LOWER, _NOT_LETTERS).split(b"\n")


class Prefilter:
    def __init__(self, literals: Sequence[str], owners: Sequence[int]) -> None:
        """`owners` gives the signature of each literal."""
        self._literals = literals
        self._owners = owners
        self._letters_searched = 0
        self._automata: dict[bool, _Find | None] = {}

    def hits(self, pieces: Sequence[bytes], is_wanted: IsWanted | None = None) -> dict[int, list[int]]:
        """For each signature, the pieces in which one of its literals starts. A literal may run on into the next."""
        letters = b"".join(pieces)
        if not (starts := self._find(letters)):
            return {}
        ends = itertools.repeat(list(itertools.accumulate(map(len, pieces))))
        found: dict[int, list[int]] = {}
        for owners, _, offsets in starts:
            searched = letters if len(letters) < _LETTERS_WORTH_A_HIT * (len(offsets) + 100) else None
            if wanted := [owner for owner in owners if is_wanted is None or is_wanted(owner, searched)]:
                places = list(dict.fromkeys(map(bisect.bisect_right, ends, offsets)))
                for owner in wanted:
                    found[owner] = sorted({*found[owner], *places}) if owner in found else places
        return found

    def hits_across(self, passages: Sequence[Sequence[bytes]]) -> list[tuple[int, int]]:
        """Each passage in which a literal runs from one piece into the next, with the literal's signature."""
        pieces = [piece for passage in passages for piece in (*passage, b" ")]
        ends = list(itertools.accumulate(map(len, pieces)))
        passage_of = [number for number, passage in enumerate(passages) for _ in range(len(passage) + 1)]
        found: set[tuple[int, int]] = set()
        for owners, length, offsets in self._find(b"".join(pieces)):
            for offset in offsets:
                if offset + length > ends[place := bisect.bisect_right(ends, offset)]:
                    found.update((passage_of[place], owner) for owner in owners)
        return sorted(found)

    @functools.cached_property
    def _distinct(self) -> tuple[list[bytes], list[list[int]]]:
        owners = defaultdict(list)
        for literal, owner in zip(self._literals, self._owners, strict=True):
            owners[literal].append(owner)
        return [literal.encode() for literal in owners], list(owners.values())

    def _find(self, letters: bytes) -> list[tuple[list[int], int, list[int]]]:
        """The owners, length and offsets of each literal that is there."""
        self._letters_searched += len(letters) + _COST_OF_A_SEARCH
        find = self._automaton() if self._letters_searched > _WORTH_AN_AUTOMATON else None
        if find is None:
            text = letters.decode()
            pairs = zip(self._literals, self._owners, strict=True)
            return [([owner], len(literal), _offsets(literal, text)) for literal, owner in pairs if literal in text]
        starts = defaultdict(list)
        for literal, start, _ in find(letters):
            starts[literal].append(start)
        literals, owners = self._distinct
        return [(owners[literal], len(literals[literal]), offsets) for literal, offsets in starts.items()]

    def _automaton(self) -> _Find | None:
        as_dfa = self._letters_searched > _WORTH_A_DFA
        if as_dfa not in self._automata:
            self._automata = {as_dfa: _build(self._distinct[0], as_dfa)}
        return self._automata[as_dfa]


def _offsets(literal: str, text: str) -> list[int]:
    offsets = [text.find(literal)]
    while (offset := text.find(literal, offsets[-1] + 1)) >= 0:
        offsets.append(offset)
    return offsets


def _build(literals: list[bytes], as_dfa: bool) -> _Find | None:
    try:
        from ahocorasick_rs import BytesAhoCorasick, Implementation
    except ImportError:
        return None
    implementation = Implementation.DFA if as_dfa else Implementation.NoncontiguousNFA
    automaton = BytesAhoCorasick(literals, implementation=implementation)
    return functools.partial(automaton.find_matches_as_indexes, overlapping=True)
