"""HTCondor 8.8 and later."""

from __future__ import annotations

import os

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.commands import Commands
from troubleshoot.collect.condor.client import Client
from troubleshoot.collect.condor.evidence import JobEvidence
from troubleshoot.collect.condor.host import collect_host


class Condor:
    name = "HTCondor"
    program = "condor_q"

    def __init__(self, commands: Commands) -> None:
        self._client = Client(commands)

    def is_configured(self) -> bool:
        return self._client.has_broken_config or os.path.exists(os.path.join(self._client.log_folder, "MasterLog"))

    def latest_job(self, user: str) -> tuple[float, str]:
        return self._client.latest_job(user)

    def owner_of(self, job: str) -> str:
        return self._client.find(job)[0]["Owner"]

    def collect_job(self, job: str) -> Collection:
        return JobEvidence(self._client).collect(job)

    def collect_host(self, collection: Collection) -> tuple[bool, list[str]]:
        return collect_host(self._client, collection)
