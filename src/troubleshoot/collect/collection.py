"""The evidence that was gathered, and what could not be."""

from __future__ import annotations

import contextlib
import getpass
import os
import stat
from typing import NamedTuple

from troubleshoot.collect.commands import Answer
from troubleshoot.errors import InputError
from troubleshoot.intake import Skipped, Source, Text, Upload
from troubleshoot.manifest import MANIFEST_NAME, Manifest
from troubleshoot.overview import Overview
from troubleshoot.redact import redact

#: A file server's clock and the scheduler's may differ by this many seconds.
_CLOCK_SLACK = 120
MOST_BYTES_HELD = 32 << 20


class UnknownJob(InputError):
    """The scheduler answered, and has no such job."""


class Run(NamedTuple):
    """Whose files a job's are, and when it can have written them."""

    job: str
    owner: str
    start: float = 0
    end: float = float("inf")
    #: Another job ran in the same place afterwards, so a later change to a file is not put down to clocks.
    has_successor: bool = False


class Collection:
    def __init__(self) -> None:
        self.owner = ""
        self.job: Overview | None = None
        self.host: Overview | None = None
        self._evidence: dict[str, Source] = {}
        self._jobs: dict[str, str] = {}
        self._skipped: dict[str, str] = {}

    @property
    def sources(self) -> list[Source]:
        """What to give to `diagnose`."""
        skipped = tuple(Skipped(*each) for each in self._skipped.items())
        manifest = Manifest(self.job, self.host, self._jobs, skipped).reworded(redact)
        return [Text(manifest.to_json(), MANIFEST_NAME), *self._evidence.values()]

    def add(self, name: str, source: Source, job: str = "") -> None:
        self._evidence[name] = source
        # Jobs can share a file, such as an array's one output.
        self._jobs[name] = job if self._jobs.get(name, job) == job else ""

    def add_text(self, name: str, text: str, job: str = "") -> None:
        if text.strip():
            self.add(name, Text(text, name), job)

    def add_answer(self, answer: Answer, job: str = "") -> None:
        if answer.failure:
            self.skip(answer.name, answer.complaint)
        else:
            self.add_text(answer.name, answer.output, job)

    def skip(self, name: str, reason: str) -> None:
        self._skipped.setdefault(name, reason)

    def add_job_file(self, path: str, run: Run) -> None:
        """Our own job's file is streamed whole. Another's is read at once, while we know whose it is."""
        if run.owner == current_user():
            if (status := self._status(path, run)) and status.st_size:
                self.add(path, path, run.job)
        elif content := self.read_job_file(path, run):
            self.add(path, Upload(path, content), run.job)

    def read_job_file(self, path: str, run: Run) -> bytes:
        """A job can name any path as its file, so someone else's job is believed only about files that they own."""
        if not self._status(path, run):
            return b""
        with contextlib.suppress(OSError), open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as stream:
            status = os.fstat(stream.fileno())
            if stat.S_ISREG(status.st_mode) and run.owner in (current_user(), _user_name(status.st_uid)):
                if status.st_size > MOST_BYTES_HELD:
                    self.skip(
                        path, f"only its last {MOST_BYTES_HELD >> 20} MB were read; name it to have it read whole"
                    )
                    stream.seek(-MOST_BYTES_HELD, os.SEEK_END)
                return stream.read(MOST_BYTES_HELD)
        self.skip(path, f"the job names it, but it is not {run.owner}'s file; name it to have it read")
        return b""

    def _status(self, path: str, run: Run) -> os.stat_result | None:
        try:
            status = os.stat(path)
        except OSError as error:
            self.skip(path, f"the job names this file, but here it cannot be read: {error.strerror}")
            return None
        if not stat.S_ISREG(status.st_mode):
            return None
        if not os.access(path, os.R_OK):
            self.skip(path, f"not readable by you; ask {run.owner} to run 'troubleshoot bundle --job {run.job}'")
        elif status.st_mtime > run.end + (1.5 if run.has_successor else _CLOCK_SLACK):
            self.skip(path, "changed since the job used it, so it may be another run's; name it to have it read")
        elif status.st_mtime < run.start - _CLOCK_SLACK:
            self.skip(path, "older than the job, so it is an earlier run's")
        else:
            return status
        return None


def current_user() -> str:
    return _user_name(os.getuid()) if hasattr(os, "getuid") else getpass.getuser()


def _user_name(uid: int) -> str:
    import pwd

    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return str(uid)
