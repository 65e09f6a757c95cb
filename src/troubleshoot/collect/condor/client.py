"""Look jobs up with condor_q and condor_history."""

from __future__ import annotations

import functools
import re

from troubleshoot.collect.collection import UnknownJob
from troubleshoot.collect.commands import Answer, Commands
from troubleshoot.collect.condor.ads import Ad, parse_ads
from troubleshoot.errors import InputError

#: Enough to tell how each job of a large cluster or DAG went, without fetching every whole ad.
_BRIEF = (
    "ClusterId,ProcId,Owner,JobStatus,ExitCode,ExitBySignal,ExitSignal,HoldReasonCode,QDate,DAGManJobId,DAGNodeName"
)
#: condor_history reads its whole file unless it is told when to stop.
_MOST_SCANNED = "200000"
_LATEST_JOBS = "50"


class Client:
    def __init__(self, commands: Commands) -> None:
        self.ask = commands.ask
        #: Why the queue, or the history, gave no answer.
        self.queue_failure = ""
        self.history_failure = ""

    @functools.cached_property
    def banner(self) -> Answer:
        return self.ask("condor_version")

    @property
    def version(self) -> str:
        found = re.search(r"\d+\.\d+\.\d+", self.banner.output)
        return found[0] if found else ""

    @property
    def log_folder(self) -> str:
        return "" if self._log_setting.failure else self._log_setting.output.strip()

    @property
    def has_broken_config(self) -> bool:
        return "Configuration Error" in self._log_setting.failure

    @functools.cached_property
    def _log_setting(self) -> Answer:
        return self.ask("condor_config_val", "LOG")

    def find(self, job_id: str) -> list[Ad]:
        """One job's whole ad, or brief ads of all a cluster's jobs. The queue is asked first: jobs move from it."""
        if "." in job_id:
            ads = self._queue(job_id) or self._history(job_id, "-limit", "1")
        else:
            ads = self.brief(f"ClusterId == {job_id}")
        if not ads and self.queue_failure:
            raise self._unreachable()
        if not ads:
            history = f"its queue, and {self.history_failure}" if self.history_failure else "its queue or its history"
            raise UnknownJob(
                f"HTCondor has no job {job_id} in {history}. The id is wrong, the job was submitted on another "
                "machine, or it was purged from the history. Name the job's log and error files instead"
            )
        return ads

    def brief(self, constraint: str, *history_options: str) -> list[Ad]:
        selection = "-constraint", constraint, "-attributes", _BRIEF
        queued = self._queue("-allusers", *selection)
        ended = self._history(*selection, "-scanlimit", _MOST_SCANNED, *history_options)
        # The history runs from the latest job back, and an id can recur in it after a reset.
        ads = {ad.id: ad for ad in [*reversed(ended), *queued]}
        return sorted(ads.values(), key=lambda ad: (ad.number("ClusterId"), ad.number("ProcId")))

    def latest_job(self, user: str) -> tuple[float, str]:
        ads = self.brief(f'Owner == "{user}" && DAGManJobId =?= undefined', "-limit", _LATEST_JOBS)
        if not ads:
            raise self._unreachable() if self.queue_failure else UnknownJob(f"HTCondor has no job of {user}'s")
        return ads[-1].number("QDate"), ads[-1]["ClusterId"]

    def _queue(self, *selection: str) -> list[Ad]:
        answer = self.ask("condor_q", "-long", *selection)
        self.queue_failure = self.queue_failure or _complaint(answer)
        return parse_ads(answer.output, "condor_q")

    def _history(self, *selection: str) -> list[Ad]:
        answer = self.ask("condor_history", "-long", *selection)
        self.history_failure = self.history_failure or _complaint(answer)
        return parse_ads(answer.output, "condor_history")

    def _unreachable(self) -> InputError:
        return InputError(
            f"HTCondor's schedd does not answer ({self.queue_failure}). Try again later, or ask the admin to run "
            "'troubleshoot diagnose --host' here; a job's log and error files can be diagnosed without it"
        )


def _complaint(answer: Answer) -> str:
    """These tools put the error first, and general advice after it."""
    return answer._replace(failure=answer.failure.partition("\n")[0]).complaint
