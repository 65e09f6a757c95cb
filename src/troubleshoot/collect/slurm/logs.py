"""What Slurm's daemons logged about a job."""

from __future__ import annotations

import glob
import os
import platform
import re
from collections.abc import Iterable

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.daemonlogs import Stamped, read_log, stamp, text_of
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.records import Job, moment
from troubleshoot.values import members

_ANY_JOB = re.compile(r"(?i)(?:\b(?:job_?id|stepid|job)[ =:]+|\] \[)(\d+(?:_\d+)?)")
_REQUEUE_SECONDS = 3600


def log_paths(setting: str, node: str = "*") -> list[str]:
    """`%h` and `%n` stand for a host's or node's name."""
    return sorted(glob.glob(re.sub("%[hn]", node, glob.escape(setting)))) or [re.sub("%[hn]", node, setting)]


def add_daemon_logs(client: Client, job: Job, nodes: list[str], collection: Collection) -> None:
    """`nodes` are those whose own troubles bear on the job."""
    since = moment(job["SubmitTime"]) - _REQUEUE_SECONDS * bool(job.number("Restarts"))
    controller = client.config.get("SlurmctldHost[0]") or client.config.get("ControlMachine") or "the controller"
    wanted = [("slurmctld", controller.partition("(")[0])]
    if job.has_run:
        wanted.append(("slurmd", job["BatchHost"] or next(iter(members(job["NodeList"]) or nodes), "its node")))
    for daemon, host in wanted:
        setting = client.config.get(f"{daemon.capitalize()}LogFile", "")
        path = log_paths(setting, host)[0]
        try:
            lines = list(read_log(path, since))
        except OSError as error:
            if job.state in ("failed", "held"):
                is_here = os.path.exists(path) or host == platform.node().partition(".")[0]
                why = error.strerror if setting and is_here else "not on this machine"
                collection.skip(
                    path or f"<{daemon}'s log>",
                    f"{why}. If more is needed, ask the admin for the lines about job {job['JobId']} in "
                    f"{daemon}'s log on {host}, from {stamp(since)}",
                )
            continue
        excerpt = _about(job, lines, nodes, with_neighbours=daemon == "slurmd" and not job.is_fine)
        collection.add_text(f"<job {job.plain_id} in {path}>", text_of(excerpt), job.plain_id)


def _about(job: Job, lines: list[Stamped], nodes: list[str], with_neighbours: bool) -> Iterable[Stamped]:
    """Errors on a node often name no job, so those logged in the same second as the job's lines count too."""
    ours = {job["JobId"], job.id}
    named = [set(_ANY_JOB.findall(line)) for _, line in lines]
    seconds = {when for (when, _), jobs in zip(lines, named, strict=True) if jobs & ours}
    about_nodes = re.compile(rf"\b(?:{'|'.join(map(re.escape, nodes))})\b") if nodes else None
    last = stamp(job.run.end + 60) if job.run.end < float("inf") else "9"
    for (when, line), jobs in zip(lines, named, strict=True):
        if jobs & ours:
            yield when, line
        elif not jobs and when <= last:
            is_neighbour = with_neighbours and when in seconds and "error" in line
            if is_neighbour or (about_nodes and about_nodes.search(line)):
                yield when, line
