"""Diagnose a case, and say what is new since the last answer. This runs in a worker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from troubleshoot.bot import answers, phrases
from troubleshoot.bot.case import Diagnose, Outcome, Verdict
from troubleshoot.bot.jobs import JobRequest
from troubleshoot.bot.messages import Refusal
from troubleshoot.bot.reply import Block, Reply, code, plain, prose
from troubleshoot.collect import collect_job, job_owner
from troubleshoot.errors import InputError
from troubleshoot.intake import Intake, Source, Text, Upload
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.knowledge.search import search, words_of
from troubleshoot.pipeline import Observation, state
from troubleshoot.redact import HIDDEN, redact
from troubleshoot.report.model import Finding, Report
from troubleshoot.threads.citing import similar_threads

_CHARACTERS_SEARCHED_FOR_SECRETS = 300_000
_MOST_NEAREST = 3
_LONGEST_QUESTION = 300
_STEM = 5


class Examiner:
    def __init__(self, knowledge: Knowledge, store: str | None, task: Diagnose) -> None:
        self._knowledge = knowledge
        self._store = store
        self._task = task
        self._before = task.before or Verdict()
        self._fresh = [source for source in task.case.sources if source.name in task.fresh]

    def outcome(self) -> Outcome:
        tried = self._newly_tried()
        report = self._report(tried)
        leader = self._leader(report)
        verdict = _verdict(report, leader)
        said = self._nothing_new(report) if verdict == self._task.before else self._news(report, leader, verdict)
        reply = (*said, *self._skipped(report))
        has_new_error = any(self._is_fresh(error.file) for error in report.unexplained)
        is_news = has_new_error or (verdict != self._task.before and report.status != "inconclusive")
        return Outcome(reply, verdict, tried, is_news, has_secret=_holds_a_secret(self._fresh, reply))

    def _newly_tried(self) -> tuple[str, ...]:
        """A remedy counts against the last diagnosis when it is, in other words, the fix that was given."""
        remedy, leader = self._task.remedy, self._before.leader
        if not remedy or not leader:
            return (remedy,) if remedy else ()
        fixes = " ".join(f"{fix['text']} {fix['command']}" for fix in self._knowledge["rules"][leader]["fixes"])
        said, advised = ({word[:_STEM] for word in words_of(text)} for text in (remedy.partition(",")[0], fixes))
        return (remedy, leader) if 2 * len(said & advised) > len(said) else (remedy,)

    def _report(self, newly_tried: tuple[str, ...]) -> Report:
        case = self._task.case
        stated = {fact: answer for fact, answer in case.answers if answer}
        statements = state(self._knowledge, stated, case.tried + newly_tried)
        statements.unanswerable.update(fact for fact, answer in case.answers if not answer)
        sources = [*(_collect(case.job) if case.job else ()), *case.sources]
        return Observation(self._knowledge, sources).report(statements, store=self._store)

    def _leader(self, report: Report) -> Finding | None:
        """In a follow-up, a cause that has just appeared matters more than one that was already given."""
        causes = [finding for finding in report.problems if not finding.alternative_to]
        if not self._before.leader:
            return next(iter(causes), None)
        appeared = [each for each in causes if each.id not in self._before.causes and each.confidence != "low"]
        return next(iter(appeared + [each for each in causes if each.id == self._before.leader] + causes), None)

    def _news(self, report: Report, leader: Finding | None, verdict: Verdict) -> Iterator[Block]:
        if any(entry.id == self._before.leader for entry in report.ruled_out):
            yield (*prose("Then I'll set "), *code(self._before.leader), *prose(" aside."))
        if not self._task.before or any(isinstance(source, Upload) for source in self._fresh):
            yield from answers.background(report, in_detail=not leader)
        if leader:
            question = report.question if verdict.question else None
            if replace(verdict, question="") == replace(self._before, question=""):
                yield (*prose("Still the likeliest: ", bold=True), *prose(leader.title))
            else:
                yield from answers.diagnosis(leader, report)
            yield from answers.doubts(leader, report, question, self._task.command)
            yield from answers.references(leader, self._knowledge, self._task.command)
        elif report.unexplained:
            error = report.unexplained[0]
            nearest = [self._knowledge["rules"][each] for each in error.nearest]
            similar = error.threads or similar_threads(self._knowledge, self._store, error.text)
            yield from answers.no_diagnosis(report, _not_yet_named(nearest, report), similar)
        else:
            words = self._words_of_a_question()
            similar = similar_threads(self._knowledge, self._store, words) if words else ()
            nearest = search(self._knowledge, words, least_share=0.6)
            yield from answers.no_diagnosis(report, _not_yet_named(nearest, report), similar)

    def _words_of_a_question(self) -> str:
        """A short message with no error in it may describe the trouble in words."""
        texts = [source.text for source in self._fresh if isinstance(source, Text)]
        return texts[0] if len(texts) == 1 and len(texts[0]) <= _LONGEST_QUESTION else ""

    def _nothing_new(self, report: Report) -> Iterator[Block]:
        if not self._before.leader:
            yield prose("I still see no cause that I know. Someone from support may have to look at this.")
            return
        yield (*prose("That doesn't change my answer, "), *code(self._before.leader), *prose("."))
        for error in [each for each in report.unexplained if self._is_fresh(each.file)][:1]:
            yield prose("I don't know what causes this line, though:")
            yield from answers.quote(error)
        yield prose('If its fix did not help, say "I already tried that".')

    def _skipped(self, report: Report) -> Iterator[Block]:
        is_new_job = self._task.case.job and not self._task.before
        skipped = [s for s in report.skipped if (is_new_job or self._is_fresh(s.file)) and s.reason != "empty"]
        for first in skipped[:1]:
            others = f" (and {len(skipped) - 1} more)" if skipped[1:] else ""
            yield (*prose("Skipped "), *answers.file_name(first.file), *prose(f": {redact(first.reason)}{others}."))

    def _is_fresh(self, file: str) -> bool:
        return any(file == name or file.startswith(f"{name}/") for name in self._task.fresh)


def _verdict(report: Report, leader: Finding | None) -> Verdict:
    if not leader:
        return Verdict(otherwise=(report.status, report.unexplained[0].text if report.unexplained else ""))
    causes = frozenset(finding.id for finding in report.problems if not finding.alternative_to)
    question = report.question.fact if report.question and leader is report.problems[0] else ""
    return Verdict(leader.id, leader.confidence, causes, question)


def _not_yet_named(rules: list[Rule], report: Report) -> list[Rule]:
    named = {entry.id for entry in report.ruled_out} | {finding.id for finding in report.findings}
    return [rule for rule in rules if rule["id"] not in named][:_MOST_NEAREST]


def _collect(job: JobRequest) -> Iterable[Source]:
    """Only an admin hears why a look-up failed: the reason could tell whether the job exists."""
    try:
        # Asked for admins too: for a job that no scheduler knows, collection falls back on the working folder's files.
        owner = job_owner(job.id)
        if owner and job.owner in (None, owner):
            collection = collect_job(job.id)
            if collection.owner == owner:
                return collection.sources
    except InputError as error:
        if job.owner is None:
            raise Refusal(f"I could not look that job up: {error}") from None
    raise Refusal(phrases.JOB_DENIED)


def _holds_a_secret(sources: Iterable[Source], reply: Reply) -> bool:
    """Of a long log, only the start and what the reply quotes are searched."""
    room = _CHARACTERS_SEARCHED_FOR_SECRETS
    try:
        for piece in (piece for document in Intake().documents(sources) for piece in document.pieces):
            if redact(piece[:room]) != piece[:room]:
                return True
            if (room := room - len(piece)) <= 0:
                return HIDDEN in plain(reply)
    except InputError:  # nothing in them is text
        pass
    return False
