"""A line's shape is the line with 0 for each digit. One test of a shape rules out every line of that shape."""

from __future__ import annotations

import re
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from troubleshoot.scan.regextree import (
    CHARACTERS,
    LOOKS,
    REPEATS,
    Element,
    bodies,
    characters,
    compile_tree,
    nested,
    parse,
)

_DIGITS = frozenset("0123456789")
_ANYTHING = parse(r"[\s\S]*")[0]
_UNFORESEEABLE = (_parser.GROUPREF, _parser.GROUPREF_EXISTS)


def for_shapes(regex: str) -> re.Pattern[str]:
    """Matches a shape no later than the pattern matches any line of that shape."""
    return compile_tree(_cheap_test_first(_blind(parse(regex))), re.IGNORECASE)


def tells_digits_apart(regex: str) -> bool:
    return _tells_digits_apart(parse(regex))


def cased_words(regex: str) -> list[str]:
    """Every match holds one of these, in this very case. Empty if there is no such list."""
    return _cased_words(parse(regex), is_cased=False)


def _cased_words(sequence: Any, is_cased: bool) -> list[str]:
    text = "".join(chr(argument) if op is _parser.LITERAL and is_cased else " " for op, argument in sequence)
    choices = [[word] for word in re.findall("[A-Za-z]+", text)]
    for op, argument in sequence:
        if op is _parser.SUBPATTERN:
            inside = bool(argument[2] & re.IGNORECASE) or (is_cased and not argument[1] & re.IGNORECASE)
            choices.append(_cased_words(argument[3], inside))
        elif op is _parser.BRANCH and all(branches := [_cased_words(branch, is_cased) for branch in argument[1]]):
            choices.append([word for words in branches for word in words])
    return max(choices, key=lambda words: min(map(len, words), default=0), default=[])


def _blind(sequence: Any) -> list[Element]:
    blind: list[Element] = []
    for op, argument in sequence:
        if op is _parser.AT:
            blind.append((op, argument))
        elif op in LOOKS:
            blind += [] if _tells_digits_apart(argument[1]) else [(op, (argument[0], nested(_blind(argument[1]))))]
        elif op is _parser.SUBPATTERN:
            blind.append((op, (None, *argument[1:3], nested(_blind(argument[3])))))
        elif op is _parser.ATOMIC_GROUP:
            blind += _blind(argument)
        elif op is _parser.BRANCH:
            blind.append((op, (None, [nested(_blind(branch)) for branch in argument[1]])))
        elif op in REPEATS:
            repeat = op if op is _parser.MIN_REPEAT else _parser.MAX_REPEAT
            blind.append((repeat, (*argument[:2], nested(_blind(argument[2])))))
        elif op in _UNFORESEEABLE:
            blind.append(_ANYTHING)
        elif _tells_digits_apart([(op, argument)]) and "0" not in characters(op, argument):
            blind.append((_parser.BRANCH, (None, [nested([(_parser.LITERAL, ord("0"))]), nested([(op, argument)])])))
        else:
            blind.append((op, argument))
    return blind


def _tells_digits_apart(sequence: Any) -> bool:
    return any(
        op in (*_UNFORESEEABLE, _parser.ATOMIC_GROUP, _parser.POSSESSIVE_REPEAT)
        or (op in CHARACTERS and 0 < len(_DIGITS & characters(op, argument)) < len(_DIGITS))
        or any(map(_tells_digits_apart, bodies(op, argument)))
        for op, argument in sequence
    )


def _cheap_test_first(sequence: list[Element]) -> list[Element]:
    """Otherwise a row of look-behinds is tried at every character."""
    looks = next((n for n, (op, _) in enumerate(sequence) if op not in LOOKS), 0)
    return [(_parser.ASSERT, (1, nested(sequence[looks : looks + 1]))), *sequence] if looks > 1 else sequence
