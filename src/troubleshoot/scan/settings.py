"""Read `name = value` settings: config and submit files, #SBATCH lines, scontrol's and ClassAd output."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator

from troubleshoot.facts import Fact
from troubleshoot.intake.kinds import FileKind

_SHORT_OPTIONS = {
    "A": "account", "a": "array", "C": "constraint", "c": "cpus-per-task", "D": "chdir", "d": "dependency",
    "e": "error", "G": "gpus", "J": "job-name", "N": "nodes", "n": "ntasks", "o": "output", "p": "partition",
    "q": "qos", "t": "time", "w": "nodelist", "x": "exclude",
}  # fmt: skip
_SUBMISSION = re.compile(r"#SBATCH\s|(?:.*[$#%]\s+)?(?:sbatch|salloc|srun)\s+(?=-)")
_OPTION = re.compile(
    r"\s*(?:--(?P<long>[\w-]+)(?:(?:=|\s+(?![-#]))(?P<value>\S+))?|-(?P<short>\w)\s*(?P<of>[^\s-]\S*)?)"
)
_PAIR = re.compile(r"""(?<!\S)([A-Za-z][\w/:]*)=("[^"]*"|\S*)""")
_ASSIGNMENT = re.compile(r"(?:export\s+)?(?:\+|MY\.)?([A-Za-z_][\w.]*)\s*=\s*(.*)")
_RECORD_HEADS = ("nodename", "partitionname", "jobid")
#: A line that starts like an assignment, or with something that `unquote` may take off.
_LIKE_A_SETTING = re.compile(r"\n[^\S\n]*+(?:[>|\x1b\\^].*=|(?:export\s+)?[+\w.]++\s*+=)")
_LIKE_A_SUBMISSION = re.compile(r"s(?:batch|alloc|run)\s+-")


def may_hold_settings(text: str) -> bool:
    """A quick test of many lines, each of which follows a line end."""
    text = text.replace("\r", "\n")
    return "#SBATCH" in text or bool(_LIKE_A_SUBMISSION.search(text) or ("=" in text and _LIKE_A_SETTING.search(text)))


def read_settings(file: str, kind: FileKind, lines: Iterable[tuple[int, str]], wanted: Collection[str]) -> list[Fact]:
    """In a config or submit file the last value of a name wins, as it does for the scheduler."""
    found: dict[object, Fact] = {}
    head = record = ""
    for number, line in lines:
        if not line:
            head = record = ""
        for position, (name, value, source) in enumerate(_pairs(line, kind)):
            name, value = name.lower(), value.strip().strip('"')
            if position == 0 and name in _RECORD_HEADS:
                head, record = name, value
            elif position == 0 and kind != "log" and head != "jobid" and not _is_node_or_partition_detail(line):
                head = record = ""
            if name in wanted:
                values = {"name": name, "value": value, "of": record, "source": source}
                found[name, record, source, value if kind == "log" else ""] = Fact(
                    "setting", values, file, number, number, frozenset([number]), line,
                    job=record if head == "jobid" else "",
                )  # fmt: skip
    return list(found.values())


def _is_node_or_partition_detail(line: str) -> bool:
    """scontrol spreads one record over many lines; slurm.conf has one global setting a line."""
    return len(_PAIR.findall(line)) > 1 or line.startswith(("Reason=", "Gres=", "Nodes=", "CfgTRES=", "TRES="))


def _pairs(line: str, kind: FileKind) -> Iterator[tuple[str, str, str]]:
    if "-" in line and (submission := _SUBMISSION.match(line)):
        position = submission.end()
        while option := _OPTION.match(line, position):
            name = option["long"] or _SHORT_OPTIONS.get(option["short"], "")
            yield name, option["value"] or option["of"] or "", "sbatch"
            position = option.end()
    elif "=" in line and (assignment := _ASSIGNMENT.match(line)):
        pairs = _PAIR.findall(line.partition(" #")[0]) if _PAIR.match(line) else []
        for name, value in pairs if len(pairs) > 1 else [assignment.groups()]:
            yield name, value, kind
