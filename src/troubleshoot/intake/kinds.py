"""Tell by content what a file is. Names mislead: `env.txt`, `slurm.conf.1` and `job` are all common."""

from __future__ import annotations

import re
from typing import Literal

FileKind = Literal["log", "env", "config", "submit", "script", "manifest"]

ENV_ASSIGNMENT = re.compile(r"(?:declare -x |export )?([A-Za-z_][\w%().]*)=(.*)")
_ASSIGNMENT = re.compile(r"[+\w.]+\s*@?=|(?i:use \w+\s*:|include\b|queue\b|if\b|else$|endif$)")
#: The one thing that a name does settle.
_SOURCE_CODE = (".py", ".sh", ".c", ".cc", ".cpp", ".cu", ".h", ".R", ".jl", ".f90")
_USUAL_VARIABLES = re.compile(
    r"(?:PATH|HOME|PWD|SHLVL|SHELL|USER|LOGNAME|LANG|_|BATCH_SYSTEM|LD_LIBRARY_PATH|SLURM_JOB_ID|SYSTEMROOT)$",
    re.IGNORECASE,
)


def classify(name: str, lines: list[str]) -> FileKind:
    """`lines` are the file's first lines, stripped. A mixed paste counts as a log."""
    filled = [line for line in lines if line]
    if not filled:
        return "log"
    if filled[0].startswith(("#!", "#SBATCH")) or name.endswith(_SOURCE_CODE):
        return "script"
    statements = [line for line in filled if not line.startswith("#")]
    if _is_environment(statements):
        return "env"
    continued = sum(line.endswith("\\") for line in statements)
    if statements and sum(bool(_ASSIGNMENT.match(line)) for line in statements) + continued >= 0.8 * len(statements):
        return "submit" if any(re.match(r"(?i)queue\b|executable\s*=", line) for line in statements) else "config"
    return "log"


def _is_environment(statements: list[str]) -> bool:
    names = []
    others = 0
    in_long_value = False
    for line in statements:
        if assignment := ENV_ASSIGNMENT.match(line):
            names.append(assignment[1])
            in_long_value = in_long_value or assignment[2].startswith(("() {", "-----BEGIN"))
        elif not in_long_value:
            others += 1
    return len(names) >= 2 * others and any(map(_USUAL_VARIABLES.match, names))
