"""Read the two ends of a document: its settings and tables, and where its last stretch of output begins."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Collection, Iterable, Iterator

from troubleshoot.facts import Fact
from troubleshoot.intake.kinds import FileKind, classify
from troubleshoot.scan import windows
from troubleshoot.scan.normalise import unquote
from troubleshoot.scan.settings import may_hold_settings, read_settings
from troubleshoot.scan.tables import may_hold_tables, read_tables
from troubleshoot.scan.windows import Block, Section

#: Settings and tables have no literal to filter on, so they are read at each end of a file only.
EDGE_LINES = 5000
_LINES_TO_CLASSIFY = 400
_LONGEST_SETTING = 20_000
_LINES_OF_PROGRESS = 40
_ADDRESS = re.compile(r"\b0x[0-9a-f]{4}|\b0000[0-9A-F]{12}\b")
_FRAME_OR_RULER = re.compile(r"""[-=*\s]*$|#\d+ |at |File "|\^""")


def kind_of(section: Section) -> FileKind:
    lines = section.head.decode("utf-8-sig", "replace").split("\n", _LINES_TO_CLASSIFY)[:_LINES_TO_CLASSIFY]
    return classify(section.name, [part for _, part in _parts(enumerate(lines))][:_LINES_TO_CLASSIFY])


def file_fact(section: Section, kind: FileKind) -> Fact:
    first_line = section.head[:_LONGEST_SETTING].partition(b"\n")[0].decode("utf-8-sig", "replace")
    line_ends = "crlf" if first_line.endswith("\r") else "lf"
    values = {"kind": kind, "name": os.path.basename(section.name), "line_ends": line_ends}
    return Fact("file", values, section.name, 1, 1, text=unquote(first_line)[:200])


class Edges:
    """Those of a document's first and last lines that lie in this section."""

    def __init__(self, name: str, first: Block, last: Block, line_ends: int) -> None:
        self._name = name
        head: list[str] = []
        tail: list[str] = []
        if first.is_first:
            head = _text(first.data[first.start : first.start + windows.WINDOW_BYTES]).split("\n", EDGE_LINES)[
                :EDGE_LINES
            ]
        if last.is_last and (left := min(EDGE_LINES, line_ends + 1 - len(head))):
            tail = _text(last.data[max(last.start, len(last.data) - windows.WINDOW_BYTES) :]).rsplit("\n", left)[-left:]
        self._numbers = [*range(1, len(head) + 1), *range(line_ends + 2 - len(tail), line_ends + 2)]
        self._lines = head + tail

    def numbered(self) -> list[tuple[int, str]]:
        return list(_parts(zip(self._numbers, self._lines, strict=True)))

    def facts(self, kind: FileKind, wanted: Collection[str]) -> list[Fact]:
        text = "\n".join(["", *self._lines])
        if not may_hold_settings(text) and not may_hold_tables(text):
            return []
        lines = self.numbered()
        return [*read_settings(self._name, kind, lines, wanted), *read_tables(self._name, lines)]

    def final_line(self) -> int | None:
        """Blank lines, rulers and the frames of a backtrace are no sign of progress."""
        if len(self._lines) < _LINES_OF_PROGRESS and not any("\r" in line for line in self._lines):
            return None
        lines = _parts(zip(reversed(self._numbers), reversed(self._lines), strict=True))
        working = (number for number, line in lines if _is_progress(line[:200]))
        return next(itertools.islice(working, _LINES_OF_PROGRESS - 1, None), None)


def _text(data: bytes) -> str:
    return data.decode("utf-8", "replace")


def _parts(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    return (
        (number, unquote(part)) for number, line in lines for part in line[:_LONGEST_SETTING].strip("\r").split("\r")
    )


def _is_progress(line: str) -> bool:
    return not _FRAME_OR_RULER.match(line) and not (("0x" in line or "0000" in line) and _ADDRESS.search(line))
