"""What a scheduler says about a live job or a machine, in plain words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

#: A machine is `up` or `down`; the others are a job's.
State = Literal["pending", "held", "running", "completed", "failed", "cancelled", "unknown", "up", "down"]


@dataclass(frozen=True)
class Resource:
    """What a job asked for and what it used."""

    name: str
    asked: str
    #: Empty when it was not measured.
    used: str
    advice: str = ""
    #: The line to put in the batch script or submit file, and the amount in it.
    line: str = ""
    proposed: str = ""

    @property
    def comparison(self) -> str:
        return f"asked for {self.asked}" + f", used {self.used}" * bool(self.used)


@dataclass(frozen=True)
class Overview:
    id: str
    scheduler: str
    state: State
    headline: str
    details: tuple[str, ...] = ()
    resources: tuple[Resource, ...] = ()
    #: Slurm's own word for why the job waits or ended.
    reason: str = ""
