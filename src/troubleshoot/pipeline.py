"""From sources to a report: intake, scan, reason, report."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Mapping

from troubleshoot.environment.differences import Difference, difference_fact, differences, pick_pair, variable_facts
from troubleshoot.environment.dumps import Dump, parse_dump
from troubleshoot.errors import InputError
from troubleshoot.facts import Fact
from troubleshoot.fleet.baseline import Baseline
from troubleshoot.fleet.narrowing import in_interval, on_nodes
from troubleshoot.fleet.scope import EVERYTHING, Scope, parse_scope
from troubleshoot.intake import Intake, Source, Text, Upload
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.manifest import Manifest, read_manifest
from troubleshoot.reason.inheritance import with_inherited_jobs
from troubleshoot.reason.joins import Engine, default_engine
from troubleshoot.reason.reasoner import Reasoning
from troubleshoot.reason.statements import Statements
from troubleshoot.report.build import build_report
from troubleshoot.report.live import with_manifest
from troubleshoot.report.model import Report
from troubleshoot.scan.scanner import Scanned
from troubleshoot.spread.scanning import scan_sources
from troubleshoot.threads.citing import with_threads


def diagnose(
    *sources: Source,
    text: str | None = None,
    job: str | None = None,
    good: Source | None = None,
    facts: Mapping[str, str] | None = None,
    tried: Iterable[str] = (),
    rules: Iterable[str | os.PathLike[str]] = (),
    store: str | os.PathLike[str] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    since: str | None = None,
    until: str | None = None,
    nodes: Iterable[str] = (),
) -> Report:
    """Diagnose files, folders, archives, standard input (`"-"`), `Text` and `Upload`, taken together.

    `text` is pasted text, and `job` an id to ask the scheduler about. `good` holds the logs or the
    environment dump of a run that works. `facts` and `tried` are what the user states, `rules` are
    extra rule packs, and `store` is a thread store to cite. `workers` is the number of processes
    that scan, and `scheduler` the address of a Dask cluster. `since`, `until` and `nodes` narrow the
    report, and are written as on the command line.

    Raises `InputError` when a source is missing or nothing can be read, and `RuleError` when a
    pack has a mistake.
    """
    knowledge = load_knowledge([rules] if isinstance(rules, str | os.PathLike) else rules)
    statements = state(knowledge, facts or {}, [tried] if isinstance(tried, str) else tried)
    scope = parse_scope(since, until, [nodes] if isinstance(nodes, str) else nodes)
    others: list[Source] = [] if text is None else [Text(text)]
    if job is not None:
        from troubleshoot.collect import collect_job

        others += collect_job(job).sources
    observation = Observation(
        knowledge, [*sources, *others], good, workers=workers, scheduler=scheduler, progress=False, scope=scope
    )
    return observation.report(statements, store=store)


def state(knowledge: Knowledge, facts: Mapping[str, str], tried: Iterable[str]) -> Statements:
    statements = Statements(knowledge, facts)
    for remedy in tried:
        statements.add_remedy(remedy, _remedy_reader(knowledge))
    return statements


def _remedy_reader(knowledge: Knowledge) -> Callable[[str], list[Fact]]:
    return lambda words: scan_sources(knowledge, [Text(words)], Intake())[0].facts


class Observation:
    """What the sources hold. It is read once, and can be reasoned about again as the user says more."""

    def __init__(
        self,
        knowledge: Knowledge,
        sources: Iterable[Source],
        good: Source | None = None,
        *,
        workers: int = 1,
        scheduler: str | None = None,
        progress: bool = True,
        scope: Scope = EVERYTHING,
    ) -> None:
        """With `progress`, a long scan shows how far it has come on standard error, if that is a terminal."""
        self._knowledge = knowledge
        self._intake = Intake()
        good_files = [] if good is None else scan_sources(knowledge, [good], Intake(), workers)
        files = scan_sources(knowledge, sources, self._intake, workers, scheduler, progress, scope.interval)
        manifests = (read_manifest(file.name, file.dump[0][1]) for file in files if file.kind == "manifest")
        self._manifest = functools.reduce(Manifest.merged_with, manifests, Manifest())
        good_files += [file for file in files if file.name in self._manifest.good]
        files = [file for file in files if file.kind != "manifest"]
        self._baseline = Baseline(fact for file in good_files if not file.dump for fact in file.facts)
        self._final_lines = {file.name: file.final_line for file in files}
        self._environment: list[Difference] = []
        self._facts = with_inherited_jobs(files, self._manifest.jobs_of_files)
        if scope.interval:
            self._facts = in_interval(self._facts, scope.interval, knowledge["symptoms"], self._intake.skip)
        if scope.nodes:
            self._facts = on_nodes(self._facts, scope.nodes, knowledge["symptoms"], self._intake.skip)
        self._facts += self._environment_facts(_dumps(files), good_files)

    def _environment_facts(self, dumps: list[Dump], good_files: list[Scanned]) -> list[Fact]:
        good = min(_dumps(good_files), key=Dump.batch_likeness, default=None)
        if good is None:
            pair = pick_pair(dumps)
            if len(dumps) > 1 and not pair:
                self._intake.skip(
                    dumps[0].name, f"not compared with {dumps[1].name}: name the one that works with --good"
                )
        elif others := [dump for dump in dumps if not _same_file(dump.name, good.name)]:
            pair = good, max(others, key=Dump.batch_likeness)
        elif not all(file.dump for file in good_files):
            self._intake.skip(good.name, "not compared: the failing run has no environment dump")
            return []
        else:
            raise InputError("--good needs the failing run's environment too: add the output of 'env' from that run")
        wanted = self._knowledge["wanted_names"]
        if not pair:
            return [fact for dump in dumps for fact in variable_facts(dump, "bad", wanted)]
        self._environment = differences(*pair)
        return [
            *variable_facts(pair[0], "good", wanted),
            *variable_facts(pair[1], "bad", wanted),
            *(difference_fact(difference, *pair) for difference in self._environment),
        ]

    def reason(self, statements: Statements, engine: Engine | None = None) -> Reasoning:
        statements.add_earlier(self._manifest.facts, self._manifest.tried, _remedy_reader(self._knowledge))
        engine = engine or default_engine()
        return Reasoning(self._knowledge, self._facts, self._final_lines, statements, engine, self._baseline)

    def report(
        self, statements: Statements, engine: Engine | None = None, *, store: str | os.PathLike[str] | None = None
    ) -> Report:
        reasoning = self.reason(statements, engine)
        skipped = statements.unused + self._intake.skipped
        report = build_report(reasoning, skipped, self._environment, len(self._final_lines))
        return with_threads(with_manifest(report, self._manifest), self._knowledge, store)


def read_dump(knowledge: Knowledge, source: Source) -> Dump:
    """The environment dump in a file or folder; of several, the one least like a batch job's."""
    dumps = _dumps(scan_sources(knowledge, [source], Intake()))
    if not dumps:
        name = source.name if isinstance(source, Text | Upload) else os.fspath(source)
        raise InputError(f"{name}: not an environment dump; make one with 'troubleshoot env snapshot' or 'env'")
    return min(dumps, key=Dump.batch_likeness)


def _dumps(files: list[Scanned]) -> list[Dump]:
    return [parse_dump(file.name, file.dump) for file in files if file.dump]


def _same_file(first: str, second: str) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)
