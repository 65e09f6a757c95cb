"""The report as Markdown. Text from logs stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from troubleshoot.overview import Overview
from troubleshoot.report.model import Action, Evidence, Finding, Report, ThreadLink
from troubleshoot.report.wording import first_place, fleet_headline, place, troubles, verdict, visible, where_and_when

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@]|(?<=:)/(?=/)|(?<=www)\.")


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", visible(" ".join(text.split())))


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{visible(text)}\n{fence}"


def render_markdown(report: Report) -> str:
    return "\n\n".join(filter(None, _blocks(report)))


def _blocks(report: Report) -> Iterator[str]:
    yield "# Diagnosis"
    for overview in filter(None, (report.job, report.host)):
        yield from _overview(overview)
    if report.fleet:
        yield escape(fleet_headline(report.fleet))
        yield "\n".join(f"- **{escape(name)}**: {escape(where_and_when(spread))}" for name, spread in troubles(report))
        yield from (f"**Notice:** {escape(remark.text)}" for remark in report.fleet.remarks)
    for finding in report.problems:
        yield from _finding(finding)
    if report.environment:
        yield "## How the failing run's environment differs"
        yield "\n".join(f"- {escape(difference.summary)}" for difference in report.environment)
    if report.unexplained:
        yield "## Unexplained errors"
        for error in report.unexplained:
            yield from _evidence(error)
            if error.nearest:
                yield "Nearest articles: " + ", ".join(f"`{rule_id}`" for rule_id in error.nearest)
            for thread in error.threads:
                yield f"Similar thread: {_thread(thread)}"
                if thread.passage:
                    yield fenced(thread.passage)
    notes = [f"Ruled out: `{entry.id}` ({escape(entry.reason)})" for entry in report.ruled_out]
    for finding in report.findings[len(report.problems) :]:
        label = "The run got past this" if finding.passed else "Harmless"
        notes.append(f"{label}: {escape(finding.title)} ({escape(first_place(finding.evidence[0]))})")
    notes += [f"Skipped {escape(skipped.file)}: {escape(skipped.reason)}" for skipped in report.skipped]
    if notes:
        yield "## Notes"
        yield "\n".join(f"- {note}" for note in notes)
    yield f"**{escape(verdict(report))}**"
    if report.question:
        yield f"To be surer: {escape(report.question.ask)} Add `--fact {report.question.fact}=yes` (or `=no`)."
    if report.help_desk and report.exit_code:
        yield f"Help desk: {escape(report.help_desk)}"


def _overview(overview: Overview) -> Iterator[str]:
    yield " ".join([f"**{escape(overview.headline)}**", *map(escape, overview.details)])
    for resource in overview.resources:
        yield escape(f"{resource.name}: {resource.comparison}. {resource.advice}")
        if resource.line:
            yield fenced(resource.line, "sh")


def _finding(finding: Finding) -> Iterator[str]:
    yield f"### Or: {escape(finding.title)}" if finding.alternative_to else f"## {escape(finding.title)}"
    about = [f"`{finding.id}`", finding.severity, f"{finding.confidence} confidence", escape(finding.incident)]
    yield ", ".join(filter(None, about))
    yield escape(finding.cause)
    for evidence in () if finding.alternative_to else finding.evidence:
        yield from _evidence(evidence)
    for consequence in finding.consequences:
        yield f"**Explains:** {escape(consequence.title)} ({escape(first_place(consequence.evidence[0]))})"
    for label, actions in (("Confirm", finding.next_checks), ("Fix", finding.fixes)):
        for action in actions:
            yield from action_blocks(f"{label} ({action.who})", action)
    if finding.threads:
        yield from ("**Threads:**", thread_list(finding.threads))
    yield f"More: <{finding.url}>" if finding.url else f"More: `troubleshoot explain {finding.id}`"


def action_blocks(label: str, action: Action) -> Iterator[str]:
    yield f"**{label}:** {escape(action.text)}"
    if action.command:
        yield fenced(action.command, "sh")


def thread_list(threads: Sequence[ThreadLink]) -> str:
    return "\n".join(f"- {_thread(thread)}" for thread in threads)


def _thread(thread: ThreadLink) -> str:
    about = escape(", ".join(filter(None, (thread.outcome, thread.date))))
    is_web = thread.url.startswith(("http://", "https://"))
    link = f"<{quote(thread.url, safe='%/:?=&#@+,;~')}>" if is_web else escape(thread.url)
    return f"{escape(thread.subject)} {link} ({about})".strip()


def _evidence(evidence: Evidence) -> Iterator[str]:
    yield f"{escape(place(evidence))}:"
    yield fenced(evidence.text)
