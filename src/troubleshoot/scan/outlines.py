"""A line's outline is the line in lower case without its digits and spaces. A log has few outlines.

A hint is a pattern's likeness for outlines: if no hint matches an outline, the pattern matches no line that has it.
"""

from __future__ import annotations

import itertools
import re
import string
from re import _parser  # type: ignore[attr-defined]
from typing import Any, NamedTuple

from troubleshoot.scan.normalise import mend_characters, unquote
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

_LEFT_OUT = frozenset([*string.digits, *filter(str.isspace, map(chr, range(128))), "*", "\0"])
_WITHOUT = dict.fromkeys(map(ord, _LEFT_OUT))
_LEFT_OUT_BYTES = "".join(_LEFT_OUT - {"\n"}).encode()
_TO_LOWER = bytes.maketrans(b'"`' + string.ascii_uppercase.encode(), b"''" + string.ascii_lowercase.encode())
_NOT_PLAIN = re.compile(rb"[\x1b\\&^\x80-\xff]")
_LEFT_OUT_BEYOND_ASCII = re.compile(r"[\s\d]")
_MOST_HINTS = 12
#: A hint stops after this many runs of unknown length, since leaving characters out makes them ambiguous.
_MOST_RUNS = 2
_ANYTHING = parse(".*")[0]


def outlines_of(lines: list[bytes]) -> list[str]:
    data = b"\n".join(lines)
    outlines = data.translate(_TO_LOWER, _LEFT_OUT_BYTES).decode("latin-1").split("\n")
    if not data.isascii() or any(odd in data for odd in b"\x1b\\&^"):
        for number, line in enumerate(lines):
            if _NOT_PLAIN.search(line):
                text = mend_characters(unquote(line.decode("utf-8", "replace"))).lower().translate(_WITHOUT)
                outlines[number] = text if text.isascii() else _LEFT_OUT_BEYOND_ASCII.sub("", text)
    return outlines


class Hint(NamedTuple):
    #: Starts with fixed text, which `re` finds twenty times faster than it tries a pattern at every place.
    regex: re.Pattern[str]
    #: The outline of a line that matches in this way holds a text of each of these lists. The rarest comes first.
    needs: list[list[str]]


def hints(regex: str) -> list[Hint]:
    whole = _outlined(parse(regex))
    return [
        Hint(compile_tree(_shortened(tail), 0), _needs([*whole, _ANYTHING, *tail])) for tail in _best_tails(whole)[1]
    ]


def _needs(sequence: Any) -> list[list[str]]:
    fixed = "".join(chr(code) if op is _parser.LITERAL else " " for op, code in sequence)
    needs = [[text] for text in dict.fromkeys(fixed.split())]
    for op, argument in sequence:
        if op is _parser.BRANCH and all(branches := list(map(_needs, argument[1]))):
            needs.append([text for branch in branches for text in branch[0]])
    return sorted(needs, key=lambda texts: -min(map(len, texts)))


def _outlined(sequence: Any) -> list[Element]:
    outlined: list[Element] = []
    for op, argument in sequence:
        if op in CHARACTERS:
            outlined += _outlined_run(1, 1, op, argument)
        elif op in REPEATS and len(argument[2]) == 1 and argument[2][0][0] in CHARACTERS:
            outlined += _outlined_run(argument[0], argument[1], *argument[2][0])
        elif op in REPEATS:
            body = _outlined(argument[2])
            is_simple = argument[1] == 1 or all(op is _parser.LITERAL for op, _ in body)
            outlined += (
                [(_parser.MAX_REPEAT, (*argument[:2], nested(body))) if is_simple else _ANYTHING] if body else []
            )
        elif op is _parser.BRANCH:
            outlined.append((op, (None, [nested(_outlined(branch)) for branch in argument[1]])))
        elif op in (_parser.SUBPATTERN, _parser.ATOMIC_GROUP):
            outlined += _outlined(argument[3] if op is _parser.SUBPATTERN else argument)
        elif op not in LOOKS:
            outlined.append(_ANYTHING)
    return outlined


def _outlined_run(least: int, most: int, op: Any, argument: Any) -> list[Element]:
    matched = characters(op, argument)
    kept = {each.lower() for each in matched - _LEFT_OUT}
    is_ascii = all(map(str.isascii, kept)) and not (op is _parser.IN and _names_beyond_ascii(argument))
    if not kept and is_ascii:
        return []
    if not is_ascii:
        excluded = [(_parser.LITERAL, code) for code in range(128) if chr(code) not in kept]
        element: Element = _parser.IN, [(_parser.NEGATE, None), *excluded]
    elif len(kept) == 1:
        element = _parser.LITERAL, ord(min(kept))
    else:
        element = _parser.IN, [(_parser.LITERAL, ord(each)) for each in sorted(kept)]
    least = least if matched.isdisjoint(_LEFT_OUT) else 0
    return [element if least == most == 1 else (_parser.MAX_REPEAT, (least, most, nested([element])))]


def _names_beyond_ascii(members: Any) -> bool:
    codes = (
        value[1] if op is _parser.RANGE else value for op, value in members if op in (_parser.RANGE, _parser.LITERAL)
    )
    return any(code > 127 for code in codes)


def _best_tails(sequence: list[Element]) -> tuple[float, list[list[Element]]]:
    """Ends of the sequence, one of which every match holds, and their worth. Early fixed text is best."""
    best: tuple[float, list[list[Element]]] = -1, [[]]
    for position, (op, argument) in enumerate(sequence):
        start = sequence[position : position + 3]
        worth: float = next((n for n, (kind, _) in enumerate(start) if kind is not _parser.LITERAL), len(start))
        tails = [sequence[position:]]
        if op is _parser.BRANCH and len(argument[1]) <= _MOST_HINTS:
            # The parser moves the letters with which all branches begin out in front of them.
            shared = list(itertools.takewhile(lambda each: each[0] is _parser.LITERAL, reversed(sequence[:position])))
            branches = [_best_tails([*reversed(shared), *branch]) for branch in argument[1]]
            tails = [tail + sequence[position + 1 :] for _, found in branches for tail in found]
            worth = min(worth for worth, _ in branches) if len(tails) <= _MOST_HINTS else -1
        if worth > best[0]:
            best = worth, tails
    return best


def _shortened(sequence: list[Element]) -> list[Element]:
    runs = 0
    for position, element in enumerate(sequence):
        runs += _runs_in([element])
        if runs > _MOST_RUNS:
            return sequence[:position]
    return sequence


def _runs_in(sequence: Any) -> int:
    return sum(
        (op in REPEATS and argument[1] > 1) + max(map(_runs_in, bodies(op, argument)), default=0)
        for op, argument in sequence
    )
