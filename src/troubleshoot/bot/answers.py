"""Word a report so that it fits a screen."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from troubleshoot.bot.case import PASTE
from troubleshoot.bot.reply import Block, Paragraph, code, link, listing, marked, prose, shortened
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.overview import Overview
from troubleshoot.redact import redact
from troubleshoot.report.model import Action, Evidence, Finding, OpenQuestion, Report, ThreadLink
from troubleshoot.report.wording import fleet_headline, where_and_when

_HEDGES = {"high": "", "medium": "Probably: ", "low": "Possibly: "}
_MOST_FIXES = 2
_MOST_OTHERS = 2
_MOST_DETAILS = 3
_MOST_THREADS = 3
_MOST_QUOTED_LINES = 4
_LONGEST_QUOTE = 300
_SOURCE_LABELS = {"docs": "Documentation", "report": "A report of it", "source": "Source code"}
_WHAT_ELSE = "any log that the program writes itself, and what changed since it last worked."
_WHAT_TO_COLLECT = (
    "the job's whole error output, its submit script, and what `sacct -j JOBID` or `condor_history -long JOBID` prints."
)


def background(report: Report, in_detail: bool) -> Iterator[Paragraph]:
    """What the scheduler said, and what many jobs have in common. A bundle is as little to be trusted as a log."""
    sentences = [each for subject in (report.job, report.host) if subject for each in _overview(subject, in_detail)]
    if report.fleet:
        sentences += [fleet_headline(report.fleet), *(remark.text for remark in report.fleet.remarks[:_MOST_OTHERS])]
    return (prose(redact(sentence)) for sentence in sentences if sentence.strip())


def _overview(subject: Overview, in_detail: bool) -> Iterator[str]:
    yield subject.headline
    yield from subject.details[:_MOST_DETAILS] if in_detail else ()
    for resource in [each for each in subject.resources if each.advice][:_MOST_OTHERS]:
        yield f"{resource.name.capitalize()}: {resource.comparison}. {resource.advice}"


def diagnosis(leader: Finding, report: Report) -> Iterator[Block]:
    is_tied = leader.confidence != "high" and any(each.alternative_to == leader.id for each in report.problems)
    yield prose(_HEDGES[leader.confidence] + leader.title, bold=True)
    yield prose(leader.cause)
    for evidence in [each for each in leader.evidence if each.file][:1]:
        yield from quote(evidence)
    if report.fleet or leader.spread.jobs > 1 or len(leader.spread.by_node) > 1:
        yield (*prose("Seen: ", bold=True), *prose(where_and_when(leader.spread)))
    yield from fixes(leader.fixes[: 1 if is_tied else _MOST_FIXES])
    yield from _mentions("Also found: ", [f for f in report.problems if f is not leader and not f.alternative_to])


def doubts(leader: Finding, report: Report, question: OpenQuestion | None, command: str) -> Iterator[Block]:
    """The rivals of a cause that is not sure, and the question or the check that settles it."""
    if leader.confidence == "high":
        return
    rivals = [each for each in report.problems if each.alternative_to == leader.id]
    yield from _mentions("It could also be: ", rivals)
    if not question:
        yield from steps("To tell them apart" if rivals else "To be sure", leader.next_checks[:1])
        return
    how = f"{command} yes".strip()
    yield (*prose(question.ask, bold=True), *marked(f" Reply `{how}`, `no` or `not sure`."))
    for finding in (each for each in (leader, *rivals) if each.id == question.fact):
        yield from steps("To find out", finding.next_checks[:1])


def references(leader: Finding, knowledge: Knowledge, command: str) -> Iterator[Paragraph]:
    yield from threads("On a mailing list: ", leader.threads[:1])
    reading = further_reading(knowledge["rules"][leader.id], knowledge, " ".join(e.text for e in leader.evidence))
    yield (*prose("More: "), *code(f"{command} explain {leader.id}".strip()), *reading)


def _mentions(label: str, findings: Sequence[Finding]) -> Iterator[Paragraph]:
    for finding in findings[:_MOST_OTHERS]:
        title, jobs = shortened(finding.title, 140), finding.spread.jobs
        amount = f", {jobs} jobs" if jobs > 1 and not finding.alternative_to else ""
        yield (*prose(label, bold=True), *prose(f"{title} ("), *code(finding.id), *prose(f"{amount})"))
    if findings[_MOST_OTHERS:] and not findings[0].alternative_to:
        yield marked(f"And {len(findings) - _MOST_OTHERS} more, which `troubleshoot diagnose` lists.")


def no_diagnosis(report: Report, nearest: Sequence[Rule], similar: Sequence[ThreadLink]) -> Iterator[Block]:
    is_under_way = report.status == "inconclusive" and report.job and report.job.state in ("pending", "running")
    if report.status == "healthy":
        yield prose("I see no fault in that, and the run ended well.", bold=True)
    elif is_under_way:
        yield prose("I see no fault so far.", bold=True)
    elif report.ruled_out:
        yield prose("I don't know another cause for this.", bold=True)
    elif report.unexplained:
        yield prose("I don't know what causes this.", bold=True)
    else:
        yield prose("I don't see an error that I know in that.", bold=True)
    for error in report.unexplained[:1]:
        yield from quote(error)
    for finding in report.findings[:_MOST_OTHERS]:
        label = "The run got past this: " if finding.passed else "Harmless: "
        yield (*prose(f"{label}{finding.title} ("), *code(finding.id), *prose(")"))
    if report.status == "healthy" or is_under_way:
        return
    if nearest:
        yield marked("These may be related; `explain ID` tells more:")
        yield from rule_list(nearest)
    yield from threads("Similar thread: ", similar)
    yield (*prose("What would help: ", bold=True), *marked(_WHAT_ELSE if report.job else _WHAT_TO_COLLECT))
    if report.help_desk:
        yield prose(f"Help desk: {report.help_desk}")


def quote(evidence: Evidence) -> Iterator[Block]:
    if evidence.file and not evidence.file.startswith(PASTE):
        yield (*prose("In "), *file_name(evidence.file), *prose(f", line {evidence.line}:"))
    lines = evidence.text.split("\n")
    if len(lines) > _MOST_QUOTED_LINES:
        lines = [lines[0], "…", *lines[2 - _MOST_QUOTED_LINES :]]
    text = "\n".join(lines)
    start = text.find(evidence.matched[:40])
    if len(text) > _LONGEST_QUOTE and start > _LONGEST_QUOTE // 2:
        text = "…" + text[start - _LONGEST_QUOTE // 6 :]
    yield listing(shortened(text, _LONGEST_QUOTE))


def file_name(name: str) -> Paragraph:
    hidden = redact(name)
    return code(hidden if len(hidden) <= 80 else "…" + hidden[-79:])


def fixes(actions: Sequence[Action]) -> Iterator[Block]:
    yield from steps("Fix", actions[:1])
    for action in actions[1:]:
        text = action.text.removeprefix("Or ")
        yield from steps("Also" if text == action.text else "Or", [replace(action, text=text)])


def steps(label: str, actions: Sequence[Action]) -> Iterator[Block]:
    for action in actions:
        yield (*prose(f"{label}{' (admin)' * (action.who == 'admin')}: ", bold=True), *marked(action.text))
        if action.command:
            yield listing(action.command, is_command=True)


def threads(label: str, links: Sequence[ThreadLink]) -> Iterator[Paragraph]:
    for thread in links[:_MOST_THREADS]:
        title = shortened(redact(thread.subject), 80) or f"thread of {thread.date[:10] or 'unknown date'}"
        yield (*prose(label), *link(title, thread.url), *prose(f" ({thread.outcome})"))


def rule_list(rules: Sequence[Rule]) -> Iterator[Paragraph]:
    for rule in rules:
        yield (*prose("• "), *code(rule["id"]), *prose(f": {rule['heading']}"))


def further_reading(rule: Rule, knowledge: Knowledge, evidence: str = "") -> Paragraph:
    """The article if the centre publishes the site, or else a source: of several, one about the same software."""
    if knowledge["site_url"]:
        return (*prose(" · "), *link("Article", f"{knowledge['site_url'].rstrip('/')}/{rule['id']}/"))

    about = f"{rule['id']} {evidence or rule['message']}".lower()

    def fit(source: tuple[str, str]) -> tuple[bool, int]:
        kind, url = source
        project = " ".join(url.lower().removeprefix("https://github.com").split("/")[1:3])
        return any(word in about for word in re.findall("[a-z]{4,}", project)), -list(_SOURCE_LABELS).index(kind)

    on_the_web = [(kind, where.split()[0]) for kind, where in rule["sources"] if where.startswith("http")]
    if not (sources := [source for source in on_the_web if source[0] in _SOURCE_LABELS]):
        return ()
    kind, url = max(sources, key=fit)
    return (*prose(" · "), *link(_SOURCE_LABELS[kind], url))
