"""Word a rule's checks and fixes for this user."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from troubleshoot.knowledge.model import Step
from troubleshoot.knowledge.template import fill, fill_command
from troubleshoot.reason.reasoner import Reasoning
from troubleshoot.report.model import Action

_SLURMS = re.compile(r"#SBATCH\b|(?:srun|sacct|sbatch|scontrol|seff|sinfo|squeue|sstat) ")


def actions(steps: Iterable[Step], values: Mapping[str, str], reasoning: Reasoning) -> tuple[Action, ...]:
    """Rules for any scheduler give their commands for Slurm. On HTCondor, the advice stands without them."""
    lacks_slurm = reasoning.matcher.of_kind("htcondor.present") and not reasoning.matcher.of_kind("slurm.present")
    return tuple(
        Action(
            fill(step["text"], values),
            "" if lacks_slurm and _SLURMS.match(step["command"]) else fill_command(step["command"], values),
            step["who"],
        )
        for step in steps
    )
