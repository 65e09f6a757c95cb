"""Ask the scheduler about a live job or a machine. Every command only reads."""

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.schedulers import collect_host, collect_job, job_owner

__all__ = ["Collection", "collect_host", "collect_job", "job_owner"]
