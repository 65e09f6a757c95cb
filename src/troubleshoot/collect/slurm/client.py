"""Look jobs up with scontrol, squeue and sacct."""

from __future__ import annotations

import functools
import re
import time

from troubleshoot.collect.collection import UnknownJob
from troubleshoot.collect.commands import Answer, Commands
from troubleshoot.collect.slurm.records import Fields, Job, moment, split_records
from troubleshoot.errors import InputError

#: sacct refuses a field that it does not know, so each is listed under the release that brought it.
_SACCT_FIELDS = {
    (0, 0): "JobID JobIDRaw JobName User Partition State ExitCode Submit Start End Elapsed Timelimit TotalCPU "
    "AllocCPUS NNodes NodeList ReqMem ReqTRES AllocTRES MaxRSS WorkDir",
    (18, 8): "TRESUsageInTot",
    (21, 8): "SubmitLine",
    (24, 5): "StdOut StdErr",
}
#: Job names and command lines can hold a bar.
_SEPARATOR = "\x1f"
_DAYS_SEARCHED = 7


class Client:
    def __init__(self, commands: Commands) -> None:
        self.ask = commands.ask
        #: Why the controller, or accounting, gave no answer.
        self.controller_failure = ""
        self.accounting_failure = ""

    @functools.cached_property
    def version(self) -> str:
        found = re.search(r"\d+\.\d+\.\d+", self.ask("scontrol", "--version").output)
        return found[0] if found else ""

    def is_at_least(self, *release: int) -> bool:
        return tuple(map(int, re.findall(r"\d+", self.version) or [0, 0])) >= release

    @functools.cached_property
    def ping(self) -> Answer:
        """It fails at once where other commands retry for 20 s. Before 18.08 it exits 0 whatever it finds."""
        answer = self.ask("scontrol", "ping")
        is_up = re.search(r"\b(?:is|are) (?:\w+/)?UP\b", answer.output)
        down = "\n".join(line for line in answer.output.splitlines() if "DOWN" in line)
        return answer._replace(failure="" if is_up else down or answer.failure)

    def ask_controller(self, program: str, *arguments: str) -> Answer:
        if self.ping.failure:
            return self.ping
        return self.ask(program, *arguments)

    @functools.cached_property
    def config(self) -> Fields:
        shown = self.ask_controller("scontrol", "show", "config").output
        return {name: value for name, value in re.findall(r"(?m)^(\S+) += (.*)", shown) if value != "(null)"}

    def find(self, job_id: str) -> list[Job]:
        """The job, or every task of an array. The controller's word wins, as accounting lags behind it."""
        live = self._live(job_id)
        jobs = {job.id: job for job in self._accounted(job_id) if not (live and "[" in job.id)}
        for job in live:
            # Ids are reused after a reset or a wrap-around.
            if job.id in jobs and jobs[job.id]["SubmitTime"] == job["SubmitTime"]:
                job.rows, job.fields = jobs[job.id].rows, jobs[job.id].fields | job.fields
            jobs[job.id] = job
        if not jobs:
            raise self._why_not_found(job_id)
        return list(jobs.values())

    def _live(self, job_id: str) -> list[Job]:
        answer = self.ask_controller("scontrol", "show", "job", job_id)
        if answer.failure and not re.search(r"Invalid job id|Job \S+ not found", answer.failure):
            self.controller_failure = answer.complaint
        return [Job.from_record(record) for record in split_records(answer.output, "JobId")]

    def _accounted(self, job_id: str) -> list[Job]:
        names = [name for since, listed in _SACCT_FIELDS.items() if self.is_at_least(*since) for name in listed.split()]
        rows: dict[str, list[Fields]] = {}
        for row in self._sacct(names, "--jobs", job_id):
            job, _, step = row["JobID"].partition(".")
            if not step or job in rows:
                rows.setdefault(job, []).append(row)
        return [Job.from_rows(each) for each in rows.values()]

    def _sacct(self, names: list[str], *selection: str) -> list[Fields]:
        layout = ["--noheader", "--parsable2", f"--delimiter={_SEPARATOR}", f"--format={','.join(names)}"]
        answer = self.ask("sacct", *selection, *layout)
        if answer.failure:
            is_off = "accounting storage is disabled" in answer.failure
            self.accounting_failure = "this cluster keeps no accounting" if is_off else answer.complaint
        cells = (line.split(_SEPARATOR) for line in answer.output.split("\n"))
        return [dict(zip(names, row, strict=True)) for row in cells if len(row) == len(names)]

    def _why_not_found(self, job_id: str) -> InputError:
        if self.controller_failure:
            return self._unreachable()
        if self.accounting_failure:
            kept = self.config.get("MinJobAge", "a few minutes")
            return UnknownJob(
                f"Slurm knows no job {job_id}. The id is wrong, or the job was purged: the controller forgets a job "
                f"{kept} after its end, and {self.accounting_failure}. Name the job's output file instead"
            )
        return UnknownJob(
            f"Slurm knows no job {job_id}, in its queue or its accounting. The id is wrong, or the job is on "
            "another cluster, purged, or hidden as another user's"
        )

    def _unreachable(self) -> InputError:
        return InputError(
            f"Slurm's controller does not answer ({self.controller_failure}). Try again later, or ask the admin to "
            "run 'troubleshoot diagnose --host' on it; a job's output file can be diagnosed without it"
        )

    def has_successor(self, job: Job) -> bool:
        """Whether a later job of the same name has run in the same folder."""
        selection = "--states=all", "--user", job.owner, f"--name={job['JobName']}"
        queue = self.ask_controller("squeue", "--noheader", "--all", *selection, "--format=%S %F %Z")
        return any(
            job.run.end <= moment(start) <= time.time()
            and folder == job["WorkDir"]
            and int(other) > job.number("JobId")
            for start, other, folder in re.findall(r"(?m)^(\S+) (\d{1,10}) (.*)", queue.output)
        )

    def latest_job(self, user: str) -> tuple[float, str]:
        queue = self.ask_controller("squeue", "--noheader", "--all", "--states=all", "--user", user, "--format=%V %F")
        jobs = [(moment(when), int(job)) for when, job in re.findall(r"(?m)^(\S+) (\d{1,10})$", queue.output)]
        since = time.strftime("%Y-%m-%d", time.localtime(time.time() - _DAYS_SEARCHED * 86400))
        for row in self._sacct(["Submit", "JobID"], "--allocations", "--user", user, "--starttime", since):
            jobs += [(moment(row["Submit"]), int(number)) for number in re.findall(r"^\d{1,10}", row["JobID"])]
        self.controller_failure = queue.complaint
        if not jobs and queue.failure:
            raise self._unreachable()
        if not jobs:
            where = f"queue, and {self.accounting_failure}" if self.accounting_failure else ""
            raise UnknownJob(
                f"Slurm has no job of {user}'s in its {where or f'queue or the last {_DAYS_SEARCHED} days'}"
            )
        submitted, number = max(jobs)
        return submitted, str(number)
