"""Add list threads to a report."""

from __future__ import annotations

import os

from troubleshoot.knowledge.model import Knowledge
from troubleshoot.report.model import Report


def with_threads(report: Report, knowledge: Knowledge, store: str | os.PathLike[str] | None) -> Report:
    return report
