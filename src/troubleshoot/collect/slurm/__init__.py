"""Slurm 17.11 and later. Its text formats are read, because its JSON changes with every release."""

from __future__ import annotations

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.commands import Commands
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.evidence import JobEvidence
from troubleshoot.collect.slurm.host import collect_host


class Slurm:
    name = "Slurm"
    program = "scontrol"

    def __init__(self, commands: Commands) -> None:
        self._client = Client(commands)

    def is_configured(self) -> bool:
        return "configuration source" not in self._client.ping.failure

    def latest_job(self, user: str) -> tuple[float, str]:
        return self._client.latest_job(user)

    def owner_of(self, job: str) -> str:
        return self._client.find(job)[0].owner

    def collect_job(self, job: str) -> Collection:
        return JobEvidence(self._client).collect(job)

    def collect_host(self, collection: Collection) -> tuple[bool, list[str]]:
        return collect_host(self._client, collection)
