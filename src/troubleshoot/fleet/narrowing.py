"""Leave out the facts that are beyond `--since`, `--until` and `--node`. The scanner has done so for dated lines."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence

from troubleshoot.facts import OUTSIDE_INTERVAL, Fact
from troubleshoot.fleet.hostlists import host_list
from troubleshoot.fleet.placement import Placement
from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Symptom
from troubleshoot.years import moment_of

_SETTINGS = ("setting", "file", "env", "env-difference")


def _always_holds(fact: Fact, symptoms: Mapping[str, Symptom]) -> bool:
    return fact.kind in _SETTINGS or (fact.kind in symptoms and symptoms[fact.kind]["role"] == "context")


def in_interval(
    facts: Sequence[Fact], interval: Interval, symptoms: Mapping[str, Symptom], note: Callable[[str, str], None]
) -> list[Fact]:
    """A line with no time stamp goes with its file's or its job's other lines, or else with the file's own date."""
    rows = {(fact.file, fact.line) for fact in facts if _is_row_beyond(fact, interval)}
    beyond = {fact for fact in facts if fact.kind == OUTSIDE_INTERVAL or (fact.file, fact.line) in rows}
    dated = (fact for fact in facts if fact not in beyond and moment_of(fact) is not None)
    inside = {key for fact in dated for key in (fact.file, fact.job)}
    outside = {key for fact in beyond for key in (fact.file, fact.job)} - {""}
    undated = {fact.file for fact in facts if not _always_holds(fact, symptoms)} - inside - outside
    outside |= {file for file in undated if _last_written(file) < interval.since}
    outside -= inside
    kept = [
        fact
        for fact in facts
        if _always_holds(fact, symptoms) or not (fact in beyond or {fact.file, fact.job} & outside)
    ]
    unsure = {fact.file for fact in kept if fact.file in undated and not _always_holds(fact, symptoms)}
    if unsure:
        more = f" (and {len(unsure) - 1} more)" * (len(unsure) > 1)
        note(min(unsure) + more, "its lines have no time stamps, so --since and --until could not narrow them")
    return kept


def _is_row_beyond(fact: Fact, interval: Interval) -> bool:
    return fact.time is None and (moment := moment_of(fact)) is not None and not interval.holds(moment)


def _last_written(file: str) -> float:
    try:
        return datetime.datetime.fromtimestamp(os.stat(file).st_mtime).replace(tzinfo=datetime.UTC).timestamp()
    except (OSError, ValueError):
        return float("inf")


def on_nodes(
    facts: Sequence[Fact], nodes: frozenset[str], symptoms: Mapping[str, Symptom], note: Callable[[str, str], None]
) -> list[Fact]:
    placement = Placement(facts)
    if nodes.isdisjoint(node.lower() for node in placement.nodes):
        known = host_list(placement.nodes)
        hint = f"; they name {known[:200]}" if known else ", or any other"
        note(f"--node {host_list(nodes)[:200]}", f"no error or job in these logs names it{hint}")
    return [
        fact
        for fact in facts
        if _always_holds(fact, symptoms) or not nodes.isdisjoint(map(str.lower, placement.nodes_of(fact)))
    ]
