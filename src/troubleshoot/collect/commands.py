"""Run a scheduler's commands: with no shell, under a time-out, and in their default formats."""

from __future__ import annotations

import os
import shlex
import subprocess
from typing import NamedTuple

from troubleshoot.errors import InputError

TIMEOUT_VARIABLE = "TROUBLESHOOT_TIMEOUT"
_USUAL_TIMEOUT = "15"
#: People set these in their profiles, and they change or filter what the commands print.
_PREFERENCES = ("SQUEUE_", "SACCT_", "SINFO_", "SCONTROL_", "SLURM_TIME_FORMAT", "LC_", "LANG")


class Answer(NamedTuple):
    command: str
    output: str
    #: Why it failed; empty if it did not.
    failure: str

    @property
    def name(self) -> str:
        return f"<{self.command}>"

    @property
    def complaint(self) -> str:
        return f"'{self.command.split()[0]}' failed: {self.failure.splitlines()[-1]}" if self.failure else ""


class Commands:
    def __init__(self) -> None:
        stated = os.environ.get(TIMEOUT_VARIABLE) or _USUAL_TIMEOUT
        if not stated.isdecimal() or not 0 < int(stated) <= 3600:
            raise InputError(f"{TIMEOUT_VARIABLE} is a number of seconds from 1 to 3600, not '{stated}'")
        self._seconds = int(stated)
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(_PREFERENCES)}
        self._slow: set[str] = set()

    def ask(self, program: str, *arguments: str) -> Answer:
        """A program that timed out is not run again, so a slow scheduler costs one wait and no more load."""
        command = shlex.join([program, *arguments])
        if program not in self._slow:
            try:
                done = subprocess.run(
                    [program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=self._seconds,
                    env=self._environment, encoding="utf-8", errors="replace",
                )  # fmt: skip
            except subprocess.TimeoutExpired:
                self._slow.add(program)
            except OSError as error:
                return Answer(command, "", f"it cannot be run ({error.strerror})")
            else:
                failure = (done.stderr.strip() or done.stdout.strip() or "no message") if done.returncode else ""
                # No path or argument can hold a NUL.
                return Answer(command, done.stdout.replace("\0", ""), failure)
        return Answer(command, "", f"no answer within {self._seconds} s (set {TIMEOUT_VARIABLE} to wait longer)")
