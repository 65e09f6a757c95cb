"""Scan a document: each section by itself, and then the sections together."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from troubleshoot.facts import OUTSIDE_INTERVAL, Fact
from troubleshoot.intake import Document
from troubleshoot.intake.kinds import FileKind
from troubleshoot.intake.streams import as_utf8
from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.manifest import MANIFEST_NAME, manifest_text
from troubleshoot.scan.edges import Edges, file_fact, kind_of
from troubleshoot.scan.finding import Finder
from troubleshoot.scan.folding import Folder
from troubleshoot.scan.found import Found
from troubleshoot.scan.gists import has_lost_wording
from troubleshoot.scan.joining import Joiner
from troubleshoot.scan.passage import Lines
from troubleshoot.scan.places import Attempts
from troubleshoot.scan.signatures import Patterns
from troubleshoot.scan.tally import Tally
from troubleshoot.scan.watchdog import OvertimeError, Watchdog, cpu_limit
from troubleshoot.scan.windows import SECTION_BYTES, Block, Section, Window, sections, windows

_INERT = re.compile(
    r"""(?m)^[ \t]*(?:#(?!!|SBATCH)|//).*"""
    r"""|^[ \t]*\+?(?i:(?:system_)?(?:periodic|on_?exit)_?\w*reason\w*)[ \t]*=.*"""
    r"""|\b(?:echo|e?grep|f?printf?|raise|throw|log\w*\.\w+|if)[ (][^\n"':]{0,1000}["'].*|\becho .*"""
)
# Many times what the densest real text takes.
SECONDS_A_WINDOW = 3
_SECONDS_A_BYTE = 5e-6
_MOST_OVERTIMES = 3
_CROWDED = "too many different errors: later lines are counted, but not all their jobs and nodes are named"


class Scanned(NamedTuple):
    name: str
    kind: FileKind
    #: Where the last stretch of output begins. The program went on working after any earlier line.
    final_line: int
    facts: list[Fact]
    #: The numbered lines of an environment dump, or a manifest's text; empty for other kinds.
    dump: list[tuple[int, str]]


class Part(NamedTuple):
    """What one section holds. Its lines are counted from the section's start."""

    name: str
    kind: FileKind
    is_last: bool
    line_ends: int
    tallies: list[Tally]
    attempts: Attempts
    #: The fact about the file itself, and its settings and tables.
    facts: list[Fact]
    final_line: int | None
    dump: list[tuple[int, str]]
    notes: list[str]


def is_manifest(name: str) -> bool:
    return name.endswith(MANIFEST_NAME)


def sections_of(document: Document) -> Iterator[Section]:
    return sections(document.name, as_utf8(document.pieces))


class Scanner:
    def __init__(
        self,
        knowledge: Knowledge,
        skip: Callable[[str, str], None],
        also_wanted: Iterable[str],
        interval: Interval | None = None,
    ) -> None:
        self.interval = interval
        self.patterns = Patterns(knowledge)
        self._skip = skip
        self._wanted = frozenset([*knowledge["wanted_names"], *also_wanted])
        self._watchdog = Watchdog()
        self._finder = Finder(self.patterns, self._watchdog)

    def scan(self, document: Document) -> Scanned:
        if is_manifest(document.name):
            return Scanned(document.name, "manifest", 0, [], [(1, manifest_text(document))])
        return self.join(map(self.scan_section, sections_of(document)))

    def scan_section(self, section: Section) -> Part:
        kind, folder = kind_of(section), Folder(self.patterns, self.interval)
        notes: list[str] = []
        blocks = iter(section.blocks)
        first = last = next(blocks)
        line_ends = 0
        for last in _unless_inside_a_line(itertools.chain([first], blocks), notes):
            for window in windows(last, line_ends + 1):
                if kind != "log":  # a script's comments and messages talk about errors that have not happened
                    text = _INERT.sub("", window.lines.data.decode("utf-8", "replace"))
                    window = window._replace(lines=Lines(text.encode()))
                folder.add(self._find_in_time(window, notes), window)
                line_ends += window.line_ends
        edges = Edges(section.name, first, last, line_ends)
        facts = [file_fact(section, kind)] if first.is_first else []
        facts += [] if kind == "env" else edges.facts(kind, self._wanted)
        facts += [Fact(OUTSIDE_INTERVAL, {}, section.name)] * folder.has_lines_outside
        return Part(
            section.name, kind, last.is_last, line_ends, folder.tallies(), folder.attempts, facts,
            edges.final_line() if last.is_last else None, edges.numbered() if kind == "env" else [],
            notes + [_CROWDED] * folder.is_crowded,
        )  # fmt: skip

    def _find_in_time(self, window: Window, notes: list[str]) -> Found:
        for _ in range(_MOST_OVERTIMES):
            try:
                with cpu_limit(SECONDS_A_WINDOW + _SECONDS_A_BYTE * len(window.lines.data)):
                    return self._finder.find(window)
            except OvertimeError:
                if slow := self._watchdog.running:
                    self._watchdog.stopped.add(slow)
                    notes.append(f"a pattern of {slow.kind} took too long here, and was not used after that")
        notes.append("a part of it took too long to match, and was left out")
        return Found(window.lines)

    def join(self, parts: Iterator[Part]) -> Scanned:
        """Takes the parts of one document, up to its last."""
        joiner = Joiner(self.patterns)
        facts: list[Fact] = []
        dump: list[tuple[int, str]] = []
        notes: dict[str, None] = {}
        above = 0
        part = next(parts)
        tallies = part.tallies if part.is_last else None
        while True:
            if tallies is None:
                joiner.absorb(part.tallies, part.attempts, above)
            facts += [_moved(fact, above) for fact in part.facts] if above else part.facts
            dump += [(number + above, line) for number, line in part.dump]
            notes.update(dict.fromkeys(part.notes + [_CROWDED] * joiner.tallies.is_crowded))
            if part.is_last:
                break
            above += part.line_ends
            part.tallies.clear()  # before the next section's are made
            part = next(parts)
        for note in notes:
            self._skip(part.name, note)
        tallies = (tallies or list(joiner.tallies.values()))[::-1]
        del joiner  # each tally is freed as its fact is made
        part.tallies.clear()
        facts[1:1] = [self._fact_of(tallies.pop(), part.name) for _ in range(len(tallies))]
        return Scanned(part.name, part.kind, above + (part.final_line or 0), facts, dump)

    def _fact_of(self, tally: Tally, file: str) -> Fact:
        is_error = self.patterns.knowledge["symptoms"][tally.kind]["role"] == "error"
        return tally.fact(file, is_mixed=is_error and has_lost_wording(tally.gist))


def _unless_inside_a_line(blocks: Iterator[Block], notes: list[str]) -> Iterator[Block]:
    """A section's blocks, or none if it lies wholly in the middle of one line."""
    held = []
    for block in blocks:
        held.append(block)
        if block.is_first or block.is_last or b"\n" in block.data:
            return itertools.chain(held, blocks)
    notes.append(f"the middle of a line of over {SECTION_BYTES >> 20} MB was left out")
    return iter(())


def _moved(fact: Fact, lines: int) -> Fact:
    line = fact.line + lines
    return dataclasses.replace(fact, line=line, last_line=line, lines=frozenset([line]))
