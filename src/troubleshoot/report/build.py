"""Word the ranked conclusions as a report, with one finding for each diagnosis."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from troubleshoot.environment.differences import Difference
from troubleshoot.facts import Fact, time_span
from troubleshoot.fleet.strikes import Strikes
from troubleshoot.intake import Skipped
from troubleshoot.knowledge.search import search
from troubleshoot.knowledge.template import fill
from troubleshoot.reason.conclusions import Conclusion
from troubleshoot.reason.reasoner import Reasoning
from troubleshoot.redact import redact
from troubleshoot.report.actions import actions
from troubleshoot.report.model import (
    Consequence,
    Evidence,
    Finding,
    OpenQuestion,
    Report,
    RuledOut,
    Status,
    Unexplained,
)
from troubleshoot.report.spread import Survey, spread_of
from troubleshoot.report.unknown import MOST_UNEXPLAINED, by_template, commonest, distinct, with_daemons_errors

_MOST_EVIDENCE = 6
#: Of a fleet's many like lines.
_SAMPLES = 2
_LONGEST_EXCERPT = 50
_MOST_NEAREST = 2
_MOST_CONSEQUENCES = 4


def build_report(
    reasoning: Reasoning, skipped: Sequence[Skipped], environment: Sequence[Difference], files_read: int
) -> Report:
    survey = Survey(reasoning.facts)
    groups = _groups(reasoning)
    errors = by_template(reasoning.unexplained())
    strikes = {name: survey.strikes(a for each in group for a in each.anchors) for name, group in groups.items()}
    troubles = {name: each for name, each in strikes.items() if not groups[name][0].harmless}
    has_errors, fleet = bool(errors), None
    unknown = {name: survey.strikes(alike) for name, alike in commonest(errors).items()}
    if survey.is_fleet([*troubles.values(), *unknown.values()]):
        errors = commonest(with_daemons_errors(errors, reasoning))
        unknown = {name: survey.strikes(alike) for name, alike in errors.items()}
        fleet = survey.fleet(troubles | unknown)
    if fleet and not _is_one_users_history(groups) and not _is_one_outage(groups, troubles):
        groups = dict(sorted(groups.items(), key=lambda each: _reach(each[1][0], strikes[each[0]])))
    findings = _findings(groups, strikes, reasoning, fleet is not None)
    shown = list(errors)[:MOST_UNEXPLAINED]
    status: Status = "healthy" if reasoning.endings.successes else "inconclusive"
    if any(finding.severity != "info" for finding in findings):
        status = "problem"
    elif has_errors:
        status = "unexplained"
    question = reasoning.most_telling_question()
    return Report(
        status=status,
        engine=reasoning.engine.name,
        findings=findings,
        unexplained=tuple(
            _unexplained(name, errors[name], unknown.get(name) or survey.strikes(errors[name]), reasoning, status)
            for name in shown
        ),
        skipped=tuple(skipped),
        ruled_out=tuple(RuledOut(*entry) for entry in reasoning.ruled_out.items()),
        question=OpenQuestion(question["ask"], question["fact"]) if question else None,
        environment=tuple(environment),
        files_read=files_read,
        help_desk=reasoning.knowledge["help_desk"],
        fleet=fleet,
    )


def _groups(reasoning: Reasoning) -> dict[str, list[Conclusion]]:
    """Jobs that share a cause share a finding, which stands where the first of them ranked."""
    groups: dict[str, list[Conclusion]] = defaultdict(list)
    for root in reasoning.ranked:
        group = groups[root.rule["id"]]
        if not group or group[0].harmless == root.harmless:
            group.append(root)
    return groups


def _is_one_users_history(groups: Mapping[str, list[Conclusion]]) -> bool:
    """In an event log that submission after submission was added to, the latest is what the user asks about."""
    anchors = [each.best.anchor for group in groups.values() for each in group if not each.harmless]
    events = [anchor for anchor in anchors if anchor.attempt]
    return len({each.file for each in events}) == 1 and len({each.job.partition(".")[0] for each in events}) > 1


def _is_one_outage(groups: Mapping[str, list[Conclusion]], troubles: Mapping[str, Strikes]) -> bool:
    """In a short excerpt of one daemon's log, the cause is often one line and its effects are on many nodes."""
    files = {each.best.anchor.file for name in troubles for each in groups[name]}
    has_jobs = any(strikes.nodes_of_job for strikes in troubles.values())
    return len(files) == 1 and not has_jobs and sum(strikes.lines for strikes in troubles.values()) < _LONGEST_EXCERPT


