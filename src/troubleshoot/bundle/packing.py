"""Make a bundle, and check that cleaning it left the diagnosis as it was."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from troubleshoot.bundle.archive import Evidence, cleaned, read_evidence, write_archive
from troubleshoot.bundle.post import versions_in, write_post
from troubleshoot.fleet.placement import hosts_of_files
from troubleshoot.intake import Source
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.manifest import Manifest
from troubleshoot.pipeline import Observation, state
from troubleshoot.report.model import Report
from troubleshoot.values import members


class Packed(NamedTuple):
    post: str
    #: What the person who made it should know.
    notes: list[str]


def pack(
    knowledge: Knowledge,
    sources: Sequence[Source],
    out: Path,
    good: str | None,
    facts: Mapping[str, str],
    tried: Sequence[str],
    keep_names: bool,
) -> Packed:
    state(knowledge, facts, ())  # refuses a fact that does not exist, before any work
    raw = read_evidence(sources, Manifest(facts=facts, tried=tuple(tried)), out)
    if good:
        baseline = read_evidence([good], Manifest(), out).files
        raw = Evidence({**raw.files, **baseline}, dataclasses.replace(raw.manifest, good=tuple(baseline)))
    before = _diagnose(knowledge, raw)
    nodes = [node for finding in before.findings for listed in finding.nodes for node in members(listed)]
    evidence = cleaned(raw, knowledge, keep_names, [*nodes, *hosts_of_files(raw.files).values()])
    after = _diagnose(knowledge, evidence)
    write_archive(evidence, out)

    names = "Names were kept." if keep_names else "Users, hosts and addresses have stand-ins."
    notes = [f"Wrote {out}. {names} Read it before you share it: tar -xOf {out} | less"]
    notes += [f"Not in it: {each.file}: {each.reason}" for each in raw.manifest.skipped]
    if _verdict(before) != _verdict(after):
        advice = "" if keep_names else "; --keep-names may avoid that"
        notes.append(f"Cleaning changed the diagnosis from '{_verdict(before)}' to '{_verdict(after)}'{advice}.")
    stated = [f"{key} = {value}" for key, value in evidence.manifest.facts.items()]
    post = write_post(after, versions_in(evidence.files.values()), stated, evidence.manifest.tried, out.name)
    return Packed(post, notes)


def _diagnose(knowledge: Knowledge, evidence: Evidence) -> Report:
    return Observation(knowledge, evidence.sources).report(state(knowledge, {}, ()))


def _verdict(report: Report) -> str:
    return ", ".join(finding.id for finding in report.problems) or report.status
