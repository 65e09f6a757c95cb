"""One job, as the controller and the accounting database describe it."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass, field

from troubleshoot.collect.collection import Run
from troubleshoot.overview import State

Fields = dict[str, str]

_KEY = re.compile(r"(?<!\S)([A-Za-z][\w/:]*)=")
#: Their values are people's own text, and run to the end of the line.
_FREE_TEXT = re.compile(r"JobName|Command|WorkDir|Std(?:Err|In|Out)|SubmitLine|\w*Comment|Extra|OS")
_STATES: dict[str, State] = {
    "PENDING": "pending", "REQUEUED": "pending", "REQUEUE_HOLD": "held", "SPECIAL_EXIT": "held",
    "RESV_DEL_HOLD": "held", "COMPLETED": "completed", "CANCELLED": "cancelled", "FAILED": "failed",
    "TIMEOUT": "failed", "NODE_FAIL": "failed", "OUT_OF_MEMORY": "failed", "BOOT_FAIL": "failed",
    "DEADLINE": "failed", "PREEMPTED": "failed",
}  # fmt: skip
_STATE_BY_REASON = {"TimeLimit": "TIMEOUT", "OutOfMemory": "OUT_OF_MEMORY", "NodeDown": "NODE_FAIL"}
#: scontrol's name for what sacct calls otherwise.
_SAME_FIELD = {
    "State": "JobState", "Elapsed": "RunTime", "Timelimit": "TimeLimit", "Submit": "SubmitTime", "Start": "StartTime",
    "End": "EndTime", "AllocCPUS": "NumCPUs", "NNodes": "NumNodes", "JobIDRaw": "JobId", "User": "UserId",
}  # fmt: skip


def split_records(output: str, first_key: str) -> list[str]:
    records = re.split(rf"(?m)^(?={first_key}=)", output)[1:]
    return [record.rstrip() + "\n" for record in records if first_key in parse_record(record.partition("\n")[0])]


def parse_record(record: str) -> Fields:
    """The first value of a key counts, so text in a comment cannot pose as a field."""
    fields: Fields = {}
    for line in record.splitlines():
        keys = list(_KEY.finditer(line))
        for key, following in zip(keys, [*keys[1:], None], strict=False):
            is_last = following is None or _FREE_TEXT.fullmatch(key[1])
            fields.setdefault(key[1], line[key.end() : None if is_last or not following else following.start()].strip())
            if is_last:
                break
    return {key: value for key, value in fields.items() if value not in ("(null)", "None", "None assigned")}


def seconds(text: str) -> float:
    """Of `[D-][HH:]MM:SS[.mmm]`; 0 for UNLIMITED and the like."""
    parts = re.fullmatch(r"(?:(\d{1,9})-)?(?:(\d{1,9}):)?(\d{1,9}):(\d\d?(?:\.\d+)?)", text)
    days, hours, minutes, rest = (float(part or 0) for part in parts.groups()) if parts else (0, 0, 0, 0)
    return ((days * 24 + hours) * 60 + minutes) * 60 + rest


def moment(text: str) -> float:
    """0 for Unknown and the like."""
    try:
        return time.mktime(time.strptime(text, "%Y-%m-%dT%H:%M:%S"))
    except ValueError:
        return 0


def amount(text: str) -> float:
    """Bytes, from `5188K` or from the memory in a list of trackable resources."""
    found = re.search(r"(?:^|(?:^|,)mem=)(\d{1,20}(?:\.\d+)?)([KMGTP]?)", text)
    return float(found[1]) * 1024 ** " KMGTP".index(found[2] or " ") if found else 0


@dataclass
class Job:
    id: str
    #: By scontrol's names, also when they came from sacct.
    fields: Fields
    #: What scontrol printed; empty once the controller has forgotten the job.
    record: str = ""
    #: What sacct printed: the job's row, then those of its steps.
    rows: list[Fields] = field(default_factory=list)

    @classmethod
    def from_record(cls, record: str) -> Job:
        fields = parse_record(record)
        job = fields["JobId"]
        if task := fields.get("ArrayTaskId"):
            job = f"{fields.get('ArrayJobId', job)}_{task if task.isdigit() else f'[{task}]'}"
        # Before 20.02 a heterogeneous job was called a pack.
        elif kind := next((kind for kind in ("Het", "Pack") if f"{kind}JobOffset" in fields), ""):
            job = f"{fields.get(f'{kind}JobId', job)}+{fields[f'{kind}JobOffset']}"
        return cls(job, fields, record)

    @classmethod
    def from_rows(cls, rows: list[Fields]) -> Job:
        fields = {
            _SAME_FIELD.get(key, key): value for key, value in rows[0].items() if value not in ("", "None assigned")
        }
        return cls(rows[0]["JobID"], fields, rows=rows)

    def __getitem__(self, key: str) -> str:
        return self.fields.get(key, "")

    def number(self, key: str) -> int:
        digits = re.match(r"\d{1,10}", self[key])
        return int(digits[0]) if digits else 0

    @property
    def plain_id(self) -> str:
        """The array's id, for tasks that have not been split from it yet."""
        return self.id.partition("_[")[0]

    @property
    def owner(self) -> str:
        return self["UserId"].partition("(")[0]

    @property
    def slurm_state(self) -> str:
        """While its epilog runs, a job shows as COMPLETING however it ended."""
        state = self["JobState"].partition(" ")[0]
        if state == "COMPLETING":
            failed = self["ExitCode"] not in ("", "0:0")
            return _STATE_BY_REASON.get(self["Reason"], "FAILED" if failed else state)
        return state

    @property
    def state(self) -> State:
        state = _STATES.get(self.slurm_state, "running")
        return "held" if state == "pending" and "held" in self["Reason"].lower() else state

    @property
    def is_waiting(self) -> bool:
        return self.state in ("pending", "held")

    @property
    def has_ended(self) -> bool:
        return self.state in ("completed", "failed", "cancelled")

    @property
    def is_fine(self) -> bool:
        return self.state in ("completed", "running")

    @property
    def has_run(self) -> bool:
        return bool(self.number("Restarts") or (self["NodeList"] and not self.is_waiting))

    @property
    def run(self) -> Run:
        # A requeue resets the times, and the output may be the earlier attempt's.
        start = 0 if self.number("Restarts") else moment(self["StartTime"])
        return Run(self.plain_id, self.owner, start, (self.has_ended and moment(self["EndTime"])) or float("inf"))
