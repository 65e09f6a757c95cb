"""Gather what bears on one Slurm job, and nothing that does not: a sick node elsewhere is no fault of the job's."""

from __future__ import annotations

import glob
import re
from collections import Counter

from troubleshoot.collect import usage
from troubleshoot.collect.collection import Collection, Run, current_user
from troubleshoot.collect.slurm import overview
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.files import add_outputs, add_script
from troubleshoot.collect.slurm.logs import add_daemon_logs
from troubleshoot.collect.slurm.records import Fields, Job, parse_record, split_records
from troubleshoot.collect.tasks import most_telling
from troubleshoot.errors import InputError
from troubleshoot.overview import Overview, Resource
from troubleshoot.values import members

_MOST_JOBS = 12
_MOST_NODES = 20
_ACCOUNTING_COLUMNS = ("JobID", "State", "ExitCode", "Elapsed", "Timelimit", "ReqMem", "MaxRSS", "NodeList")
_OUT_OF_SERVICE = re.compile(r"DOWN|DRAIN|FAIL|INVAL|NOT_RESPONDING|\*")
_WAITS_FOR_NODES = re.compile(r"ReqNodeNotAvail|Nodes.required|NodeDown|BadConstraints|PartitionConfig")
#: People's own text, in which the name of an error is no sign of one.
_OWN_TEXT = re.compile(r"(?m)^ *(?:SubmitLine|Comment|Extra)=.*\n| JobName=.*| --wrap\b(?s:.*)")


