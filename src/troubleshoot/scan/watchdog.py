"""Interrupt a regular expression that would run for hours.

Only a signal can do that, and only the main thread gets signals. Elsewhere the compiler's refusal of explosive
patterns is the only guard.
"""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Iterator
from typing import NoReturn

from troubleshoot.scan.signatures import Pattern


class OvertimeError(Exception):
    pass


def _interrupt(*_: object) -> NoReturn:
    raise OvertimeError


@contextlib.contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Raises OvertimeError in the block once it has used this much CPU time."""
    try:
        previous = signal.signal(signal.SIGVTALRM, _interrupt)
        timer = signal.setitimer
    except (ValueError, AttributeError, OSError):  # another thread, Windows or a browser
        timer = None
    if timer is None:
        yield
        return
    timer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        timer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous or signal.SIG_DFL)


class Watchdog:
    """Knows which pattern to blame, and which are no longer run."""

    def __init__(self) -> None:
        self.running: Pattern | None = None
        self.stopped: set[Pattern] = set()
