"""Scan one document."""

from __future__ import annotations

import functools
import itertools
import os
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from troubleshoot.facts import Fact
from troubleshoot.intake import Document
from troubleshoot.intake.kinds import FileKind, classify
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.manifest import MANIFEST_NAME, manifest_text
from troubleshoot.scan.folding import Folder
from troubleshoot.scan.normalise import unquote
from troubleshoot.scan.prefilter import Prefilter
from troubleshoot.scan.settings import read_settings
from troubleshoot.scan.signatures import Finder
from troubleshoot.scan.tables import read_tables
from troubleshoot.scan.windows import LONGEST_LINE, Window, windows

#: Settings and tables have no literal to filter on, so they are read at each end of a file only.
EDGE_LINES = 5000
_LINES_TO_CLASSIFY = 400
_LONGEST_SETTING = 20_000
_INERT = re.compile(
    r"""(?m)^[ \t]*(?:#(?!!|SBATCH)|//).*"""
    r"""|\b(?:echo|e?grep|f?printf?|raise|throw|log\w*\.\w+|if)[ (][^\n"':]*["'].*|\becho .*"""
)
_LINES_OF_PROGRESS = 40
_NOT_PROGRESS = re.compile(r"""[-=*\s]*$|#\d+ |at |File "|\^|.*(?:\b0x[0-9a-f]{4}|\b0000[0-9A-F]{12}\b)""")


class Scanned(NamedTuple):
    name: str
    kind: FileKind
    #: Where the last stretch of output begins. The program went on working after any earlier line.
    final_line: int
    facts: list[Fact]
    #: The numbered lines of an environment dump, or a manifest's text; empty for other kinds.
    dump: list[tuple[int, str]]


class Scanner:
    def __init__(self, knowledge: Knowledge, skip: Callable[[str, str], None], also_wanted: Iterable[str]) -> None:
        self._knowledge = knowledge
        self._skip = skip
        self._prefilter = Prefilter(knowledge["literals"], knowledge["literal_owners"])
        self._wanted = frozenset([*knowledge["wanted_names"], *also_wanted])

    def scan(self, document: Document) -> Scanned:
        name = document.name
        if name.endswith(MANIFEST_NAME):
            return Scanned(name, "manifest", 0, [], [(1, manifest_text(document))])
        reason = f"the middle of a line of over {LONGEST_LINE >> 20} MB was left out"
        note_long_line = functools.cache(lambda: self._skip(name, reason))
        finder, folder = Finder(self._knowledge, self._prefilter), Folder(name, self._knowledge["symptoms"])
        stream = windows(document.pieces, note_long_line)
        previous = last = first = next(stream)
        edges = _numbered(first, first.text.split("\n", EDGE_LINES)[:EDGE_LINES], 0)
        kind = classify(name, [line for _, line in edges[:_LINES_TO_CLASSIFY]])
        self._scan_window(first, kind, finder, folder)
        for window in stream:
            previous, last = last, window
            self._scan_window(window, kind, finder, folder)
        line_count = last.first_line + last.owned.stop - 1
        for window in (previous, last):
            skipped = max(edges[-1][0], line_count - EDGE_LINES) + 1 - window.first_line
            start = max(skipped, window.owned.start)
            edges += _numbered(window, window.text.split("\n")[start : window.owned.stop], start)
        facts = [_file_fact(name, kind, first.text), *folder.facts()]
        if kind == "env":
            return Scanned(name, kind, _final_line(edges), facts, edges)
        facts += [*read_settings(name, kind, edges, self._wanted), *read_tables(name, edges)]
        return Scanned(name, kind, _final_line(edges), facts, [])

    def _scan_window(self, window: Window, kind: FileKind, finder: Finder, folder: Folder) -> None:
        # A script's comments and messages talk about errors that have not happened.
        text = window.text if kind == "log" else _INERT.sub("", window.text)
        found, lines = finder.sightings(text, window.owned)
        folder.add(found, lines, window.first_line, in_event_log=bool(found) and ".000) " in text)


def _numbered(window: Window, lines: list[str], start: int) -> list[tuple[int, str]]:
    return [
        (number, unquote(part))
        for number, line in enumerate(lines, window.first_line + start)
        for part in line[:_LONGEST_SETTING].strip("\r").split("\r")
    ]


def _final_line(edges: list[tuple[int, str]]) -> int:
    """Blank lines, rulers and the frames of a backtrace are no sign of progress."""
    working = (number for number, line in reversed(edges) if not _NOT_PROGRESS.match(line[:200]))
    return next(itertools.islice(working, _LINES_OF_PROGRESS - 1, None), 0)


def _file_fact(name: str, kind: FileKind, text: str) -> Fact:
    first_line = text[:_LONGEST_SETTING].partition("\n")[0]
    values = {"kind": kind, "name": os.path.basename(name), "line_ends": "crlf" if first_line.endswith("\r") else "lf"}
    return Fact("file", values, name, 1, 1, text=unquote(first_line)[:200])
