"""Progress and warnings on standard error."""

from __future__ import annotations

import sys
import time

from troubleshoot.cli.common import page_width
from troubleshoot.report.wording import visible

_SECONDS_ON_A_TERMINAL = 0.1
_SECONDS_IN_A_LOG = 5.0


class Progress:
    """One line that is rewritten on a terminal; in a log, a line now and then."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._shown = ""
        self._due = 0.0

    def progress(self, text: str) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (_SECONDS_ON_A_TERMINAL if self._is_terminal else _SECONDS_IN_A_LOG)
        self.close()
        self._shown = text[: page_width() - 1] if self._is_terminal else ""
        print(self._shown or text, end="" if self._is_terminal else "\n", file=sys.stderr, flush=True)

    def warn(self, text: str) -> None:
        self.close()
        print(visible(text).replace("\n", r"\n"), file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            print("\r" + " " * len(self._shown), end="\r", file=sys.stderr, flush=True)
            self._shown = ""
