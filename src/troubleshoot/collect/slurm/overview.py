"""Say what state a Slurm job is in, and how its request compares with its use."""

from __future__ import annotations

import math
import signal
from collections import Counter

from troubleshoot.collect import usage
from troubleshoot.collect.slurm.records import Fields, Job, amount, moment, seconds
from troubleshoot.overview import Resource

_ENDINGS = {
    "TIMEOUT": "was killed at its time limit",
    "OUT_OF_MEMORY": "was killed for running out of memory",
    "NODE_FAIL": "ended because a node failed",
    "BOOT_FAIL": "ended because a node did not boot",
    "DEADLINE": "missed its deadline",
    "PREEMPTED": "was preempted",
    "CANCELLED": "was cancelled",
    "COMPLETED": "completed with exit code 0",
}


def headline(job: Job) -> str:
    subject = f"Job {job.id}" + f" ({job['JobName']})" * bool(job["JobName"])
    if job.is_waiting:
        reason = f". Slurm's reason: {job['Reason'].replace('_', ' ')}" * bool(job["Reason"])
        return f"{subject} is {job.state}{reason}."
    where = f" on {job['NodeList']}" * bool(job["NodeList"])
    if not job.has_ended:
        return f"{subject} is {job.slurm_state.lower()}{where}, {job['RunTime']} after its start."
    when = f" after {job['RunTime']}{where}" if where else " before it started"
    return f"{subject} {_ENDINGS.get(job.slurm_state) or _failure(job)}{when}."


def _failure(job: Job) -> str:
    code, _, number = job["ExitCode"].partition(":")
    names = {str(each.value): each.name for each in signal.Signals if each < signal.NSIG // 2}
    if number in names:
        return f"was killed by {names[number]}"
    return f"failed with exit code {code}" if code not in ("", "0") else "failed"


def tally(jobs: list[Job]) -> str:
    """Such as `7 completed, 2 failed`. Tasks that still wait share one record."""
    counts: Counter[str] = Counter()
    for job in jobs:
        counts[job.state] += _tasks_in(job.id.partition("_[")[2].rstrip("]").partition("%")[0]) or 1
    return ", ".join(f"{count} {state}" for state, count in counts.most_common())


def _tasks_in(ranges: str) -> int:
    bounds = [part.replace(":", "-").split("-") for part in ranges.split(",")]
    numbers = [[int(each) for each in part] for part in bounds if all(map(str.isdigit, part))]
    return sum((part[1] - part[0]) // max([1, *part[2:]]) + 1 if part[1:] else 1 for part in numbers)


def details(job: Job) -> list[str]:
    found = []
    if job.is_waiting and job["Dependency"]:
        found.append(f"It depends on {job['Dependency']}.")
    if job.state == "pending" and moment(job["StartTime"]):
        found.append(f"Slurm expects it to start at {job['StartTime'].replace('T', ' ')}.")
    if job.number("Restarts"):
        found.append(f"Times requeued: {job['Restarts']}.")
    if job.state == "completed":
        failed = [row for row in job.rows[1:] if row["State"] in ("FAILED", "OUT_OF_MEMORY")]
        found += [f"Its step {row['JobID']} ended as {row['State']}, but the script went on." for row in failed[:3]]
    return found


def resources(job: Job, partition: Fields) -> tuple[Resource, ...]:
    elapsed = 0 if job.is_waiting else seconds(job["RunTime"])
    telling = job.state == "completed" and elapsed >= usage.SHORTEST_TELLING_RUN
    found = []
    if asked := amount(job["AllocTRES"] or job["ReqTRES"] or job["TRES"]):
        # MaxRSS is one task's peak; the total is that of all the step's tasks.
        steps = [max(amount(row.get("TRESUsageInTot", "")), amount(row["MaxRSS"])) for row in job.rows[1:]]
        used = max(steps, default=0)
        ran_out = job.slurm_state == "OUT_OF_MEMORY" or (not job.is_fine and used >= asked)
        found.append(
            usage.space("memory", asked, used, lambda n: _memory_line(job, n), ran_out=ran_out, telling=telling)
        )
    if limit := seconds(job["TimeLimit"]):
        most, timed_out = seconds(partition.get("MaxTime", "")), job.slurm_state == "TIMEOUT"
        found.append(usage.wall_time(limit, elapsed, most, _time_line, ran_out=timed_out, telling=telling))
    if cpus := job.number("NumCPUs"):
        busy = seconds(job["TotalCPU"]) / elapsed if job.has_ended and job["TotalCPU"] and elapsed else None
        is_one_task = job.number("NumTasks") == 1 or "cpus-per-task" in job["SubmitLine"]
        found.append(usage.processors(cpus, busy, _cpu_line if is_one_task else None, telling=telling))
    return tuple(found)


def _memory_line(job: Job, total: float) -> tuple[str, str]:
    """--mem is for each node. It also replaces --mem-per-cpu, which the job may not then give as well."""
    value = usage.round_size(total / max(1, job.number("NumNodes")))
    if job["MinMemoryCPU"] and job.number("NumCPUs") > 1:
        return f"#SBATCH --mem-per-cpu={usage.round_size(total / job.number('NumCPUs'))}", value
    return f"#SBATCH --mem={value}", value


def _time_line(limit: float) -> tuple[str, str]:
    value = usage.duration(math.ceil(limit / 60) * 60)
    return f"#SBATCH --time={value}", value


def _cpu_line(count: float) -> tuple[str, str]:
    return f"#SBATCH --cpus-per-task={count:.0f}", f"{count:.0f}"
