"""Phrases that every form of the report shares."""

from __future__ import annotations

import re
from typing import NamedTuple

from troubleshoot.report.model import OTHER_WORDINGS, Evidence, Fleet, Report, Spread, Unexplained

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """A log must not move the cursor, retitle the terminal or reverse the text."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text).expandtabs(4)


def first_place(evidence: Evidence) -> str:
    return f"{evidence.file}:{evidence.line}".replace("\n", r"\n") if evidence.file else "you stated"


def place(evidence: Evidence) -> str:
    is_mixed = isinstance(evidence, Unexplained) and evidence.template == OTHER_WORDINGS
    more = f" (and {evidence.count - 1} more{', of many wordings' * is_mixed})"
    return first_place(evidence) + more * (evidence.count > 1)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def clock(time: str) -> str:
    return time.removeprefix("--").replace("T", " ")


class Trouble(NamedTuple):
    """A row of a fleet's summary: a diagnosis id, or an unexplained error's template."""

    name: str
    spread: Spread


def troubles(report: Report) -> list[Trouble]:
    causes = [Trouble(each.id, each.spread) for each in report.problems if not each.alternative_to]
    return causes + [Trouble(f"unexplained: {each.template}", each.spread) for each in report.unexplained]


def fleet_headline(fleet: Fleet) -> str:
    named = [counted(number, noun) for number, noun in ((fleet.jobs, "job"), (fleet.nodes, "node")) if number]
    when = f", from {clock(fleet.first_seen)} to {clock(fleet.last_seen)}" * bool(fleet.first_seen)
    in_trouble = f" Jobs in trouble: {fleet.jobs_in_trouble}." * bool(fleet.jobs)
    return f"The logs name {' and '.join(named)}{when}.{in_trouble}"


def shortened_hosts(spread: Spread, longest: int) -> str:
    if len(spread.host_list) <= longest:
        return spread.host_list
    return f"{spread.host_list[:longest].rpartition(',')[0]},... ({counted(len(spread.by_node), 'node')})"


def where_and_when(spread: Spread, longest_list: int = 160) -> str:
    amounts = ", ".join(counted(n, noun) for n, noun in ((spread.jobs, "job"), (spread.lines, "line")) if n)
    hosts = f" on {shortened_hosts(spread, longest_list)}" * bool(spread.host_list)
    times = " to ".join(map(clock, dict.fromkeys([spread.first_seen, spread.last_seen])))
    return amounts + hosts + f", {times}" * bool(times)


def verdict(report: Report) -> str:
    files = counted(report.files_read, "file")
    if report.status == "problem":
        return f"{counted(sum(not each.alternative_to for each in report.problems), 'cause')} found in {files}."
    if live := _live_verdict(report):
        return live
    if report.status == "unexplained":
        return (
            f"No known cause fits the errors in {files}. Start from the first one above, and add the job's "
            "other files (error output, submit script, scheduler log) if you have them."
        )
    if report.status == "healthy":
        return f"No fault found in {files}, and the run ended well."
    return (
        f"No fault found in {files}, but nothing there shows how the run ended. Add the job's error file or event "
        "log, or the output of 'sacct -j JOBID' or 'condor_history -long JOBID'."
    )


def _live_verdict(report: Report) -> str:
    if report.job and report.job.state != "unknown":
        job = report.job.id
        if report.status == "unexplained":
            return f"No known cause fits. To ask for help with the evidence, run 'troubleshoot bundle --job {job}'."
        if report.status == "healthy":
            return f"Job {job} is fine: it ended well, and no fault was found."
        return f"Job {job} is fine so far: it has not ended, and no fault was found."
    if report.host and report.status == "healthy":
        return f"No fault found on {report.host.id}."
    return ""
