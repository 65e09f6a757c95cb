"""The text that a fact quotes."""

from __future__ import annotations

from troubleshoot.scan.passage import Lines
from troubleshoot.scan.signatures import Sighting

LONGEST_EXCERPT = 500
_MOST_EXCERPT_LINES = 4


def excerpt(sighting: Sighting, lines: Lines, number: int) -> str:
    """The lines as the user has them or, of a very long line, the part around the match."""
    _, match, reach = sighting
    body = lines.body(number)
    if not reach and len(body) <= LONGEST_EXCERPT and "\r" not in body:
        return body
    shown = [lines[line].body for line in range(number, number + reach + 1) if lines[line].body]
    if any(len(each) > LONGEST_EXCERPT or "\r" in each for each in shown):
        text, start, end = match.string, match.start(), match.end()
        start = max(text.rfind("\n", 0, start + 1) + 1, start - LONGEST_EXCERPT // 5)
        shown = [part[:LONGEST_EXCERPT] for part in text[start : text.find("\n", end - 1)].splitlines()]
    if len(shown) > _MOST_EXCERPT_LINES:
        shown = [*shown[:2], "...", shown[-1]]
    return "\n".join(shown)
