"""How each run ended, and so which errors it got past."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from troubleshoot.facts import Fact
from troubleshoot.knowledge.model import Symptom
from troubleshoot.reason.incidents import parent_job
from troubleshoot.reason.joinplan import Candidates

_GRAVE = re.compile(r"\b(?:fatal|panic|abort)", re.IGNORECASE)
#: A script prints "done" within this many lines of a failure that it ignored.
_LINES_OF_A_FAREWELL = 5


class Endings:
    def __init__(self, facts: Sequence[Fact], symptoms: Mapping[str, Symptom], final_lines: Mapping[str, int]) -> None:
        """`final_lines` gives the line at which each file's last stretch of output begins."""
        self._final_lines = final_lines
        by_role: dict[str, list[Fact]] = defaultdict(list)
        self._last_attempt: dict[tuple[str, str], int] = {}
        first_lines: dict[str, dict[str, int]] = defaultdict(dict)
        for fact in facts:
            if fact.attempt:
                first_lines[fact.file].setdefault(parent_job(fact.job), fact.line)
            if fact.kind in symptoms:
                by_role[symptoms[fact.kind]["role"]].append(fact)
            if fact.attempt > self._last_attempt.get((fact.file, fact.job), 0):
                self._last_attempt[fact.file, fact.job] = fact.attempt
        self._last_submission = {file: max(lines.values()) for file, lines in first_lines.items()}
        self.errors = by_role["error"]
        # A program's "done" in mid-log ends a step; only the scheduler's word counts wherever it stands.
        self.successes = [fact for fact in by_role["success"] if _from_scheduler(fact) or self._is_final(fact)]
        self.failures = [fact for fact in by_role["failure"] if not self.was_retried(fact)]
        self._successes = Candidates(self.successes)
        self._successes_in: dict[str, Candidates] = {}
        self._job_successes = Candidates([fact for fact in self.successes if fact.job])
        self._scheduler_successes = Candidates([fact for fact in self.successes if _from_scheduler(fact)])
        self._failures = Candidates(self.failures)

    def _is_final(self, fact: Fact) -> bool:
        return fact.last_line >= self._final_lines.get(fact.file, 0)

    def was_retried(self, fact: Fact) -> bool:
        """Whether the job was started again after this."""
        return fact.attempt < self._last_attempt.get((fact.file, fact.job), 0)

    def was_resubmitted(self, fact: Fact) -> bool:
        """Whether another submission began in the same event log after this."""
        return bool(fact.job) and fact.last_line < self._last_submission.get(fact.file, 0)

    def failed(self, fact: Fact) -> bool:
        return any(self._failures.joining(fact.job))

    def succeeded_on_retry(self, fact: Fact) -> bool:
        return self.was_retried(fact) and any(
            success.file == fact.file and success.job == fact.job and not self.was_retried(success)
            for success in self._successes.by_job.get(fact.job, ())
        )

    def went_on_after(self, fact: Fact) -> bool:
        """Whether the run printed much more, or reached a good end, after this."""
        if not self._is_final(fact):
            return True
        if self.failed(fact):
            return False
        is_grave = _GRAVE.search(fact.text) is not None
        margin = _LINES_OF_A_FAREWELL if is_grave else 0
        if fact.file not in self._successes_in:
            self._successes_in[fact.file] = Candidates(list(self._successes.in_file(fact.file)))
        if any(each.last_line - fact.last_line > margin for each in self._successes_in[fact.file].joining(fact.job)):
            return True
        elsewhere = self._scheduler_successes if is_grave else self._job_successes
        return any(success.file != fact.file for success in elsewhere.joining(fact.job))


def _from_scheduler(ending: Fact) -> bool:
    return bool(ending.job) and (ending.attempt > 0 or ending.time is not None)
