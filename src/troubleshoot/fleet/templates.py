"""Reduce a line to what it has in common with others from the same print statement."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

from troubleshoot.scan.normalise import parse_line

_LONGEST = 300
_NUMBER = r"\b0x[0-9a-f]+\b|\b(?=[a-f-]*\d)[0-9a-f-]{8,}\b|\d+(?:[.:]\d+)*"
_VALUE = r"""(?<!\w)(?:"[^"]*"|'[^']*')|(?<![\w.])[\w.~+-]*/[^\s:,;)\]]+|(?<==)[^\s,;)\]]+|[\w.-]*\d[\w.-]*"""
#: A word is a value when it has this many forms among templates that are otherwise the same, in this many words.
_FEWEST_FORMS = 5
_FEWEST_FIXED_WORDS = 3
_WORDS_TRIED = 20


def template(text: str) -> str:
    """Quoted text, paths, values and words with a digit in them become `*`."""
    return _with_runs_joined(re.sub(_VALUE, "*", _message(text)))


def widened(templates: Iterable[str]) -> dict[str, str]:
    """Each template's widest form. A user's or an account's name shows itself as a value only by varying."""
    widest = {each: each for each in templates}
    for position in range(_WORDS_TRIED):
        forms: dict[str, set[str]] = defaultdict(set)
        for each in set(widest.values()):
            words = each.split(" ")
            if position < len(words):
                words[position] = "*" + words[position][len(words[position].rstrip(":,.")) :]
                if sum("*" not in word for word in words) >= _FEWEST_FIXED_WORDS:
                    forms[" ".join(words)].add(each)
        wider = {each: form for form, alike in forms.items() if len(alike) >= _FEWEST_FORMS for each in alike}
        widest = {each: wider.get(form, form) for each, form in widest.items()}
    return {each: _with_runs_joined(form) for each, form in widest.items()}


def without_numbers(text: str) -> str:
    """Stricter: two runs of one job differ in ids and times, but an error about another file is another error."""
    return re.sub(_NUMBER, "0", _message(text))


def _with_runs_joined(form: str) -> str:
    return re.sub(r"\*(?:[ ,:]*\*)+", "*", form)


def _message(text: str) -> str:
    """Without syslog's `slurmd[80]:`, which the daemon's own log does not have."""
    message = " ".join(parse_line(line).message for line in text[:_LONGEST].split("\n"))
    return " ".join(re.sub(r"^[\w.-]+\[\d+\]: ", "", message).split())
