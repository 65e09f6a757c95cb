"""A job's ClassAd, as `condor_q -long` and `condor_history -long` print it."""

from __future__ import annotations

import os
import re

from troubleshoot.collect.collection import Run
from troubleshoot.overview import State

_STATES: dict[str, State] = {"1": "pending", "3": "cancelled", "4": "completed", "5": "held"}


def parse_ads(output: str, program: str) -> list[Ad]:
    return [ad for text in output.split("\n\n") if (ad := Ad(text, program))["ClusterId"]]


class Ad:
    def __init__(self, text: str, program: str) -> None:
        self.text = text.strip() + "\n"
        #: The command that printed it.
        self.program = program
        self._values: dict[str, str] = {name.lower(): value for name, value in re.findall(r"(?m)^(\w+) = (.*)", text)}

    def __getitem__(self, name: str) -> str:
        value = self._values.get(name.lower(), "")
        if value.startswith('"') and value.endswith('"'):
            return value[1:-1].replace(r"\"", '"')
        return "" if value == "undefined" else value

    def number(self, name: str) -> float:
        """0 for an expression, which only HTCondor can evaluate."""
        return float(self[name]) if re.fullmatch(r"-?\d{1,15}(?:\.\d+)?", self[name]) else 0

    def path(self, name: str) -> str:
        return "" if self[name] in ("", os.devnull) else os.path.join(self["Iwd"], self[name])

    @property
    def id(self) -> str:
        return f"{self['ClusterId']}.{self['ProcId']}"

    @property
    def state(self) -> State:
        state = _STATES.get(self["JobStatus"], "running")
        return "failed" if state == "completed" and (self.was_signalled or self.number("ExitCode")) else state

    @property
    def was_signalled(self) -> bool:
        return self["ExitBySignal"].lower() == "true"

    @property
    def was_killed(self) -> bool:
        """By SIGKILL, directly or under a shell."""
        return self.state == "failed" and (
            self["ExitSignal"] == "9" if self.was_signalled else self["ExitCode"] == "137"
        )

    @property
    def was_released(self) -> bool:
        """By a person, who has presumably mended it. A policy that releases jobs mends nothing."""
        return "condor_release" in (self["ReleaseReason"] or self["LastReleaseReason"])

    @property
    def tried_since(self) -> float:
        """What was logged before this time is over."""
        if not self.was_released:
            return self.number("QDate")
        return self.number("EnteredCurrentStatus" if self.state == "pending" else "JobCurrentStartDate")

    @property
    def current_text(self) -> str:
        """Without the attributes that tell how an earlier attempt ended, which HTCondor never clears."""
        if self.state == "running" or (self.state == "pending" and self.was_released):
            stale = r"Exit(?:Reason|Signal|BySignal|Code)|(?:Last)?Vacate\w+"
        elif self.state in ("completed", "failed"):
            stale = r"(?:Last)?Vacate\w+|" + ("ExitCode" if self.was_signalled else "ExitSignal|ExitReason")
        else:
            return self.text
        return re.sub(rf"(?m)^(?:{stale}) = .*\n", "", self.text)

    @property
    def has_ended(self) -> bool:
        return self.state in ("completed", "failed", "cancelled")

    @property
    def has_run(self) -> bool:
        return bool(self.number("NumJobStarts") or self.number("JobCurrentStartExecutingDate") or self["ExitCode"])

    @property
    def dag_files(self) -> list[str]:
        if not self["Cmd"].endswith("condor_dagman"):
            return []
        named = re.findall(r"(?i)\s-Dag ('[^']+'|\S+)", self["Arguments"] or self["Args"])
        return [os.path.join(self["Iwd"], name.strip("'")) for name in named]

    @property
    def run(self) -> Run:
        end = self.number("EnteredCurrentStatus") if self.has_ended else 0
        return Run(self.id, self["Owner"], self.number("QDate"), end or float("inf"))
