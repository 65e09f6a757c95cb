"""What `troubleshoot.diagnose()` returns. `schema.json` describes its JSON form."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from troubleshoot.environment.differences import Difference
from troubleshoot.intake import Skipped
from troubleshoot.knowledge.model import Confidence, Severity
from troubleshoot.overview import Overview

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
class Period:
    start: str
    seconds: int
    count: int


@dataclass(frozen=True)
class Spread:
    """Where and when a cause, or an unexplained error, struck. Times are written as in `Evidence`."""

    lines: int = 0
    jobs: int = 0
    first_seen: str = ""
    last_seen: str = ""
    #: Such as `node[01-40]`.
    host_list: str = ""
    #: How many of its jobs ran on each node or, if it names no jobs, how many of its lines are about each.
    by_node: Mapping[str, int] = field(default_factory=dict, hash=False)
    over_time: tuple[Period, ...] = ()


@dataclass(frozen=True)
class Remark:
    kind: Literal["one-node", "one-moment"]
    text: str
    #: Diagnosis ids, or the templates of unexplained errors.
    about: tuple[str, ...]
    node: str
    time: str


@dataclass(frozen=True)
class Fleet:
    """The summary of many jobs or nodes. It counts those that some line that was recognised names."""

    jobs: int
    jobs_in_trouble: int
    nodes: int
    first_seen: str
    last_seen: str
    remarks: tuple[Remark, ...]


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
    spread: Spread = Spread()


#: The template of the errors that came after the limit of wordings.
OTHER_WORDINGS = "(other wordings, counted together)"


@dataclass(frozen=True)
class Unexplained(Evidence):
    #: Ids of the nearest articles.
    nearest: tuple[str, ...]
    threads: tuple[ThreadLink, ...] = ()
    #: What its lines have in common, with `*` for what varies.
    template: str = ""
    spread: Spread = Spread()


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
    fleet: Fleet | None = None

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
