"""One line on standard error that shows how far a long scan has come. Only a terminal gets it."""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections.abc import Sequence
from typing import Self

from troubleshoot.intake.model import Entry, File

QUIET_SECONDS = 2.0
_SECONDS_BETWEEN = 0.2


class Progress:
    def __init__(self, entries: Sequence[Entry], wanted: bool) -> None:
        self._is_shown = wanted and sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        is_known = all(isinstance(entry, File) and entry.modified for entry in entries)
        self._total = sum(entry.size for entry in entries if isinstance(entry, File)) if is_known else 0
        self._done = 0
        self._started = time.monotonic()
        self._due = self._started + QUIET_SECONDS
        self._is_drawn = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_drawn:
            self._draw("")

    def advance(self, size: int) -> None:
        if not self._done and not self._total:  # a person may take long to paste
            self._due = time.monotonic() + QUIET_SECONDS
        self._done += size
        # A paste that is being typed is no long scan.
        if self._is_shown and (self._total or self._done > 1 << 20) and time.monotonic() >= self._due:
            self.say(self._summary())

    def say(self, text: str) -> None:
        if self._is_shown and time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN
            self._draw(text)

    def _summary(self) -> str:
        if not self._total:
            return f"Scanning: {self._done / 1e6:,.0f} MB"
        share = min(1.0, max(1, self._done) / self._total)
        left = (time.monotonic() - self._started) * (1 - share) / share
        to_go = f"{left:.0f} s" if left < 100 else f"{left / 60:.0f} min"
        return f"Scanning: {share:.0%} of {self._total / 1e6:,.0f} MB, about {to_go} to go"

    def _draw(self, text: str) -> None:
        self._is_drawn = True
        with contextlib.suppress(OSError):
            print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)
