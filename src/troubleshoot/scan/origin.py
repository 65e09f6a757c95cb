"""Read which job, node, rank and time a line belongs to."""

from __future__ import annotations

import datetime
import functools
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from troubleshoot.facts import NO_YEAR
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.tally import Place

#: Each choice starts with a mark, which `re` finds far faster than it tries a word at every place.
_JOB = re.compile(
    r"""=(?:(?<=\bJobId=)|(?<=\bStepId=)|(?<=\bjob_id=))(\d+(?:_\d+)?) | \*\*\*\ (?:JOB|STEP)\ (\d+)
      | \[(\d+)\.(?:batch|extern|\d{1,3})\]\ (?:error|debug|done|task) | /job0*(\d+)/slurm_script""",
    re.VERBOSE | re.IGNORECASE,
)
_NODE = re.compile(r"slurmstepd-([\w.-]+):")
#: A job's output has no stamps, but Slurm's last word in it gives the time.
_ENDED_AT = re.compile(r" CANCELLED AT (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)")
_STEP_LABEL = re.compile(r"\[\d++\.\w++\] ")
_NO_FIELDS = ("",) * 10
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_LONGEST_EVENT = 40


class Origins(NamedTuple):
    """Of some lines."""

    places: list[Place]
    ranks: Sequence[str]
    moments: Sequence[float | None]


def origins_of(lines: Lines, numbers: list[int]) -> Origins:
    """A line shares the origin of the wrapped record, or the event, that it is part of."""
    records, prefixes = [], []
    for number in numbers:
        start = lines.record_start(number)
        records.append(" ".join(lines[n].body for n in range(start, number + 1)))
        prefixes.append(lines[start].prefix or (_event_header(lines, start) if lines.is_event_log else None))
    return origins_in(records, prefixes)


def origins_in(records: list[str], prefixes: list[re.Match[str] | None]) -> Origins:
    """One test of the whole text spares each record a search for what none of them has."""
    fields = zip(*[prefix.groups("") if prefix else _NO_FIELDS for prefix in prefixes], strict=True)
    events, clusters, procs, syslogs, hosts, others, torch_ranks, mpi_ranks, labels, shadow_jobs = fields
    text, blank = "\n".join(records), [""] * len(records)
    jobs = _captured(_JOB, records) if _may_name_a_job(text) else blank
    if any(events):
        jobs = _either(
            [cluster and _job_id(cluster, proc) for cluster, proc in zip(clusters, procs, strict=True)], jobs
        )
    nodes = _captured(_NODE, records) if "slurmstepd-" in text else blank
    stamps = _either(others, syslogs)
    if "CANCELLED AT" in text:
        stamps = _either(stamps, _captured(_ENDED_AT, records))
    places = list(zip(_either(shadow_jobs, jobs), itertools.repeat(0), nodes, hosts))
    return Origins(places, _either(torch_ranks, _either(mpi_ranks, labels)), _moments(stamps))


def _may_name_a_job(text: str) -> bool:
    lowered = text.lower()
    has_mark = ("=" in text and "id=" in lowered) or ("*" in text and "*** " in text) or "/job" in lowered
    return has_mark or _STEP_LABEL.search(text) is not None


def _job_id(cluster: str, proc: str) -> str:
    return f"{cluster.lstrip('0') or 0}.{max(0, int(proc[:20]))}"


def _captured(regex: re.Pattern[str], records: list[str]) -> Sequence[str]:
    return [match[match.lastindex or 0] if match else "" for match in map(regex.search, records)]


def _either(first: Sequence[str], second: Sequence[str]) -> Sequence[str]:
    if not any(second):
        return first
    return [one or other for one, other in zip(first, second, strict=True)] if any(first) else second


def _event_header(lines: Lines, number: int) -> re.Match[str] | None:
    """An HTCondor event names its job and time on its first line only, and ends with '...'."""
    for above in range(number - 1, max(-1, number - _LONGEST_EVENT), -1):
        line = lines[above]
        if line.body == "...":
            break
        if line.prefix and line.prefix["event"]:
            return line.prefix
    return None


def _moments(stamps: Sequence[str]) -> Sequence[float | None]:
    if not any(stamps):
        return [None] * len(stamps)
    minutes, _, seconds = zip(*map(str.rpartition, stamps, itertools.repeat(":")), strict=True)
    return [
        None if start is None else start + float(second)
        for start, second in zip(map(_minute_of, minutes), " ".join(seconds).replace(",", ".").split(" "), strict=True)
    ]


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
