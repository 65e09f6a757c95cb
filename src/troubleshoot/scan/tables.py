"""Read the rows that sacct, squeue and sinfo print, whichever columns were asked for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from troubleshoot.facts import Fact

#: A table is known by a column of the first set together with one of the second.
_TABLES = (
    ("squeue", {"JOBID"}, {"ST", "STATE", "NODELIST(REASON)", "REASON"}),
    ("sacct", {"JobID", "JobIDRaw"}, {"State", "ExitCode", "MaxRSS", "Elapsed"}),
    ("sinfo", {"NODELIST", "HOSTNAMES"}, {"STATE", "REASON", "AVAIL"}),
)
_FREE_TEXT = ("REASON", "NODELIST(REASON)")
_FIELD_NAMES = {"nodelist(reason)": "reason", "st": "state", "jobidraw": "jobid", "hostnames": "nodelist"}
_RULER = re.compile(r"-+(?: +-+)+")
_JOB_ID = re.compile(r"\d+(?:_\d+)?")


def may_hold_tables(text: str) -> bool:
    return "JOBID" in text or "JobID" in text or "NODELIST" in text or "HOSTNAMES" in text


def read_tables(file: str, lines: Iterable[tuple[int, str]]) -> Iterator[Fact]:
    kind, columns = "", [""]
    for number, line in lines:
        if table := _header(line):
            kind, columns = table
        elif kind and not _RULER.fullmatch(line):
            values = _row(kind, columns, line)
            if not values:
                kind = ""
                continue
            job = _JOB_ID.match(values.get("jobid", ""))
            yield Fact(kind, values, file, number, number, frozenset([number]), line, job=job[0] if job else "")


def _header(line: str) -> tuple[str, list[str]] | None:
    if may_hold_tables(line):
        columns = line.replace("|", " ").split()
        for kind, first, second in _TABLES:
            if first.intersection(columns) and second.intersection(columns):
                return kind, columns
    return None


def _row(kind: str, columns: list[str], line: str) -> dict[str, str]:
    cells = line.removesuffix("|").split("|") if "|" in line else _cells(kind, columns, line)
    names = (_FIELD_NAMES.get(column.lower()) or re.sub(r"\W", "_", column.lower()) for column in columns)
    values = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
    if len(cells) < 2 or not _JOB_ID.match(values.get("jobid", "0")) or re.search(r"[$#] ", line):
        return {}
    if "reason" in values:
        values["reason"] = re.sub(r"^\((.*)\)$", r"\1", values["reason"])
    return values


def _cells(kind: str, columns: list[str], line: str) -> list[str]:
    cells = re.sub(r"CANCELLED by \d+", "CANCELLED", line).split()
    spare = len(cells) - len(columns)
    if spare < 0:
        return _sacct_cells(columns, cells) if kind == "sacct" else []
    free = next((position for position, column in enumerate(columns) if column in _FREE_TEXT), None)
    if spare and free is not None:
        cells[free : free + spare + 1] = [" ".join(cells[free : free + spare + 1])]
    return cells if len(cells) == len(columns) else []


_SACCT_SHAPES = {
    "State": r"[A-Z_]{5,}\+?",
    "ExitCode": r"\d+:\d+",
    "Elapsed": r"(?:\d+-)?\d\d:\d\d:\d\d",
    "Timelimit": r"(?:\d+-)?\d\d:\d\d:\d\d|UNLIMITED",
    "ReqMem": r"[\d.]+[MGT][cn]?",
    "MaxRSS": r"[\d.]+[KMGT]",
}


def _sacct_cells(columns: list[str], cells: list[str]) -> list[str]:
    """sacct leaves cells blank, and pastes lose the alignment: place the cells by their shape."""
    placed = [cells.pop(0)] if cells and columns[0].startswith("JobID") else [""]
    is_step = "." in placed[0]
    for column in columns[1:]:
        shape = _SACCT_SHAPES.get(column)
        # Usage is reported for steps, and limits for the job.
        if column in (("Timelimit", "ReqMem") if is_step else ("MaxRSS",)):
            shape = None
        position = next((n for n, cell in enumerate(cells) if shape and re.fullmatch(shape, cell)), None)
        placed.append("" if position is None else cells.pop(position))
    return placed
