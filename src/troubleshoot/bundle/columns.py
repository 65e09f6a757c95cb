"""Read one column of the tables that squeue, sacct, sinfo, condor_q and ps print."""

from __future__ import annotations

import re
from collections.abc import Iterator

_HEADER = re.compile(r"[ >]*(?:[A-Z%][\w%()/:+-]*(?:[ \t|]+|$)){2,60}")


def cells_under(titles: str, text: str) -> Iterator[str]:
    """`titles` is a pattern for the column's name. A table ends at a blank line, a prompt or a log line."""
    title = re.compile(rf"(?<![^\s|])(?:{titles})(?![^\s|])")
    header, column = "", None
    for line in text.splitlines() if title.search(text) else ():
        if _HEADER.fullmatch(line) and (found := title.search(line)):
            header, column = line, found
        elif not line.strip(" >") or re.search(r"[$#:] ", line) or ("|" in header and "|" not in line):
            column = None
        elif column:
            yield _cell(header, column, line).rstrip("+")


def _cell(header: str, title: re.Match[str], row: str) -> str:
    separator = "|" if "|" in header else None
    names, cells = ([cell.strip() for cell in line.split(separator)] for line in (header, row))
    if len(names) == len(cells) and (separator or re.search(r"\d", row)):
        return cells[names.index(title[0])]
    # Blank cells and spaces in cells spoil the count, but a cell starts or ends where its title does.
    aligned = (cell for cell in re.finditer(r"\S+", row) if cell.start() == title.start() or cell.end() == title.end())
    return next((cell[0] for cell in aligned if "  " in row.strip() and re.search(r"\d", row)), "")
