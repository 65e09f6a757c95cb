"""Read which job, node, rank and time a line belongs to."""

from __future__ import annotations

import datetime
import functools
import re

from troubleshoot.facts import NO_YEAR
from troubleshoot.scan.normalise import Line
from troubleshoot.scan.passage import Lines

_JOB = re.compile(
    r"""\b(?:JobId|StepId|job_id)=(\d+(?:_\d+)?) | \*\*\*\ (?:JOB|STEP)\ (\d+)
      | \[(\d+)\.(?:batch|extern|\d{1,3})\]\ (?:error|debug|done|task) | /job0*(\d+)/slurm_script""",
    re.VERBOSE | re.IGNORECASE,
)
_NODE = re.compile(r"slurmstepd-([\w.-]+):")
#: A job's output has no stamps, but Slurm's last word in it gives the time.
_ENDED_AT = re.compile(r" CANCELLED AT (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)")
_STEP_LABEL = re.compile(r"\[\d+\.\w+\] ")
_NOWHERE = slice(0)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_LONGEST_EVENT = 40


#: The job, node, host, rank and time. A plain tuple, because one is made for every error in a log.
Origin = tuple[str, str, str, str, float | None]
NO_ORIGIN: Origin = ("", "", "", "", None)


def origin_of(lines: Lines, number: int) -> Origin:
    start = lines.record_start(number)
    record = " ".join(lines[n].body for n in range(start, number + 1))
    prefix = lines[start].prefix
    if not prefix and lines.is_event_log:
        prefix = _event_header(lines, start)
    named_job, named_node = _named_job(record), _NODE.search(record)
    job = named_job[named_job.lastindex or 0] if named_job else ""
    node = named_node[1] if named_node else ""
    if not prefix:
        ended = _ENDED_AT.search(record)
        return job, node, "", "", seconds_of(ended[1]) if ended else None
    if prefix["event"]:
        job = f"{prefix['cluster'].lstrip('0') or 0}.{max(0, int(prefix['proc'][:20]))}"
    rank = prefix["torch_rank"] or prefix["mpi_rank"] or prefix["label"] or ""
    stamp = prefix["stamp"] or prefix["syslog"]
    return prefix["shadow_job"] or job, node, prefix["host"] or "", rank, seconds_of(stamp) if stamp else None


def _event_header(lines: Lines, number: int) -> re.Match[str] | None:
    """An HTCondor event names its job and time on its first line only, and ends with '...'."""
    for above in range(number - 1, max(-1, number - _LONGEST_EVENT), -1):
        line = lines[above]
        if line.body == "...":
            break
        if line.prefix and line.prefix["event"]:
            return line.prefix
    return None


def seconds_of(stamp: str) -> float | None:
    minute, _, second = stamp.rpartition(":")
    start = _minute_of(minute)
    return None if start is None else start + float(second.replace(",", "."))


@functools.lru_cache(maxsize=4096)
def _minute_of(stamp: str) -> float | None:
    date = stamp[:-6]
    numbers = [int(number) for number in re.findall(r"\d+", date)]
    if date[:3].lower() in _MONTHS:
        numbers.insert(0, _MONTHS.index(date[:3].lower()) + 1)
    if len(numbers) == 2:
        numbers.insert(0, NO_YEAR)
    elif len(numbers) == 3 and numbers[0] < 100:
        numbers = [2000 + numbers[2], *numbers[:2]]
    try:
        year, month, day = numbers
        return datetime.datetime(year, month, day, int(stamp[-5:-3]), int(stamp[-2:]), tzinfo=datetime.UTC).timestamp()
    except ValueError:
        return None


class Layout:
    """Where the origin stands in a line that is a record by itself, and so in every line of its shape."""

    __slots__ = ("_host", "_job", "_job_at", "_node", "_rank", "_stamp")

    def __init__(self, line: Line) -> None:
        named_job, named_node = _named_job(line.body), "slurmstepd-" in line.body and _NODE.search(line.body)
        self._job_at = named_job.start() if named_job else -1
        self._node = slice(*named_node.span(1)) if named_node else _NOWHERE
        self._job = self._host = self._rank = self._stamp = _NOWHERE
        if prefix := line.prefix:
            # A group that took no part spans (-1, -1), which is an empty slice.
            span = prefix.span
            self._job, self._host = slice(*span("shadow_job")), slice(*span("host"))
            self._rank = slice(
                *span("torch_rank" if prefix["torch_rank"] else "mpi_rank" if prefix["mpi_rank"] else "label")
            )
            self._stamp = slice(*span("stamp" if prefix["stamp"] else "syslog"))
        elif ended := _ENDED_AT.search(line.body):
            self._stamp = slice(*ended.span(1))

    def origin(self, body: str) -> Origin:
        job, stamp = body[self._job], body[self._stamp]
        if self._job_at >= 0 and not job and (named := _JOB.match(body, self._job_at)):
            job = named[named.lastindex or 0]
        return job, body[self._node], body[self._host], body[self._rank], seconds_of(stamp) if stamp else None


def _named_job(text: str) -> re.Match[str] | None:
    lowered = text.lower()
    is_possible = "id=" in lowered or "*** " in text or "/job" in lowered or _STEP_LABEL.search(text)
    return _JOB.search(text) if is_possible else None
