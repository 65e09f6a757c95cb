"""Add the scheduler's word to a report on collected evidence."""

from __future__ import annotations

import dataclasses

from troubleshoot.manifest import COLLECTED_FOLDER, Manifest
from troubleshoot.overview import Overview
from troubleshoot.report.model import Finding, Report, Unexplained
from troubleshoot.report.wording import counted


def with_manifest(report: Report, manifest: Manifest) -> Report:
    report = dataclasses.replace(
        report, job=manifest.job, host=manifest.host, skipped=manifest.skipped + report.skipped
    )
    subject = manifest.job or manifest.host
    if not subject:
        return report
    report = dataclasses.replace(report, findings=tuple(each for each in report.findings if not _is_routine(each)))
    return _with_ending(report if manifest.job else _without_users_faults(report, subject), subject)


def _is_routine(finding: Finding) -> bool:
    """There is no need to call a line harmless that the user never saw."""
    collected = (each.file.startswith("<") or COLLECTED_FOLDER in each.file for each in finding.evidence)
    return finding.severity == "info" and not finding.passed and all(collected)


def _without_users_faults(report: Report, host: Overview) -> Report:
    """Jobs fail on a healthy machine."""
    own = {each.id for each in report.problems if each.jobs and not each.alternative_to and each.fixes[0].who == "user"}
    jobs = dict.fromkeys(job for each in report.problems if each.id in own for job in each.jobs)
    if not jobs:
        return report
    note = f"Left out: {counted(len(jobs), 'job')} with a fault of the user's; see, say, --job {next(iter(jobs))}."
    kept = tuple(each for each in report.findings if (each.alternative_to or each.id) not in own)
    report = dataclasses.replace(report, findings=kept, host=dataclasses.replace(host, details=(*host.details, note)))
    if report.problems:
        return report
    return dataclasses.replace(report, status="unexplained" if report.unexplained else "inconclusive")


def _with_ending(report: Report, subject: Overview) -> Report:
    """The scheduler's word on how a job ended stands, also where no file shows it."""
    if report.exit_code or subject.state == "unknown":
        return report
    if subject.state in ("failed", "held", "cancelled", "down") or (subject.state == "pending" and subject.reason):
        said = Unexplained(f"<{subject.scheduler}>", 1, subject.headline, 1, 1, subject.headline, "", "", ())
        return dataclasses.replace(report, status="unexplained", unexplained=(said,))
    return dataclasses.replace(report, status="healthy" if subject.state in ("completed", "up") else "inconclusive")
