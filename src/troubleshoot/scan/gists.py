"""The gist of a match: what rules can tell it from others by, in a bounded number of kinds."""

from __future__ import annotations

import re
from collections.abc import Hashable

#: How many values of one tested capture, or wordings of an error, are told apart.
MOST_VALUES = 200
_MOST_REMEMBERED = 20_000
_PLAIN_WORD = re.compile(r" ([A-Za-z_]+):?(?= )")
_OPENING_WORDS = 4
_OPENING_CHARACTERS = 120

Gist = tuple[Hashable, ...]


def opening_words(message: str) -> tuple[str, ...]:
    """They tell one unknown error from another, whatever its ids, paths and numbers."""
    return tuple(_PLAIN_WORD.findall(f" {message[:_OPENING_CHARACTERS]} ")[:_OPENING_WORDS])


def is_unknown_error(gist: Gist) -> bool:
    """Only the gist of an error that nothing else matched ends in opening words."""
    return bool(gist) and isinstance(gist[-1], tuple)


class Gists(dict[Gist, Gist]):
    """Those of one symptom. A value beyond the limit is blanked, so that it cannot crowd out the values beside it."""

    def __init__(self) -> None:
        self._seen: dict[int, set[Hashable]] = {}

    def __missing__(self, gist: Gist) -> Gist:
        kept = []
        for position, value in enumerate(gist):
            seen = self._seen.setdefault(position, set())
            if len(seen) < MOST_VALUES or isinstance(value, frozenset):
                seen.add(value)
            kept.append(value if value in seen else None)
        admitted = tuple(kept)
        if admitted == gist and len(self) < _MOST_REMEMBERED:
            self[gist] = admitted
        return admitted
