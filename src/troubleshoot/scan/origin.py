"""Read which job, node, rank and time a line belongs to."""

from __future__ import annotations

import datetime
import functools
import re

from troubleshoot.facts import NO_YEAR
from troubleshoot.scan.passage import Lines

#: Each choice starts with a mark, which `re` finds far faster than it tries a word at every place.
_JOB = re.compile(
    r"""=(?:(?<=\bJobId=)|(?<=\bStepId=)|(?<=\bjob_id=))(\d+(?:_\d+)?) | \*\*\*\ (?:JOB|STEP)\ (\d+)
      | \[(\d+)\.(?:batch|extern|\d{1,3})\]\ (?:error|debug|done|task) | /job0*(\d+)/slurm_script""",
    re.VERBOSE | re.IGNORECASE,
)
_NODE = re.compile(r"slurmstepd-([\w.-]+):")
#: A job's output has no stamps, but Slurm's last word in it gives the time.
_ENDED_AT = re.compile(r" CANCELLED AT (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)")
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
    return origin_in(record, prefix)


def origin_in(record: str, prefix: re.Match[str] | None) -> Origin:
    named_job = _JOB.search(record)
    job = named_job[named_job.lastindex or 0] if named_job else ""
    named_node = "slurmstepd-" in record and _NODE.search(record)
    node = named_node[1] if named_node else ""
    if not prefix:
        ended = "CANCELLED AT" in record and _ENDED_AT.search(record)
        return job, node, "", "", seconds_of(ended[1]) if ended else None
    event, cluster, proc, syslog, host, stamp, torch_rank, mpi_rank, label, shadow_job = prefix.groups("")
    if event:
        job = f"{cluster.lstrip('0') or 0}.{max(0, int(proc[:20]))}"
    stamp = stamp or syslog
    return shadow_job or job, node, host, torch_rank or mpi_rank or label, seconds_of(stamp) if stamp else None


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
