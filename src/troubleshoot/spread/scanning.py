"""Choose where to scan, and gather the results in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from troubleshoot.errors import InputError
from troubleshoot.intake import Intake, Source
from troubleshoot.intake.listing import list_entries
from troubleshoot.intake.model import Entry, File, Text
from troubleshoot.interval import Interval
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.reason.inheritance import FILE_SETTINGS
from troubleshoot.scan.scanner import Scanned, Scanner
from troubleshoot.spread.census import Census
from troubleshoot.spread.progress import Progress

#: Less than this is scanned before a process could start.
WORTH_A_POOL = 1 << 20
_BYTES_A_FILE = 20_000


def scan_sources(
    knowledge: Knowledge,
    sources: Iterable[Source],
    intake: Intake,
    workers: int = 1,
    scheduler: str | None = None,
    show_progress: bool = False,
    interval: Interval | None = None,
) -> list[Scanned]:
    """What each document holds, in order of name."""
    if workers < 1:
        raise InputError("the number of workers must be 1 or more")
    sources = list(sources)
    entries = list(list_entries(sources, intake.skip))
    scanner = Scanner(knowledge, intake.skip, FILE_SETTINGS, interval)
    census = Census(scanner.patterns, intake.skip)
    with Progress(entries, show_progress) as progress:
        intake.on_read = progress.advance
        if scheduler or (workers > 1 and sum(map(_work_in, entries)) >= WORTH_A_POOL):
            from troubleshoot.spread.dealing import scan_elsewhere

            scan_elsewhere(entries, scanner, intake, census, progress, workers, scheduler)
        else:
            for document in (document for entry in _used_up(entries) for document in intake.read(entry)):
                census.add(scanner.scan(document))
    intake.require_something(sources)
    return census.files()


def _work_in(entry: Entry) -> int:
    if isinstance(entry, File):
        return entry.size + _BYTES_A_FILE if entry.modified else WORTH_A_POOL
    if isinstance(entry, str):
        return WORTH_A_POOL
    return len(entry.text if isinstance(entry, Text) else entry.content)


def _used_up(entries: list[Entry]) -> Iterator[Entry]:
    """Frees each entry as the facts grow."""
    entries.reverse()
    while entries:
        yield entries.pop()
