"""Gather what bears on one HTCondor job, cluster or DAG."""

from __future__ import annotations

import os
import re

from troubleshoot.collect import usage
from troubleshoot.collect.collection import Collection, Run, UnknownJob
from troubleshoot.collect.condor import overview
from troubleshoot.collect.condor.ads import Ad
from troubleshoot.collect.condor.client import Client
from troubleshoot.collect.condor.logs import add_daemon_logs, add_dagman_log, add_event_log, blank
from troubleshoot.collect.condor.waiting import ordinary_wait
from troubleshoot.collect.tasks import most_telling
from troubleshoot.overview import Overview

_DEEPEST_DAG = 3
#: The environment and claims hold secrets. A policy's wording, and what is over, are no sign of a fault.
_NOT_EVIDENCE = re.compile(
    r"(?m)^(?:Env(?:ironment)?|\w*ClaimIds?|(?:Periodic|OnExit)\w*(?:Reason|SubCode)|Last(?:Hold|Release)\w+) = .*\n"
)
_NOT_EVIDENCE_IN_SUBMIT_FILE = re.compile(
    r"(?im)^[ \t]*(?:\+|MY\.)?(?:env(?:ironment)?|(?:periodic|on_?exit)\w*reason)[ \t]*=(?:.*\\\r?\n)*.*"
)


class JobEvidence:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._collection = Collection()

    def collect(self, job_id: str) -> Collection:
        ads = self._client.find(job_id)
        chosen = ads if "." in job_id else self._whole(ads)
        if not chosen:
            raise UnknownJob(f"HTCondor listed job {job_id}, but then gave no details of it; try again")
        lead = chosen[0]
        self._collection.owner = lead["Owner"]
        details = [f"Of the jobs in cluster {job_id}: {overview.tally(ads)}."] if ads[1:] else []
        details += self._add(lead, 0)
        for ad in chosen[1:]:
            details += [overview.headline(ad), *self._add(ad, 0)]
        self._collection.add_answer(self._client.banner)
        if self._client.queue_failure:
            self._collection.skip("<condor_q>", f"{self._client.queue_failure}; only the history was read")
        scheduler = f"HTCondor {self._client.version}".strip()
        self._collection.job = Overview(
            job_id, scheduler, lead.state, overview.headline(lead), tuple(details), overview.resources(lead)
        )
        return self._collection

    def _whole(self, brief: list[Ad]) -> list[Ad]:
        """The whole ads of the jobs that are worth a look."""
        found = []
        for ad in most_telling(brief, lambda ad: (ad.state, ad["ExitCode"], ad["ExitSignal"], ad["HoldReasonCode"])):
            try:
                found += self._client.find(ad.id)
            except UnknownJob as error:
                self._collection.skip(f"<job {ad.id}>", str(error))
        return found

    def _add(self, ad: Ad, depth: int) -> list[str]:
        """Returns what there is to say about the job."""
        collection = self._collection
        # DAGMan's own ending follows from its nodes', so it is tied to no one job.
        key = "" if ad.dag_files else ad.id
        collection.add_text(f"<{ad.program} -long {ad.id}>", _NOT_EVIDENCE.sub("", ad.current_text), key)
        if ad.dag_files and ad.has_run:
            return self._add_dag(ad, depth)
        details = self._add_analysis(ad, key) if ad.state == "pending" else []
        run = ad.run._replace(has_successor=add_event_log(ad, collection))
        for name in ("Out", "Err") if ad.has_run else ():
            # With file transfer, the output comes back only when the job ends by itself.
            if ad.path(name) and (ad.state in ("completed", "failed") or os.path.isfile(ad.path(name))):
                collection.add_job_file(ad.path(name), run)
        self._add_submit_file(ad, run)
        add_daemon_logs(self._client.log_folder, ad, collection)
        resources = overview.resources(ad)
        proposals = [*usage.as_evidence(resources), *overview.as_attributes(resources)]
        collection.add_text(f"<checks on job {ad.id}>", "\n".join(proposals), key)
        return details + overview.details(ad)

    def _add_analysis(self, ad: Ad, key: str) -> list[str]:
        analysis = self._client.ask("condor_q", "-better-analyze", ad.id)
        if reason := ordinary_wait(ad, analysis.output):
            return [reason]
        self._collection.add_answer(analysis, key)
        return []

    def _add_submit_file(self, ad: Ad, run: Run) -> None:
        """Releases after 23.0 record its name, relative to a folder that is usually the job's own."""
        if os.path.isfile(path := ad.path("JobSubmitFile")):
            content = self._collection.read_job_file(path, run._replace(start=0, end=ad.number("QDate")))
            text = _NOT_EVIDENCE_IN_SUBMIT_FILE.sub(lambda line: blank(line[0]), content.decode(errors="replace"))
            self._collection.add_text(path, text, run.job)

    def _add_dag(self, ad: Ad, depth: int) -> list[str]:
        for path in ad.dag_files:
            self._collection.add_job_file(path, ad.run._replace(job="", start=0))
        self._collection.add_job_file(ad.path("Err"), ad.run._replace(job=""))
        # A node that was retried has several jobs, of which the last counts.
        jobs = self._client.brief(f"DAGManJobId == {ad['ClusterId']}")
        last_cluster = {job["DAGNodeName"]: job["ClusterId"] for job in jobs}
        latest = [job for job in jobs if job["ClusterId"] == last_cluster[job["DAGNodeName"]]]
        add_dagman_log(
            ad, [job for job in jobs if job["ClusterId"] != last_cluster[job["DAGNodeName"]]], self._collection
        )
        details = [f"Of its nodes' jobs: {overview.tally(latest)}."] if latest else []
        troubled = [job for job in latest if job.state not in ("completed", "running")]
        for node in self._whole(troubled) if ad.state != "completed" and depth < _DEEPEST_DAG else ():
            details += [overview.headline(node), *self._add(node, depth + 1)]
        return details
