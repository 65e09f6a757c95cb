"""Match signatures on lines together with their neighbours, which finds a message however it was wrapped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from troubleshoot.scan.passage import Lines, Passage, merge
from troubleshoot.scan.prefilter import wordings_of
from troubleshoot.scan.signatures import Pattern, Sighting
from troubleshoot.scan.watchdog import Watchdog

MULTILINE_REACH = 30
_NEARBY_LINES = 3
#: "I haven't tried X" and "should I set X" do not say X.
_NOT_ASSERTED = re.compile(
    r"(?:n't|\b(?:not|never|should|shall|could|can|must|try|if))\s(?:(?:yet|even|I|we|you|been)\s)?\Z", re.IGNORECASE
)


def read_closely(
    chosen: Mapping[Pattern, Iterable[int]], lines: Lines, watchdog: Watchdog
) -> Iterator[tuple[int, Sighting]]:
    """Each match at or near the chosen lines, with its first line."""
    spans = {pattern: list(_reach(pattern, hits, lines)) for pattern, hits in chosen.items()}
    passage = Passage(lines, (span for reached in spans.values() for span in reached))
    for pattern, reached in spans.items():
        watchdog.running = pattern
        for match in passage.search(pattern.regex, reached) if reached else ():
            if pattern.said and _NOT_ASSERTED.search(match.string, max(0, match.start() - 30), match.start()):
                continue
            first = passage.line_at(match.start())
            yield first, (pattern, match, passage.line_at(match.start() + len(match[0].rstrip()) - 1) - first)


def _reach(pattern: Pattern, hits: Iterable[int], lines: Lines) -> Iterator[tuple[int, int]]:
    """The first and last line of each stretch in which the signature could match."""
    margin = MULTILINE_REACH if pattern.multiline else _NEARBY_LINES
    for first, last in merge((hit, hit) for hit in hits):
        start = max(0, lines.record_start(first) - margin)
        end = min(len(lines.raw) - 1, lines.record_end(last) + margin)
        if not pattern.other_words or pattern.has_other_words(
            b"".join(wordings_of(b"\n".join(lines.raw[start : end + 1])))
        ):
            yield start, end
