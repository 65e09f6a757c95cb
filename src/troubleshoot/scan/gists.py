"""What tells one match from another: its detail, which is all its values, or its gist, which is what rules test."""

from __future__ import annotations

import operator
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

from troubleshoot.scan.excerpts import LONGEST_EXCERPT
from troubleshoot.scan.prefilter import letters_of
from troubleshoot.scan.signatures import PLACES
from troubleshoot.scan.tally import Detail, Gist

#: How many values of one tested capture, or wordings of an error, are told apart.
MOST_VALUES = 200
#: Takes the first six words that are all letters.
_OPENING = re.compile(r"(?:(?:[^ ]*+ )*?([A-Za-z_]++):?+(?: |\Z))?" * 6)
_OPENING_CHARACTERS = 120


def tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""


def detail_of(match: re.Match[str], error: str) -> Detail:
    """`error` is the message, if the match says no more than that it is an error."""
    values = [(name, tidy(text)) for name, text in match.groupdict().items() if text and name not in PLACES]
    return error and letters_of(error[:LONGEST_EXCERPT]), *values


def opening_words(message: str) -> tuple[str, ...]:
    """They tell one unknown error from another, whatever its ids, paths and numbers."""
    opening = _OPENING.match(message, 0, _OPENING_CHARACTERS)
    return opening.groups("") if opening else ()


def is_unknown_error(gist: Gist) -> bool:
    """Only the gist of an error that nothing else matched ends in opening words."""
    return bool(gist) and isinstance(gist[-1], tuple)


def has_lost_wording(gist: Gist | None) -> bool:
    """Of an error's gist: whether it came after the limit of wordings."""
    return gist is not None and (not gist or gist[-1] is None)


class Gists:
    """Those of one symptom. A value beyond the limit is blanked, so that it cannot crowd out the values beside it."""

    def __init__(self, tested: list[str]) -> None:
        self._tested = tested
        self._seen: dict[int, dict[Hashable, Hashable]] = defaultdict(dict)

    def of(self, values: Mapping[str, str], company: frozenset[str], error: str) -> Gist:
        if not self._tested and not error:
            return ()
        gist: Gist = tuple(map(values.get, self._tested))
        return self.admitted((*gist, company or opening_words(error)) if error else gist)

    def admitted(self, gist: Gist) -> Gist:
        kept = []
        for position, value in enumerate(gist):
            seen = self._seen[position]
            if len(seen) < MOST_VALUES or isinstance(value, frozenset):
                seen[value] = value
            kept.append(seen.get(value))
        return tuple(kept)

    def tested_values(self, matches: list[re.Match[str]]) -> list[Iterable[Hashable]]:
        """A column for each tested capture of these matches of one pattern."""
        columns: list[Iterable[Hashable]] = []
        for position, name in enumerate(self._tested):
            if name in matches[0].re.groupindex:
                values, seen = map(operator.itemgetter(name), matches), self._seen[position]
                columns.append(values if len(seen) < MOST_VALUES else map(seen.get, values))
        return columns

    def openings(self, errors: Iterable[str]) -> Iterator[Hashable]:
        """The column that follows the tested captures, for errors that nothing else matched."""
        words, seen = map(opening_words, errors), self._seen[len(self._tested)]
        return words if len(seen) < MOST_VALUES else map(seen.get, words)
