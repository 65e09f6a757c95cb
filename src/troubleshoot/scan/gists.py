"""What tells one match from another: its detail, which is all its values, or its gist, which is what rules test."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable

from troubleshoot.scan.excerpts import LONGEST_EXCERPT
from troubleshoot.scan.normalise import parse_line
from troubleshoot.scan.prefilter import letters_of
from troubleshoot.scan.signatures import PLACES, Pattern, Patterns, Record
from troubleshoot.scan.tally import Detail, Gist, Tally

#: How many values of one tested capture, or wordings of an error, are told apart.
MOST_VALUES = 200
_MOST_REMEMBERED = 20_000
_MOST_COMPANY = 50
_PLAIN_WORD = re.compile(r" ([A-Za-z_]+):?(?= )")
_OPENING_WORDS = 4
_OPENING_CHARACTERS = 120
ALONE: frozenset[str] = frozenset()


def tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""


def detail_of(pattern: Pattern, match: re.Match[str], record: Record) -> Detail:
    wording = letters_of(record[1][record[2] : record[2] + LONGEST_EXCERPT]) if pattern.role == "error" else ""
    if not match.lastindex:
        return (wording,)
    return wording, *[(name, tidy(text)) for name, text in match.groupdict().items() if text and name not in PLACES]


def company_of(record: Record) -> frozenset[str]:
    """The kinds of fact on an error's line, other than errors."""
    if len(sightings := record[3]) == 1:
        return ALONE
    return frozenset([pattern.kind for pattern, _, _ in sightings[:_MOST_COMPANY] if pattern.role != "error"])


def opening_words(message: str) -> tuple[str, ...]:
    """They tell one unknown error from another, whatever its ids, paths and numbers."""
    return tuple(_PLAIN_WORD.findall(f" {message[:_OPENING_CHARACTERS]} ")[:_OPENING_WORDS])


def is_unknown_error(gist: Gist) -> bool:
    """Only the gist of an error that nothing else matched ends in opening words."""
    return bool(gist) and isinstance(gist[-1], tuple)


class Gists(dict[Gist, Gist]):
    """Those of one symptom. A value beyond the limit is blanked, so that it cannot crowd out the values beside it."""

    def __init__(self, tested: list[str], is_error: bool) -> None:
        self._tested = tested
        self._is_error = is_error
        self._seen: dict[int, set[Hashable]] = defaultdict(set)

    def of_match(self, match: re.Match[str], record: Record) -> Gist:
        gist: Gist = tuple(map(match.groupdict().get, self._tested)) if self._tested else ()
        if self._is_error:
            gist += (company_of(record) or opening_words(record[1][record[2] :]),)
        return self[gist]

    def of_tally(self, tally: Tally) -> Gist:
        if tally.gist is not None:
            return self[tally.gist]
        gist: Gist = tuple(map(tally.values.get, self._tested))
        if self._is_error:
            gist += (tally.company or opening_words(parse_line(tally.text).message),)
        return self[gist]

    def __missing__(self, gist: Gist) -> Gist:
        kept = []
        for position, value in enumerate(gist):
            seen = self._seen[position]
            if len(seen) < MOST_VALUES or isinstance(value, frozenset):
                seen.add(value)
            kept.append(value if value in seen else None)
        admitted = tuple(kept)
        if admitted == gist and len(self) < _MOST_REMEMBERED:
            self[gist] = admitted
        return admitted


class GistsByKind(dict[str, Gists]):
    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns

    def __missing__(self, kind: str) -> Gists:
        is_error = self._patterns.knowledge["symptoms"][kind]["role"] == "error"
        self[kind] = Gists(self._patterns.uses.tested[kind], is_error)
        return self[kind]
