"""Turn a rule's pattern into a regex over normalised text, and find its prefilter literals."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

from troubleshoot.knowledge.backtracking import refuse_if_explosive
from troubleshoot.knowledge.model import Signature
from troubleshoot.scan.normalise import SOFT_BREAK
from troubleshoot.scan.prefilter import letters_of

SHORTEST_LITERAL = 4
_SHORTEST_WORD = 3
_LONGEST_LITERAL = 28
_MOST_LITERALS = 128
_GAP = r"[\s\S]{0,1500}?"
_NOT_A_LETTER = re.compile("[^A-Za-z]+")
_QUOTES = "'\"`‘’“”"
_LEADING_RUN = re.compile(r"\A((?:\(\?(?::|P<\w+>))*)(\[(?:\\.|[^\]\\])+\]|\\[Sw])\+")
_TOKEN = re.compile(r" \.\.\. |\(\?<[!=](?:\\.|[^()\\])*\)|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]| +|.", re.DOTALL)


def compile_signature(kind: str, pattern: str, said: bool) -> Signature:
    """Raises ValueError, with the reason, for a pattern that cannot be used."""
    tokens = _TOKEN.findall(pattern)
    if "^" in tokens:
        raise ValueError("a pattern must not anchor at a line's start: real lines have prefixes")
    # A leading run is tried from its first character only; otherwise a long word costs its length squared.
    regex = _LEADING_RUN.sub(r"\1(?<!\2)\2+", "".join(map(_translate, tokens)), count=1)
    try:
        parsed = _parser.parse(regex, re.IGNORECASE)
        if "(?<" in regex:
            _compiler.compile(parsed, re.IGNORECASE)  # only this finds a look-behind of no fixed width
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a valid regular expression: {getattr(error, 'msg', error)}") from None
    refuse_if_explosive(parsed)
    strongest, *others = sorted(_requirements(parsed), key=_strength, reverse=True)
    phrases = sorted({" ".join(phrase.split()) for phrase in strongest})
    if _strength(phrases) < SHORTEST_LITERAL:
        raise ValueError(f"every way to match this pattern needs fixed text of {SHORTEST_LITERAL} letters or more")
    return Signature(
        kind=kind,
        regex=regex,
        phrases=phrases,
        literals=sorted({letters_of(phrase)[:_LONGEST_LITERAL] for phrase in phrases}),
        also_needs=[_longest_words(other) for other in others[:2] if _strength(other) > _SHORTEST_WORD],
        said=said,
        multiline=" ... " in tokens or r"\n" in tokens,
    )


def _longest_words(phrases: set[str]) -> list[str]:
    """Single words, because a prefix may stand between two words of a message that runs over lines."""
    return sorted({max(_NOT_A_LETTER.split(phrase), key=len).lower() for phrase in phrases})


def captured_names(signature: Signature) -> list[str]:
    return re.findall(r"\(\?P<(\w+)>", signature["regex"])


def _translate(token: str) -> str:
    if token == " ... ":
        return _GAP
    if token.startswith("(?<"):
        return re.sub(f"[{_QUOTES}]", "'", token)  # looking behind, a space is not a line end
    if token.isspace() or token == r"\ ":
        return r"\s"
    if token == r"\n":
        return rf"[\n{SOFT_BREAK}]"
    if token == "$":
        return rf"(?![^\n{SOFT_BREAK}])"
    if token.startswith("[") and len(token) > 1:
        return re.sub(f"[{_QUOTES}]", "'", token).replace(" ", f" {SOFT_BREAK}")
    if token[-1] in _QUOTES:
        return "['?]"  # an archive that lost its encoding shows curly quotes as '?'
    return token


def _strength(phrases: Collection[str]) -> float:
    """More letters filter better; of equally long phrases, fewer are better."""
    return min(len(_NOT_A_LETTER.sub("", phrase)) for phrase in phrases) + 1 / (len(phrases) + 1)


def _exact(op: Any, argument: Any) -> set[str] | None:
    """The texts that one element can match, if they are few. A space stands for any non-letters."""
    name = str(op)
    if name == "LITERAL":
        return {chr(argument)}
    if name in ("AT", "ASSERT", "ASSERT_NOT"):
        return {""}
    if name == "IN":
        return _exact_class(argument)
    if name == "SUBPATTERN":
        return _exact_sequence(argument[3])
    if name == "BRANCH":
        branches = [_exact_sequence(branch) for branch in argument[1]]
        return None if None in branches else set().union(*filter(None, branches))
    if name.endswith("_REPEAT"):
        least, most, body = argument
        inner = _exact_sequence(body)
        if inner and not any(map(letters_of, inner)):
            return {" "}
        if inner and most == 1:
            return inner | {""} if least == 0 else inner
    return None


def _exact_class(members: Any) -> set[str] | None:
    found = set()
    for op, argument in members:
        if str(op) == "LITERAL":
            found.add(letters_of(chr(argument)) or " ")
        elif str(argument) in ("CATEGORY_DIGIT", "CATEGORY_SPACE", "CATEGORY_NOT_WORD") or (
            str(op) == "RANGE" and argument[1] < ord("A")
        ):
            found.add(" ")
        else:
            return None
    return found


def _exact_sequence(sequence: Any) -> set[str] | None:
    found = {""}
    for element in sequence:
        exact = _exact(*element)
        if exact is None or len(found) * len(exact) > _MOST_LITERALS:
            return None
        found = _concatenate(found, exact)
    return found


def _concatenate(starts: set[str], ends: set[str]) -> set[str]:
    return {start + end for start, end in itertools.product(starts, ends)}


def _required(sequence: Any) -> set[str]:
    return max(_requirements(sequence), key=_strength)


def _requirements(sequence: Any) -> list[set[str]]:
    """Sets of phrases. Every match holds a phrase of each set."""
    candidates = []
    run = {""}
    for op, argument in sequence:
        exact = _exact(op, argument)
        if exact is None:
            candidates += [run, _required_inside(op, argument)]
            run = {""}
        elif len(exact) > 1 and (len(run) * len(exact) > _MOST_LITERALS or _strength(run) > _LONGEST_LITERAL / 2):
            candidates.append(run)
            run = exact
        else:
            run = _concatenate(run, exact)
    return [*candidates, run]


def _required_inside(op: Any, argument: Any) -> set[str]:
    name = str(op)
    if name == "SUBPATTERN":
        return _required(argument[3])
    if name == "BRANCH":
        return set().union(*map(_required, argument[1]))
    if name.endswith("_REPEAT") and argument[0] > 0:
        return _required(argument[2])
    return {""}
