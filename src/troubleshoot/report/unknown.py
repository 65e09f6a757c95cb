"""Group the errors that no rule knows by their template."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from troubleshoot.facts import Fact
from troubleshoot.fleet.templates import template, widened
from troubleshoot.reason.reasoner import Reasoning
from troubleshoot.redact import redact
from troubleshoot.report.model import OTHER_WORDINGS

MOST_UNEXPLAINED = 10
_FEWEST_REPEATS = 5


def distinct(facts: Iterable[Fact]) -> list[Fact]:
    """One fact for each line."""
    by_line: dict[object, Fact] = {}
    for fact in facts:
        by_line.setdefault((fact.file, fact.line or fact.text), fact)
    return list(by_line.values())


def by_template(errors: Iterable[Fact]) -> dict[str, list[Fact]]:
    templates = {error: OTHER_WORDINGS if error.is_mixed else template(error.text) for error in distinct(errors)}
    widest = widened(templates.values())
    alike: dict[str, list[Fact]] = defaultdict(list)
    for error, name in templates.items():
        alike[widest[name]].append(error)
    return {redact(name): facts for name, facts in alike.items()}


def commonest(errors: Mapping[str, list[Fact]]) -> dict[str, list[Fact]]:
    return dict(sorted(errors.items(), key=lambda each: -_lines(each[1]))[:MOST_UNEXPLAINED])


def with_daemons_errors(errors: Mapping[str, list[Fact]], reasoning: Reasoning) -> dict[str, list[Fact]]:
    """A job that goes on has got past its error. A daemon always goes on, so its repeated errors all count."""
    known = {
        (fact.file, line)
        for each in reasoning.conclusions
        for fact in each.evidence + each.explained_facts
        for line in fact.lines
    }
    logged = [
        error
        for error in reasoning.endings.errors
        if not error.job
        and not any((error.file, line) in known for line in error.lines)
        and error not in reasoning.baseline
    ]
    standing = dict.fromkeys(error for alike in errors.values() for error in alike)
    return {
        name: alike
        for name, alike in by_template([*logged, *standing]).items()
        if _lines(alike) >= _FEWEST_REPEATS or any(error in standing for error in alike)
    }


def _lines(facts: list[Fact]) -> int:
    return sum(fact.count for fact in facts)
