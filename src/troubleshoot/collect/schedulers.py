"""Find the scheduler that knows a job."""

from __future__ import annotations

import platform
import re
import shutil
from collections.abc import Callable
from typing import Protocol, TypeVar

from troubleshoot.collect.collection import Collection, UnknownJob, current_user
from troubleshoot.collect.commands import Commands
from troubleshoot.collect.condor import Condor
from troubleshoot.collect.slurm import Slurm
from troubleshoot.errors import InputError
from troubleshoot.overview import Overview

_JOB_ID = re.compile(r"(\d{1,10})([_+]\d{1,10})?(\.(?:\d{1,10}|batch|extern))?", re.ASCII)
_NO_SCHEDULER = (
    "neither Slurm's scontrol nor HTCondor's condor_q is on the PATH: run this on the cluster's login or submit "
    "node (after 'module load slurm', if it has one), or name the log files instead"
)
_Result = TypeVar("_Result")


class Scheduler(Protocol):
    name: str
    program: str

    def is_configured(self) -> bool:
        """Whether it has been set up on this machine, and not merely installed."""

    def latest_job(self, user: str) -> tuple[float, str]:
        """When the user's latest job was submitted, and its id."""

    def owner_of(self, job: str) -> str: ...

    def collect_job(self, job: str) -> Collection: ...

    def collect_host(self, collection: Collection) -> tuple[bool, list[str]]:
        """Whether it answers, and sentences about it."""


def collect_job(job_id: str) -> Collection:
    """The evidence on `1234`, `1234_7`, `56.0` or `last`. Raises InputError when there is none to be had."""
    return _ask_about(job_id, lambda scheduler, job: scheduler.collect_job(job))


def job_owner(job_id: str) -> str:
    return _ask_about(job_id, lambda scheduler, job: scheduler.owner_of(job))


def collect_host() -> Collection:
    collection, schedulers = Collection(), _installed()
    answers = [scheduler.collect_host(collection) for scheduler in schedulers]
    silent = [scheduler.name for scheduler, (is_up, _) in zip(schedulers, answers, strict=True) if not is_up]
    names, host = " and ".join(scheduler.name for scheduler in schedulers), platform.node()
    headline = (
        f"{' and '.join(silent)} cannot be reached from {host}." if silent else f"{names} can be reached from {host}."
    )
    details = [f"{platform.system()} {platform.release()} on {platform.machine()}."]
    details += [sentence for _, sentences in answers for sentence in sentences]
    collection.host = Overview(host, names, "down" if silent else "up", headline, tuple(details))
    return collection


def _installed() -> list[Scheduler]:
    commands = Commands()
    known: list[Scheduler] = [Slurm(commands), Condor(commands)]
    installed = [scheduler for scheduler in known if shutil.which(scheduler.program)]
    if not installed:
        raise InputError(_NO_SCHEDULER)
    return [scheduler for scheduler in installed if installed[1:] and scheduler.is_configured()] or installed


def _ask_about(job_id: str, ask: Callable[[Scheduler, str], _Result]) -> _Result:
    errors = []
    for scheduler, job in _candidates(job_id.strip()):
        try:
            return ask(scheduler, job)
        except InputError as error:
            errors.append(error)
    raise InputError("; ".join(map(str, errors)))


def _candidates(job_id: str) -> list[tuple[Scheduler, str]]:
    """`56.0` is HTCondor's before it is a step of Slurm's job 56; a bare number is Slurm's first."""
    if job_id == "last":
        return [_latest(_installed())]
    parts = _JOB_ID.fullmatch(job_id)
    if not parts or not int(parts[1]):
        raise InputError(f"'{job_id[:40]}' is not a job id: write it as 1234, 1234_7, 56.0 or last")
    number, task, step = str(int(parts[1])), parts[2] or "", parts[3] or ""
    ids = {Slurm.name: number + task}
    if not task and not step[1:].isalpha():
        ids[Condor.name] = number + (f".{int(step[1:])}" if step else "")
    found = [(scheduler, ids[scheduler.name]) for scheduler in _installed() if scheduler.name in ids]
    if not found:
        raise InputError(f"{job_id} is a Slurm job's id, but only HTCondor is installed here")
    return found[-1:] if step else found


def _latest(schedulers: list[Scheduler]) -> tuple[Scheduler, str]:
    found, errors = [], []
    for scheduler in schedulers:
        try:
            found.append((*scheduler.latest_job(current_user()), scheduler))
        except InputError as error:
            errors.append(error)
    if not found:
        raise UnknownJob("; ".join(map(str, errors)))
    _, job, scheduler = max(found, key=lambda each: each[0])
    return scheduler, job
