"""Give facts that name no job the job of their file, from its name, submit file or folder."""

from __future__ import annotations

import dataclasses
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from troubleshoot.facts import Fact
from troubleshoot.reason.incidents import parent_job
from troubleshoot.scan.scanner import Scanned

#: The submit-file settings that name a job's own files.
FILE_SETTINGS = ("log", "output", "error")

_ROTATED = re.compile(r"(?:(?<=\.(?:out|err|log))\.(?:\d|txt))?(?:(?:\.\d)?\.(?:gz|bz2|xz))?$")
_SCHEDULERS_OWN_NAME = re.compile(
    r"^slurm[-_.](\d+(?:_\d+)?)(?:[-.][A-Za-z][\w.-]*)?\.(?:out|err|log)$|\.[oe](\d{3,})$"
)
_OUTPUT = re.compile(r"\.(?:std)?(?:out|err|error|output)$|(?<!\d)(?!20\d{6}\.)\d{5,}(?:_\d+)?\.log$")
_NUMBER = re.compile(r"(?<![\d.])\d+(?:[._]\d+)?(?!\d)|(?<=[a-z]\.)\d+(?:[._]\d+)?(?!\d)", re.IGNORECASE)


def with_inherited_jobs(files: Sequence[Scanned], known: Mapping[str, str]) -> list[Fact]:
    """`known` gives the job of the files that were collected from a scheduler."""
    owners = _Owners(files)
    facts = []
    for file in files:
        if file.name in known:
            facts += [dataclasses.replace(fact, job=known[file.name] or fact.job) for fact in file.facts]
            continue
        # A Slurm array task's output calls the task by another number than its file name does.
        certain = _job_in_name(file.name)
        job = certain or owners.job_of(file)
        for position, fact in enumerate(file.facts):
            if job and fact.job != job and (not fact.job or "_" in certain):
                file.facts[position] = dataclasses.replace(fact, job=job)  # in place, or a fleet's facts would double
        facts += file.facts
    return facts


def _plain_name(name: str) -> str:
    return _ROTATED.sub("", os.path.basename(name))


def _job_in_name(name: str) -> str:
    named = _SCHEDULERS_OWN_NAME.search(_plain_name(name))
    return named[1] or named[2] if named else ""


def _stem(name: str) -> str:
    return os.path.join(os.path.dirname(name), os.path.splitext(_plain_name(name))[0])


def _shape(stem: str) -> str:
    return re.sub(r"\d+", "0", os.path.basename(stem))


def _only(jobs: set[str]) -> str:
    return next(iter(jobs)) if len(jobs) == 1 else ""


class _Owners:
    def __init__(self, files: Sequence[Scanned]) -> None:
        # With 100,000 files, only what some file will ask for is kept.
        asking = {_stem(file.name) for file in files if not _job_in_name(file.name)}
        folders = {os.path.dirname(file.name) for file in files if file.kind == "submit"}
        self._by_stem: dict[str, str] = {}
        self._by_path: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._known: set[str] = set()
        for file in files if asking else ():
            jobs = {fact.job for fact in file.facts if fact.job} | ({_job_in_name(file.name)} - {""})
            self._known.update(jobs, map(parent_job, jobs))
            if jobs and (stem := _stem(file.name)) in asking:
                self._by_stem[stem] = _only(jobs | {self._by_stem.get(stem, min(jobs))})
            if jobs and (folder := os.path.dirname(file.name)) in folders:
                self._by_path[folder, _plain_name(file.name)] |= jobs
        self._by_submit_file = dict(pair for file in files for pair in self._submitted(file))
        self._shapes = Counter(map(_shape, {_stem(file.name) for file in files} if asking else ()))

    def _submitted(self, file: Scanned) -> Iterator[tuple[tuple[str, str], str]]:
        """A submit file, and the files that it names, belong to the one job in its event log."""
        if file.kind != "submit":
            return
        folder = os.path.dirname(file.name)
        named = {
            fact.values["name"]: os.path.basename(fact.values["value"])
            for fact in file.facts
            if fact.kind == "setting" and fact.values["name"] in FILE_SETTINGS
        }
        jobs = self._by_path.get((folder, named.get("log", "")), set())
        if job := _only(jobs) or _only(set(map(parent_job, jobs))):
            for name in (_plain_name(file.name), *named.values()):
                yield (folder, name), job

    def job_of(self, file: Scanned) -> str:
        folder, name = os.path.dirname(file.name), _plain_name(file.name)
        if job := self._by_submit_file.get((folder, name)):
            return job
        if file.kind != "log" or not _OUTPUT.search(name) or name.endswith(("dagman.out", ".lib.out", ".lib.err")):
            return ""  # configs and daemons' logs apply to every job
        numbers = [n for n in _NUMBER.findall(name) + _NUMBER.findall(os.path.basename(folder)) if len(n) > 2]
        if job := self._by_stem.get(_stem(file.name)) or _only(self._known.intersection(numbers)):
            return job
        # train_48213.err beside train_48214.err: names that differ only in a long number.
        in_series = self._shapes[_shape(_stem(file.name))] > 1
        return _only({n for n in numbers if len(parent_job(n)) >= 5 and n in name}) if in_series else ""
