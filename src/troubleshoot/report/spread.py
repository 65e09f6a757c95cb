"""Word where and when things happened, across many jobs and nodes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from troubleshoot.facts import Fact, iso_time
from troubleshoot.fleet.hostlists import host_list, natural_order
from troubleshoot.fleet.placement import Placement
from troubleshoot.fleet.remarks import Cluster, clustered_jobs, clustered_lines, onset
from troubleshoot.fleet.rises import rise
from troubleshoot.fleet.strikes import Strikes
from troubleshoot.report.model import OTHER_WORDINGS, Fleet, Period, Remark, Spread
from troubleshoot.report.wording import clock, counted
from troubleshoot.years import Calendar, moment_of

#: With this many jobs or nodes in trouble, or ten times as many in all, a report starts with a summary.
_FLEET = 5


class Survey:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self._jobs = len({fact.job for fact in facts} - {""})
        self._placement = Placement(facts)
        self._calendar = Calendar(
            time for fact in facts for time in (moment_of(fact), fact.last_time) if time is not None
        )

    def strikes(self, facts: Iterable[Fact]) -> Strikes:
        return Strikes(facts, self._placement, self._calendar)

    def is_fleet(self, troubles: Collection[Strikes]) -> bool:
        logged = self._placement.logged_nodes
        sick = {node for strikes in troubles if not strikes.nodes_of_job for node in strikes.lines_by_node} & logged
        nodes = 0 if self._jobs == 1 else len(self._placement.nodes if self._jobs else logged)
        return max(len(_failed_jobs(troubles)), len(sick), self._jobs // 10, nodes // 2) >= _FLEET

    def fleet(self, troubles: Mapping[str, Strikes]) -> Fleet:
        """`troubles` are by diagnosis id or, for unexplained errors, by template."""
        failed = _failed_jobs(troubles.values())
        first, last = map(iso_time, self._calendar.span) if self._calendar.span else ("", "")
        remarks = (*self._on_one_node(troubles, failed), *self._at_one_moment(troubles))
        return Fleet(self._jobs, len(failed), len(self._placement.nodes), first, last, remarks)

    def _on_one_node(self, troubles: Mapping[str, Strikes], failed: Mapping[str, tuple[str, ...]]) -> Iterator[Remark]:
        named = set()
        for name, strikes in troubles.items():
            cluster = clustered_jobs(strikes.nodes_of_job, self._placement)
            # A daemon's faults hit no job, or only the few that its log happens to name.
            if not cluster and len(strikes.nodes_of_job) <= strikes.lines_without_job / 10:
                cluster = clustered_lines(strikes, self._placement)
            if cluster:
                named.add(cluster.node)
                yield Remark("one-node", self._about(cluster, f"with {name}"), (name,), cluster.node, "")
        # A sick node fails its jobs in several ways, none of which need stand out alone.
        if (cluster := clustered_jobs(failed, self._placement)) and cluster.node not in named:
            causes = tuple(name for name, strikes in troubles.items() if cluster.node in strikes.lines_by_node)
            yield Remark("one-node", self._about(cluster, "in trouble"), causes, cluster.node, "")

    def _about(self, cluster: Cluster, what: str) -> str:
        verb = "ran on" if cluster.unit == "jobs" else "are about"
        return (
            f"Failures cluster on {cluster.node}: {cluster.here} of the {cluster.everywhere} {cluster.unit} {what} "
            f"{verb} it, though the logs name {len(self._placement.nodes)} nodes. Check that node first."
        )

    def _at_one_moment(self, troubles: Mapping[str, Strikes]) -> Iterator[Remark]:
        for name, strikes in troubles.items():
            # The other wordings begin where the limit was reached, which says nothing of the cluster.
            if (
                self._calendar.span
                and name != OTHER_WORDINGS
                and (found := _beginning(strikes, self._calendar.span[0]))
            ):
                moment = iso_time(found[0])
                text = f"{name} began at {clock(moment)}: it struck {found[1]}. Look for what changed then."
                yield Remark("one-moment", text, (name,), "", moment)


def _failed_jobs(troubles: Iterable[Strikes]) -> dict[str, tuple[str, ...]]:
    return {job: nodes for strikes in troubles for job, nodes in strikes.nodes_of_job.items()}


def _beginning(strikes: Strikes, start: float) -> tuple[float, str] | None:
    """When it began, and what happened then."""
    noun = "job" if strikes.nodes_of_job else "node"
    if found := onset(strikes, start):
        before = f", after {found.before or 'none'} in the {_length(found.quiet)} before" * bool(found.quiet)
        return found.moment, f"{counted(found.struck, noun)} within {_length(found.seconds)}{before}"
    if strikes.has_every_episode and (risen := rise(strikes.episodes, start)):
        usual = f"{risen.usual:.1f} in such a time before"
        return risen.moment, f"{counted(risen.struck, noun)} within {_length(risen.seconds)}, against {usual}"
    return None


def spread_of(strikes: Strikes) -> Spread:
    by_node = strikes.by_node()
    return Spread(
        lines=strikes.lines,
        jobs=len(strikes.nodes_of_job),
        first_seen="" if strikes.first is None else iso_time(strikes.first),
        last_seen="" if strikes.last is None else iso_time(strikes.last),
        host_list=host_list(by_node),
        by_node={node: by_node[node] for node in sorted(by_node, key=natural_order)},
        over_time=tuple(Period(iso_time(start), seconds, total) for start, seconds, total in strikes.times.bins()),
    )


def _length(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return counted(round(seconds / size), unit)
    return counted(max(1, round(seconds)), "second")
