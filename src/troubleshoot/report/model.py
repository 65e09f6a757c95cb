"""What `troubleshoot.diagnose()` returns. `schema.json` describes its JSON form."""

from __future__ import annotations

import dataclasses
import json
from dataclasses import dataclass
from typing import Any, Literal

from troubleshoot.environment.differences import Difference
from troubleshoot.intake import Skipped
from troubleshoot.knowledge.model import Confidence, Severity
from troubleshoot.report.overview import Overview

SCHEMA_VERSION = 1

Status = Literal["problem", "unexplained", "healthy", "inconclusive"]


@dataclass(frozen=True)
class Evidence:
    #: Empty, with line 0, for something that the user stated.
    file: str
    line: int
    text: str
    count: int
    last_line: int
    #: The decisive words of `text`.
    matched: str
    #: When it was first and last logged, as ISO 8601 with no zone (`--MM-DD...` with no year); empty if unknown.
    time: str
    last_time: str


@dataclass(frozen=True)
class Action:
    """A fix, or a check to run next. The product never runs one."""

    text: str
    command: str
    who: str


@dataclass(frozen=True)
class Consequence:
    #: Empty for a message that has no diagnosis of its own; the title is then its words.
    id: str
    title: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class ThreadLink:
    """A mailing-list thread. `subject` and `passage` (the fix) come only from the user's own store."""

    url: str
    date: str
    outcome: Literal["solved", "answered", "open"]
    subject: str = ""
    passage: str = ""


@dataclass(frozen=True)
class Finding:
    id: str
    title: str
    cause: str
    severity: Severity
    confidence: Confidence
    incident: str
    alternative_to: str | None
    evidence: tuple[Evidence, ...]
    consequences: tuple[Consequence, ...]
    fixes: tuple[Action, ...]
    next_checks: tuple[Action, ...]
    jobs: tuple[str, ...]
    nodes: tuple[str, ...]
    threads: tuple[ThreadLink, ...]
    url: str
    #: The run got past this error, which is why its severity is `info`.
    passed: bool


@dataclass(frozen=True)
class Unexplained(Evidence):
    #: Ids of the nearest articles.
    nearest: tuple[str, ...]
    threads: tuple[ThreadLink, ...] = ()


@dataclass(frozen=True)
class RuledOut:
    id: str
    reason: str


@dataclass(frozen=True)
class OpenQuestion:
    """Answer it by passing `facts={fact: "yes"}` or `"no"`."""

    ask: str
    fact: str


@dataclass(frozen=True)
class Report:
    status: Status
    engine: str
    #: Likeliest root cause first, `info` last.
    findings: tuple[Finding, ...]
    unexplained: tuple[Unexplained, ...]
    skipped: tuple[Skipped, ...]
    ruled_out: tuple[RuledOut, ...]
    question: OpenQuestion | None
    environment: tuple[Difference, ...]
    files_read: int
    help_desk: str
    #: What the scheduler said, with `--job` or `--host`.
    job: Overview | None = None
    host: Overview | None = None

    @property
    def problems(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity != "info")

    @property
    def exit_code(self) -> int:
        return 1 if self.status in ("problem", "unexplained") else 0

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = json.loads(self.to_json())
        return data

    def to_json(self) -> str:
        return json.dumps({"schema": SCHEMA_VERSION, **dataclasses.asdict(self)}, indent=2)
