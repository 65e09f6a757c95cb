"""A job's batch script, and the files that it wrote to."""

from __future__ import annotations

import glob
import os
import re
from pathlib import Path

from troubleshoot.collect.collection import Collection, current_user
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.records import Job, moment
from troubleshoot.values import members

_SYMBOL = re.compile(r"%(\d{0,2})([%AabJjNnrSstux])")
_OPTIONS = {"StdOut": "-o|--output", "StdErr": "-e|--error"}
#: The end of sbatch's command line is the job's own, and may have an -o too.
_ARGUMENTS = re.compile(r"\s(?:--wrap\b|[^-\s]\S*\.(?:sh|bash|slurm|sbatch|job|py)\s).*", re.DOTALL)
_MOST_FILES = 20


def add_script(client: Client, job: Job, collection: Collection) -> str:
    """The script as it was submitted, if Slurm still has it, and otherwise the file as it is now."""
    script = ""
    # Before 18.08 this would write a file called "-".
    if job.record and client.is_at_least(18, 8):
        script = client.ask_controller("scontrol", "write", "batch_script", job["JobId"], "-").output
    if "#!" not in script and job.rows and client.is_at_least(21, 8):
        script = client.ask("sacct", "--batch-script", "--jobs", job["JobId"]).output
    name = f"<script of job {job['ArrayJobId'] or job.id.partition('_')[0]}>"
    if "#!" in script:
        script = script[script.index("#!") :]
        collection.add_text(name, script)
        return script
    path = job["Command"].partition(" ")[0]
    if job["BatchFlag"] == "1" and os.path.isabs(path):
        content = collection.read_job_file(path, job.run._replace(start=0, end=moment(job["SubmitTime"])))
        script = content.decode(errors="replace")
        collection.add_text(path, script)
    elif job["BatchFlag"] != "0":
        collection.skip(name, "Slurm no longer has it; name the file to have it read")
    return script


def add_outputs(client: Client, job: Job, script: str, collection: Collection) -> list[str]:
    """Returns what was noticed about the folders of files that are missing."""
    noticed = []
    for pattern in dict.fromkeys(_patterns(job, script)):
        expanded = os.path.join(glob.escape(job["WorkDir"]), expand(pattern, job))
        paths = sorted(glob.glob(expanded))[:_MOST_FILES]
        for path in paths:
            if job.id.partition("_")[0] in os.path.basename(path) or job["JobId"] in os.path.basename(path):
                collection.add_job_file(path, job.run._replace(end=float("inf")))
            else:
                collection.add_job_file(path, job.run._replace(has_successor=client.has_successor(job)))
        if not paths:
            path = re.sub(r"\[([*?\[])\]", r"\1", expanded)
            collection.skip(path, "the job's output should be here, but no such file can be seen from this machine")
            noticed += _about_folder(os.path.dirname(path), job)
    return noticed


def _about_folder(folder: str, job: Job) -> list[str]:
    """A job that cannot open its output fails before its script starts, and only its node's log says why."""
    never_began = job["ExitCode"] == "0:53" or job["Reason"] == "JobLaunchFailure"
    if job.owner != current_user() or not never_began or not os.path.isabs(folder):
        return []
    nearest = next(str(each) for each in (Path(folder), *Path(folder).parents) if os.path.isdir(each))
    if not os.access(nearest, os.W_OK):
        return [f"The folder for the job's output is not writable: {nearest}"]
    return [] if os.path.isdir(folder) else [f"The folder for the job's output does not exist: {folder}"]


def _patterns(job: Job, script: str) -> list[str]:
    """Accounting keeps these names only from 24.05 on; before that, they are read from the submission."""
    submission = [_ARGUMENTS.sub("", job["SubmitLine"]), *reversed(re.findall(r"(?m)^#SBATCH\b.*", script))]
    named = {field: job[field] or _option(flags, submission) for field, flags in _OPTIONS.items()}
    named["StdOut"] = named["StdOut"] or ("slurm-%A_%a.out" if "_" in job.id else "slurm-%j.out")
    return [pattern for pattern in named.values() if pattern and pattern != os.devnull]


def _option(flags: str, lines: list[str]) -> str:
    found = (re.search(rf"""\s(?:{flags})[= ]*("[^"]+"|'[^']+'|\S+)""", line) for line in lines)
    return next((match[1].strip("\"'") for match in found if match), "")


def expand(pattern: str, job: Job) -> str:
    """Slurm's file name pattern, as a glob pattern: what only the node knows becomes `*`."""
    if "\\" in pattern:
        return glob.escape(pattern.replace("\\", ""))
    array, _, task = job.id.partition("_")
    node = job["BatchHost"] or next(iter(members(job["NodeList"])), "")
    known = {"%": "%", "j": job["JobId"], "J": job["JobId"], "u": job.owner, "x": job["JobName"], "N": node}
    if task.isdigit():
        known |= {"A": array, "a": task, "b": task[-1]}
    else:
        known["A"] = job["JobId"]

    def replacement(symbol: re.Match[str]) -> str:
        value = known.get(symbol[2], "")
        return value.zfill(min(int(symbol[1] or 0), 10)) if value.isdigit() else glob.escape(value) or "*"

    return _SYMBOL.sub(replacement, glob.escape(pattern))
