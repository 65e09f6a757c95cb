"""Reduce a line to what it has in common with others from the same print statement."""

from __future__ import annotations

import re

from troubleshoot.scan.normalise import parse_line

_LONGEST = 300
_NUMBER = r"\b0x[0-9a-f]+\b|\b(?=[a-f-]*\d)[0-9a-f-]{8,}\b|\d+(?:[.:]\d+)*"
_VALUE = r"""(?<!\w)(?:"[^"]*"|'[^']*')|(?<![\w.])[\w.~+-]*/[^\s:,;)\]]+|(?<==)[^\s,;)\]]+|[\w.-]*\d[\w.-]*"""


def template(text: str) -> str:
    """Quoted text, paths, values and words with a digit in them become `*`."""
    return re.sub(r"\*(?:[ ,:]*\*)+", "*", re.sub(_VALUE, "*", _message(text)))


def without_numbers(text: str) -> str:
    """Stricter: two runs of one job differ in ids and times, but an error about another file is another error."""
    return re.sub(_NUMBER, "0", _message(text))


def _message(text: str) -> str:
    """Without syslog's `slurmd[80]:`, which the daemon's own log does not have."""
    message = " ".join(parse_line(line).message for line in text[:_LONGEST].split("\n"))
    return " ".join(re.sub(r"^[\w.-]+\[\d+\]: ", "", message).split())
