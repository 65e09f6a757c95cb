"""The report as a compiler would print it."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Sequence

from troubleshoot.environment.differences import Difference
from troubleshoot.overview import Overview
from troubleshoot.report.model import Action, Evidence, Finding, Report, Spread, ThreadLink
from troubleshoot.report.terminal import Page
from troubleshoot.report.text_fleet import write_fleet
from troubleshoot.report.wording import counted, first_place, place, troubles, verdict, visible, where_and_when

_SEVERITY_STYLE = {"error": "red", "warning": "yellow", "info": "blue"}
_MOST_NAMES = 8
_MOST_IN_FULL = 8
_MOST_SKIPPED = 10
_MOST_UNEXPLAINED_BESIDE_A_CAUSE = 3
_MOST_THREADS = 3
_GUTTER = "   | "


def render_text(report: Report, width: int = 100, colour: bool = False) -> str:
    page = Page(width, colour)
    for overview in filter(None, (report.job, report.host)):
        _overview(page, overview)
    if report.fleet:
        write_fleet(page, report.fleet, troubles(report))
    leaders = [each.id for each in report.problems if not each.alternative_to]
    in_full = leaders[:_MOST_IN_FULL] if report.fleet else leaders
    for finding in report.problems:
        if (finding.alternative_to or finding.id) in in_full:
            (_alternative if finding.alternative_to else _finding)(page, finding)
            page.gap()
    if brief := len(leaders) - len(in_full):
        page.paragraph(
            f"The table's other {counted(brief, 'cause')}: see --format html, json or markdown.", style="dim"
        )
        page.gap()
    if report.environment:
        page.line(("environment:", "blue"), (" how the failing run differs from the good one", "bold"))
        write_differences(page, [each for each in report.environment if each.family != "other"] or report.environment)
        page.gap()
    _unexplained(page, report)
    _notes(page, report)
    page.paragraph(verdict(report), style="green" if report.status == "healthy" else "bold")
    if report.question:
        page.paragraph(f"{report.question.ask} Add --fact {report.question.fact}=yes (or =no).", "To be surer:", "blue")
    if report.help_desk and report.exit_code:
        page.paragraph(report.help_desk, "Help desk:", "blue")
    return page.text()


def write_differences(page: Page, differences: Sequence[Difference]) -> None:
    for family, group in itertools.groupby(differences, lambda difference: difference.family):
        members = list(group)
        page.paragraph(members[0].why, f"{family}:", "blue", indent=2)
        for difference in members:
            page.paragraph(difference.summary, "-", indent=4)


def write_thread(page: Page, thread: ThreadLink, label: str = "thread", indent: int = 2) -> None:
    about = ", ".join(filter(None, (thread.outcome, thread.date)))
    lead = " " * indent
    if thread.subject:
        page.paragraph(thread.subject, f"{label} ({about}):", "blue", indent=indent)
        page.line((f"{lead}    {thread.url}", "cyan"))
    else:
        page.line((f"{lead}{label} ({about}):", "blue"), (f" {thread.url}", "cyan"))
    for line in thread.passage.splitlines():
        page.paragraph(line, ">", "dim", indent=indent + 4)


def _overview(page: Page, overview: Overview) -> None:
    page.paragraph(overview.headline, style="bold")
    for detail in overview.details:
        page.paragraph(detail, indent=2)
    if unmeasured := [f"{each.name} {each.asked}" for each in overview.resources if not (each.used or each.line)]:
        page.paragraph(", ".join(unmeasured), "asked for:", "blue", indent=2)
    for resource in (each for each in overview.resources if each.used or each.line):
        page.paragraph(f"{resource.comparison}. {resource.advice}".strip(), f"{resource.name}:", "blue", indent=2)
        if resource.line:
            page.line((f"      {resource.line}", "cyan"))
    page.gap()


def _finding(page: Page, finding: Finding) -> None:
    page.paragraph(finding.title, f"{finding.severity}[{finding.id}]:", _SEVERITY_STYLE[finding.severity], "bold")
    page.paragraph(finding.cause, indent=2)
    for evidence in finding.evidence:
        _evidence(page, evidence)
    if len(finding.jobs) > 1:
        more = f" and {len(finding.jobs) - _MOST_NAMES} more" if len(finding.jobs) > _MOST_NAMES else ""
        more += f" (the values shown are those of {finding.jobs[0]})"
        page.paragraph(", ".join(finding.jobs[:_MOST_NAMES]) + more, "jobs:", "blue", indent=2)
    _spread(page, finding.spread)
    for consequence in finding.consequences:
        page.paragraph(f"{consequence.title} ({first_place(consequence.evidence[0])})", "explains:", "blue", indent=2)
    for check in finding.next_checks:
        _action(page, "confirm", check)
    for fix in finding.fixes:
        _action(page, "fix", fix)
    for thread in finding.threads[:_MOST_THREADS]:
        write_thread(page, dataclasses.replace(thread, passage=""))
    page.paragraph(
        finding.confidence + f" ({finding.incident})" * bool(finding.incident), "confidence:", "blue", indent=2
    )
    page.line(("  more:", "blue"), (f" {finding.url or f'troubleshoot explain {finding.id}'}", ""))


def _spread(page: Page, spread: Spread) -> None:
    if len(spread.by_node) > 1 or (spread.jobs > 1 and (spread.by_node or spread.first_seen)):
        page.paragraph(where_and_when(spread, page.width - 12), "seen:", "blue", indent=2)


def _alternative(page: Page, finding: Finding) -> None:
    page.paragraph(finding.title, f"or[{finding.id}]:", "yellow", "bold")
    for check in finding.next_checks[:1]:
        _action(page, "confirm", check)
    for fix in finding.fixes[:1]:
        _action(page, "fix", fix)


def _action(page: Page, verb: str, action: Action) -> None:
    label = f"{verb} ({action.who}):" if verb == "fix" or action.who == "admin" else f"{verb}:"
    page.paragraph(action.text, label, "green" if verb == "fix" else "blue", indent=2)
    for line in action.command.splitlines():
        page.line((f"      {line}", "cyan"))


def _evidence(page: Page, evidence: Evidence) -> None:
    page.line(("  -->", "blue"), (f" {place(evidence)}", ""))
    room = max(page.width - len(_GUTTER), 20)
    for line in map(visible, evidence.text.split("\n")):
        marks = _underline(line, evidence.matched) if "\n" not in evidence.text else ""
        for part in re.finditer(rf".{{1,{room}}}(?: |$)|.{{{room}}}", line):
            page.line((_GUTTER, "blue"), (part[0].rstrip(), ""))
            if (carets := marks[part.start() :][: len(part[0].rstrip())]).strip():
                page.line((_GUTTER, "blue"), (carets, "red"))


def _underline(line: str, matched: str) -> str:
    """Carets under the decisive words, unless they are nearly the whole line."""
    words = re.findall(r"\w+", matched)
    start = line.find(matched) if words else -1
    end = start + len(matched)
    if start < 0 and words and (loose := re.search(r"\W*".join(words), line)):
        start, end = loose.span()  # quote marks and spacing were normalised before matching
    return " " * start + "^" * (end - start) if start >= 0 and end - start < 0.9 * len(line) else ""


def _unexplained(page: Page, report: Report) -> None:
    if not report.unexplained:
        return
    shown = report.unexplained[:_MOST_UNEXPLAINED_BESIDE_A_CAUSE] if report.problems else report.unexplained
    page.paragraph(
        "no rule accounts for " + ("these lines" if shown[1:] else "this line"), "unexplained:", "yellow", "bold"
    )
    cited: set[ThreadLink] = set()
    for error in shown:
        _evidence(page, error)
        _spread(page, error.spread)
        if error.nearest:
            page.paragraph(", ".join(error.nearest), "nearest articles:", "blue", indent=2)
        for thread in error.threads:
            if thread not in cited:
                cited.add(thread)
                write_thread(page, thread, "similar thread")
    if hidden := len(report.unexplained) - len(shown):
        page.line((f"  and {hidden} more: see --format json", "dim"))
    page.gap()


def _notes(page: Page, report: Report) -> None:
    for entry in report.ruled_out:
        page.paragraph(entry.reason, f"ruled out[{entry.id}]:", "dim")
    for finding in report.findings[len(report.problems) :]:
        passed = "; the run got past this" if finding.passed else ""
        page.paragraph(f"{finding.title} ({first_place(finding.evidence[0])}{passed})", f"info[{finding.id}]:", "blue")
    for skipped in report.skipped[:_MOST_SKIPPED]:
        page.paragraph(f"{skipped.file}: {skipped.reason}", "skipped:", "dim")
    if report.skipped[_MOST_SKIPPED:]:
        page.paragraph(
            f"{counted(len(report.skipped) - _MOST_SKIPPED, 'more file')}: see --format json", "skipped:", "dim"
        )
    page.gap()
