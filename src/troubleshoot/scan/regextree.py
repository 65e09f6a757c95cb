"""Look into and rebuild parsed regular expressions."""

from __future__ import annotations

import functools
import re
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

#: An operation and its argument, as `re` parses them.
Element = tuple[Any, Any]

REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)
LOOKS = (_parser.ASSERT, _parser.ASSERT_NOT, _parser.AT)
CHARACTERS = (_parser.LITERAL, _parser.NOT_LITERAL, _parser.IN, _parser.ANY)
_SAMPLE = "".join(map(chr, range(128))) + "é"


def parse(regex: str) -> list[Element]:
    return list(_parser.parse(regex, re.IGNORECASE))


def nested(sequence: list[Element]) -> Any:
    return _parser.SubPattern(_parser.State(), sequence)


def compile_tree(sequence: list[Element], flags: int) -> re.Pattern[str]:
    pattern: re.Pattern[str] = _compiler.compile(nested(sequence), flags | re.UNICODE)
    return pattern


def bodies(op: Any, argument: Any) -> list[Any]:
    """The sequences directly inside one element."""
    if op is _parser.BRANCH:
        return list(argument[1])
    if op is _parser.ATOMIC_GROUP:
        return [argument]
    if op is _parser.GROUPREF_EXISTS:
        return [body for body in argument[1:] if body]
    return [argument[-1]] if op in (*REPEATS, _parser.SUBPATTERN, _parser.ASSERT, _parser.ASSERT_NOT) else []


def characters(op: Any, argument: Any) -> frozenset[str]:
    """What an element of one character can match, in either case. One letter stands for all beyond ASCII."""
    if op is _parser.LITERAL:
        return frozenset([chr(argument).lower(), chr(argument).upper()])
    return _characters(op, tuple(argument) if op is _parser.IN else argument)


@functools.cache
def _characters(op: Any, argument: Any) -> frozenset[str]:
    element = op, list(argument) if op is _parser.IN else argument
    return frozenset(each for flags in (0, re.IGNORECASE) for each in compile_tree([element], flags).findall(_SAMPLE))