class JobEvidence:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._collection = Collection()
        self._seen: set[str] = set()

    def collect(self, job_id: str) -> Collection:
        try:
            jobs = self._client.find(job_id)
        except InputError as error:
            return self._output_alone(job_id, error)
        self._collection.owner = jobs[0].owner
        chosen = most_telling(jobs, lambda job: (job.state, job.slurm_state, job["ExitCode"], job["Reason"]))
        lead = chosen[0]
        details, resources = self._add(lead)
        if len(jobs) > 1 or "[" in lead.id:
            parts = "components" if "+" in lead.id else "tasks"
            details.insert(0, f"Of the {parts} of job {job_id}: {overview.tally(jobs)}.")
        for job in chosen[1:]:
            # The components of a heterogeneous job share one script, and so its ending.
            if "+" in job.id and (job.slurm_state, job["ExitCode"]) == (lead.slurm_state, lead["ExitCode"]):
                continue
            self._add(job)
            details.append(overview.headline(job))
        scheduler = f"Slurm {self._client.version}".strip()
        self._collection.add_text("<scontrol --version>", scheduler.lower())
        self._note_silent_daemons(lead)
        self._collection.job = Overview(
            job_id, scheduler, lead.state, overview.headline(lead), tuple(details), resources, lead["Reason"]
        )
        return self._collection

    def _output_alone(self, job_id: str, error: InputError) -> Collection:
        """Slurm has forgotten the job or is down, but an output file with the usual name may be at hand."""
        paths = sorted(glob.glob(f"slurm-{job_id}.out") + glob.glob(f"slurm-{job_id}_*.out"))[:_MOST_JOBS]
        if not paths:
            raise error
        for path in paths:
            self._collection.add_job_file(path, Run(path[len("slurm-") : -len(".out")], current_user()))
        headline = f"Only the output of job {job_id} was found."
        self._collection.job = Overview(job_id, "Slurm", "unknown", headline, (f"{str(error).rpartition('. ')[0]}.",))
        return self._collection

    def _note_silent_daemons(self, job: Job) -> None:
        if self._client.controller_failure:
            self._collection.skip("<scontrol show job>", f"{self._client.controller_failure}; only accounting was read")
        if self._client.accounting_failure and job.has_ended:
            self._collection.skip("<sacct>", f"{self._client.accounting_failure}, so the job's usage is unknown")

    def _add(self, job: Job) -> tuple[list[str], tuple[Resource, ...]]:
        """Returns what there is to say about the job."""
        self._seen.add(job.id)
        collection, key = self._collection, job.plain_id
        self._add_records(job)
        script = add_script(self._client, job, collection)
        noticed = add_outputs(self._client, job, script, collection) if job.has_run and job["BatchFlag"] != "0" else []
        details = overview.details(job)
        partition: Fields = {}
        nodes: list[str] = []
        if not job.is_fine:
            partition = self._add_partition(job)
            nodes = self._add_nodes(job, partition, details)
        add_daemon_logs(self._client, job, nodes, collection)
        details += self._add_failed_dependencies(job)
        resources = overview.resources(job, partition)
        collection.add_text(f"<checks on job {key}>", "\n".join([*noticed, *usage.as_evidence(resources)]), key)
        return details, resources

    def _add_records(self, job: Job) -> None:
        collection, key = self._collection, job.plain_id
        collection.add_text(f"<scontrol show job {key}>", _OWN_TEXT.sub("", job.record), key)
        collection.add_text(f"<command line of job {key}>", _OWN_TEXT.sub("", job["SubmitLine"]), key)
        if job.is_waiting:
            # Only squeue's wording of a reason is whole in every release.
            queue = self._client.ask_controller("squeue", "--all", "--jobs", key, "--format=%i|%P|%T|%R")
            waiting = [line for line in queue.output.splitlines() if line.startswith(("JOBID", f"{job.id}|"))]
            collection.add_text(f"<squeue -j {key}>", "\n".join(waiting), key)
        elif job.rows:
            # Slurm cancels the steps that are left when a script ends, such as mpirun's daemons.
            rows = [row for row in job.rows if not (job.is_fine and row["State"].startswith("CANCELLED"))]
            table = [_ACCOUNTING_COLUMNS, *([row[column] for column in _ACCOUNTING_COLUMNS] for row in rows)]
            collection.add_text(f"<sacct -j {key}>", "\n".join(map("|".join, table)), key)

    def _add_partition(self, job: Job) -> Fields:
        shown = self._client.ask_controller("scontrol", "--all", "show", "partition").output
        wanted = job["Partition"].split(",")
        records = [
            each for each in split_records(shown, "PartitionName") if parse_record(each)["PartitionName"] in wanted
        ]
        if job.is_waiting and job["Reason"].startswith(("Partition", "BadConstraints")):
            self._collection.add_text(f"<scontrol show partition {job['Partition']}>", "\n".join(records), job.plain_id)
        return parse_record(records[0]) if records else {}

    def _add_nodes(self, job: Job, partition: Fields, details: list[str]) -> list[str]:
        """Returns the nodes whose being out of service bears on the job."""
        names = job["ReqNodeList"] or partition.get("Nodes", "") if job.is_waiting else job["NodeList"]
        shown = self._client.ask_controller("scontrol", "show", "node", "--", names).output if names else ""
        nodes = {record: parse_record(record) for record in split_records(shown, "NodeName")}
        out = {record: node for record, node in nodes.items() if _OUT_OF_SERVICE.search(node.get("State", ""))}
        if job.is_waiting and partition:
            states = Counter(node.get("State", "").lower() for node in nodes.values())
            counts = ", ".join(f"{count} {state}" for state, count in states.most_common())
            details.append(
                f"Partition {partition['PartitionName']} is {partition.get('State', '').lower()}. Nodes: {counts}."
            )
        if not _suffers_from_nodes(job, all_are_out=len(out) == len(nodes)):
            return []
        if job.is_waiting and re.search("(?i)reserv", job["Reason"]):
            self._collection.add_answer(self._client.ask_controller("scontrol", "show", "reservation"), job.plain_id)
        if job.state == "pending" and nodes and len(out) == len(nodes):
            # Slurm's own reason is then at times a bare "Resources".
            checked = f"Every node that the job could use is out of service: {names}"
            self._collection.add_text(f"<checks on the nodes of job {job.plain_id}>", checked, job.plain_id)
        records = list(out)[:_MOST_NODES]
        self._collection.add_text(f"<scontrol show node {names}>", "\n".join(records), job.plain_id)
        details += [f"{out[each]['NodeName']} is {out[each]['State']}: {_reason(each)}" for each in records[:3]]
        return [out[record]["NodeName"] for record in records] or members(job["NodeList"])[:_MOST_NODES]

    def _add_failed_dependencies(self, job: Job) -> list[str]:
        details = []
        failed = re.findall(r":(\d+(?:_\d+)?)(?:_\*)?(?:\+\d+)?\(failed\)", job["Dependency"])
        if not failed and "NeverSatisfied" in job["Reason"]:
            failed = re.findall(r":(\d+(?:_\d+)?)", job["Dependency"])
        for job_id in failed[:_MOST_JOBS]:
            try:
                earlier = most_telling(self._client.find(job_id), lambda each: (each.state,))[0]
            except InputError as error:
                self._collection.skip(f"<job {job_id}>", str(error))
                continue
            # Anyone can depend on any job, and the chat bot reads on behalf of this one's owner.
            if earlier.owner != job.owner:
                details.append(f"Job {job_id} is another user's; ask them why it did not end well.")
            elif earlier.id not in self._seen and len(self._seen) < _MOST_JOBS:
                details += [f"Before it: {overview.headline(earlier)}", *self._add(earlier)[0]]
        return details


def _suffers_from_nodes(job: Job, all_are_out: bool) -> bool:
    if job.is_waiting:
        is_for_nodes = all_are_out and job["Reason"] in ("", "Resources", "Priority")
        return is_for_nodes or bool(_WAITS_FOR_NODES.match(job["Reason"]) or (job.state == "held" and job.has_run))
    return job.slurm_state in ("NODE_FAIL", "BOOT_FAIL")


def _reason(record: str) -> str:
    found = re.search(r"Reason=(.*)", record)
    return found[1] if found else "no reason is given"