def _reach(first: Conclusion, strikes: Strikes) -> tuple[bool, bool, int]:
    """A fleet's causes are unrelated, so the one that struck most jobs or nodes leads."""
    is_slight = first.rule["severity"] != "error" or first.rule["level"] == "wrapper"
    return first.harmless, is_slight, -(len(strikes.nodes_of_job) or len(strikes.lines_by_node))


def _findings(
    groups: Mapping[str, list[Conclusion]], strikes: Mapping[str, Strikes], reasoning: Reasoning, is_fleet: bool
) -> tuple[Finding, ...]:
    findings = []
    listed = set(groups)
    for rule_id, group in groups.items():
        spread = spread_of(strikes[rule_id])
        finding = dataclasses.replace(_finding(group, None, reasoning), spread=spread)
        if is_fleet:
            finding = dataclasses.replace(finding, nodes=tuple(spread.by_node), evidence=finding.evidence[:_SAMPLES])
        findings.append(finding)
        for rival in (rival for root in group for rival in root.alternatives):
            if rival.rule["id"] not in listed:
                listed.add(rival.rule["id"])
                findings.append(_finding([rival], rule_id, reasoning))
    return tuple(findings)


def _finding(group: list[Conclusion], alternative_to: str | None, reasoning: Reasoning) -> Finding:
    first = group[0]
    rule, values = first.rule, _values(first)
    site_url = reasoning.knowledge["site_url"]
    jobs = _unique(each.job for each in group)
    nodes = _unique(anchor.node for each in group for anchor in each.anchors)
    return Finding(
        id=rule["id"],
        title=_title(first),
        cause=fill(first.best.case["cause"] or rule["cause"], values),
        severity="info" if first.harmless else rule["severity"],
        confidence=first.confidence,
        incident=_incident(jobs, nodes),
        alternative_to=alternative_to,
        evidence=_evidence(fact for each in group[:_MOST_EVIDENCE] for fact in each.evidence),
        consequences=_consequences(group),
        fixes=actions(rule["fixes"], values, reasoning),
        next_checks=actions(rule["checks"], values, reasoning),
        jobs=jobs,
        nodes=nodes,
        threads=(),
        url=f"{site_url.rstrip('/')}/{rule['id']}/" if site_url else "",
        passed=first.passed,
    )


def _values(conclusion: Conclusion) -> dict[str, str]:
    return {name: redact(value) for name, value in conclusion.best.values().items()}


def _title(conclusion: Conclusion) -> str:
    return fill(conclusion.best.case["title"] or conclusion.rule["title"], _values(conclusion))


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))


def _incident(jobs: tuple[str, ...], nodes: tuple[str, ...]) -> str:
    noun, names = ("job", jobs) if jobs else ("node", nodes)
    if len(names) > 1:
        return f"{noun} {names[0]} and {len(names) - 1} more"
    return f"{noun} {names[0]}" if names else ""


def _consequences(group: list[Conclusion]) -> tuple[Consequence, ...]:
    found: dict[str, Consequence] = {}
    for member in (member for root in group for member in root.family()):
        rule_id = member.rule["id"]
        if rule_id != group[0].rule["id"] and rule_id not in found:
            found[rule_id] = Consequence(rule_id, _title(member), _evidence(member.anchors))
    shown = [fact for member in group[0].family() for fact in member.evidence]
    for fact in (fact for member in group[0].family() for fact in member.explained_facts):
        if len(found) < _MOST_CONSEQUENCES and fact.kind not in found and not any(map(fact.shares_a_line_with, shown)):
            found[fact.kind] = Consequence("", redact(fact.matched[:200]), _evidence([fact]))
            shown.append(fact)
    return tuple(found.values())


def _evidence(facts: Iterable[Fact]) -> tuple[Evidence, ...]:
    """The same message with other values is one piece of evidence, with their count."""
    alike: dict[object, list[Fact]] = defaultdict(list)
    for fact in distinct(facts):
        alike[fact.kind, fact.file, fact.values.get("name")].append(fact)
    return tuple(_quote(same) for same in list(alike.values())[:_MOST_EVIDENCE])


def _quote(alike: list[Fact]) -> Evidence:
    first = alike[0]
    count, last_line = (
        sum(fact.count for fact in alike),
        max(fact.last_line for fact in alike if fact.file == first.file),
    )
    text, matched = redact(first.text), redact(first.matched[:300])
    return Evidence(first.file, first.line, text, count, last_line, matched, *time_span(alike))


def _unexplained(name: str, alike: list[Fact], strikes: Strikes, reasoning: Reasoning, status: Status) -> Unexplained:
    nearest = search(reasoning.knowledge, alike[0].text, least_share=0.45) if status == "unexplained" else []
    ids = tuple(rule["id"] for rule in nearest[:_MOST_NEAREST])
    return Unexplained(**vars(_quote(alike)), nearest=ids, template=name, spread=spread_of(strikes))
