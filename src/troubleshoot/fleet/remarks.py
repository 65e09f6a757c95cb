"""What a person would miss: failures that cluster on one node, or begin at one moment.

Each is said only when chance would hardly give it, since a wrong remark sends an admin to a healthy node.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from troubleshoot.fleet.placement import Placement
from troubleshoot.fleet.strikes import Strikes

_FEWEST_JOBS = 4
_FEWEST_LINES = 20
_FEWEST_NODES = 3
_LEAST_SHARE = 0.3
_BY_CHANCE = 0.005
_FEWEST_IN_AN_ONSET = 5
_ONSET_SAMPLE = 10
_SHORTEST_QUIET = 1800
_DENSER = 20
_AT_ONCE = 600
_LONG_LOG = 2 * 86400


class Cluster(NamedTuple):
    node: str
    here: int
    everywhere: int
    #: "jobs" or "lines".
    unit: str


class Onset(NamedTuple):
    moment: float
    #: How many jobs or nodes it struck in its first seconds, and how many seconds that took.
    struck: int
    seconds: float
    #: How many it had struck before, and in how long a time.
    before: int
    quiet: float


def clustered_jobs(nodes_of_job: Mapping[str, tuple[str, ...]], placement: Placement) -> Cluster | None:
    """A node that runs half of all jobs is expected to have half of the failures."""
    placed = [nodes for nodes in nodes_of_job.values() if nodes]
    failures = Counter(node for nodes in placed for node in nodes)
    if len(placed) < _FEWEST_JOBS or len(placement.nodes) < _FEWEST_NODES:
        return None
    (node, here), *rest = sorted(failures.items(), key=lambda each: (-each[1], each[0]))
    if here < max(_FEWEST_JOBS, _LEAST_SHARE * len(placed)) or (rest and 2 * rest[0][1] > here + len(placed) // 2):
        return None
    others = [node in nodes for nodes in placement.nodes_of_jobs()]
    even_share = sum(failures.values()) / len(placed) / len(placement.nodes)
    # Input that holds only the failed jobs says nothing about how busy each node is.
    knows_the_rest = len(others) >= 2 * len(placed)
    expected = max(even_share, (sum(others) - here) / (len(others) - len(placed)) if knows_the_rest else 0)
    if _chance_of_at_least(here, len(placed), expected) * len(placement.nodes) > _BY_CHANCE:
        return None
    return Cluster(node, here, len(placed), "jobs")


def clustered_lines(strikes: Strikes, placement: Placement) -> Cluster | None:
    """One node's lines are no independent trials, so only a large majority among several nodes counts."""
    if not strikes.lines_by_node or len(placement.nodes) < _FEWEST_NODES:
        return None
    node, here = strikes.lines_by_node.most_common(1)[0]
    everywhere = max(strikes.lines, sum(strikes.lines_by_node.values()))
    return Cluster(node, here, everywhere, "lines") if here >= max(_FEWEST_LINES, 0.7 * everywhere) else None


def _chance_of_at_least(hits: int, trials: int, chance: float) -> float:
    """The binomial tail. Beyond a few hundred terms, the rest add nothing that matters."""
    if chance >= 1 or hits <= trials * chance:
        return 1

    def exactly(count: int) -> float:
        ways = math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
        return math.exp(ways + count * math.log(chance) + (trials - count) * math.log1p(-chance))

    return sum(map(exactly, range(hits, min(trials, hits + 500) + 1)))


def onset(strikes: Strikes, start: float) -> Onset | None:
    """The moment from which jobs or nodes were struck far faster than before. `start` is where the logs begin."""
    times = sorted(strikes.first_of.values())
    if len(times) < _FEWEST_IN_AN_ONSET:
        return None
    best, sharpest = None, float(_DENSER)
    for before in range(min(len(times) // 3, len(times) - _FEWEST_IN_AN_ONSET) + 1):
        sample = times[before : before + _ONSET_SAMPLE]
        seconds, quiet = sample[-1] - sample[0], sample[0] - start
        sharpness = len(sample) / max(seconds, 60) / ((before + 1) / max(quiet, 1))
        if quiet >= _SHORTEST_QUIET and sharpness > sharpest * (3 if best else 1):
            best, sharpest = Onset(sample[0], len(sample), seconds, before, quiet), sharpness
    # A fault that fills a long log from its top was there before the log.
    is_old = strikes.opens_a_log and (strikes.last or 0) - times[0] > _LONG_LOG
    if not best and times[-1] - times[0] <= _AT_ONCE and not strikes.nodes_of_job and not is_old:
        best = Onset(times[0], 0, 0, 0, 0)
    if not best:
        return None
    soon = [time for time in times[best.before :] if time <= best.moment + max(best.seconds, _AT_ONCE)]
    return best._replace(struck=len(soon), seconds=soon[-1] - soon[0])
