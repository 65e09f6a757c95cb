"""Which node a fact is about, when its line does not say."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from troubleshoot.facts import Fact
from troubleshoot.values import members

_CONTROLLER = re.compile(r"slurmctld|slurmdbd|condor_(?:schedd|shadow)")
_HOST_IN_PATH = re.compile(r"(?:^|(?<=[/\\_.-]))[A-Za-z]+(?:-[A-Za-z]*\d*)*\d+(?:[a-z]\d+)*(?=$|[/\\_.-])")
_NOT_A_HOST = re.compile(
    r"(?i)(?:job|run|try|attempt|rank|task|step|slot|part|log|out|err|day|week|test|pytest|tmp|slurm|case|exp|seed|v|o|e"
    r"|sample|chunk|batch|shard|fold|chr|model|output|stdout|stderr|error|result|sim|iter|epoch|trial|config|build"
    r"|file|proc|subject|sub|experiment|archive|backup|month|year|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"-?\d+$|(?:slurmd|slurm|syslog|messages|kern|dmesg)-\d+$|(?:bz|python|x|mlx|lz)\d+$"
)
_AFTER_NODE = re.compile(r"(?i)\bnodes?[ =]([\w.,\[\]-]*[\w\]])")
_DAEMON_PREFIX = re.compile(r"^(?:slurmd|syslog|messages|kern|dmesg|munged|journal)-(?=[A-Za-z])")


@functools.lru_cache(maxsize=4096)
def short_names(listed: str) -> tuple[str, ...]:
    names = (name.rpartition("@")[2] for name in members(listed) if re.fullmatch(r"[\w.@-]+", name))
    return tuple(
        name if name[:1].isdigit() else name.partition(".")[0] for name in names if name not in ("", "None", "null")
    )


class Placement:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self._of_job: dict[str, tuple[str, ...]] = {}
        self._of_file = hosts_of_files({fact.file for fact in facts if not fact.job})
        last_attempt: dict[str, int] = {}
        for fact in facts:
            if fact.job and (nodes := self._named_by(fact)) and fact.attempt >= last_attempt.get(fact.job, 0):
                if fact.attempt > last_attempt.get(fact.job, 0):
                    last_attempt[fact.job], self._of_job[fact.job] = fact.attempt, ()
                known = self._of_job.get(fact.job)
                self._of_job[fact.job] = tuple(dict.fromkeys(known + nodes)) if known else nodes
        self.nodes = {node for fact in facts for node in self.nodes_of(fact)}
        #: Those with a log of their own, or in a daemon's dated lines. One job's ranks name many nodes too.
        self.logged_nodes = set(self._of_file.values()).union(
            node for fact in facts if fact.time is not None for node in self._named_by(fact)
        )

    def nodes_of(self, fact: Fact) -> tuple[str, ...]:
        return self._named_by(fact) or self._of_job.get(fact.job, ())

    def _named_by(self, fact: Fact) -> tuple[str, ...]:
        listed = fact.node or fact.values.get("ran_on") or fact.values.get("nodelist") or _subject(fact)
        # The machine that runs the controller logs the whole cluster's troubles.
        if not listed and not _CONTROLLER.search(fact.text, 0, 120):
            listed = fact.host or self._of_file.get(fact.file, "")
        return short_names(listed) if listed else ()

    def nodes_of_jobs(self) -> Iterable[tuple[str, ...]]:
        return self._of_job.values()


def _subject(fact: Fact) -> str:
    """The name in a message such as `Nodes cn[01-04] not responding`."""
    name = fact.values.get("name") or fact.values.get("nodes")
    return name if name and name in _AFTER_NODE.findall(fact.matched) else ""


def hosts_of_files(files: Iterable[str]) -> dict[str, str]:
    """`cn07/slurmd.log` beside `cn08/slurmd.log`: paths that are alike but for a word that looks like a host."""
    series: dict[str, dict[str, str]] = defaultdict(dict)
    for file in sorted(files):
        for word in _HOST_IN_PATH.finditer(file):
            if not _NOT_A_HOST.match(word[0]):
                rest = re.sub(r"[.-]\d+|\.(?:gz|bz2|xz|old)$", "", file[word.end() :])
                series[f"{file[: word.start()]}*{rest}"][file] = _DAEMON_PREFIX.sub("", word[0])
    return {file: host for hosts in series.values() if len(set(hosts.values())) > 1 for file, host in hosts.items()}
