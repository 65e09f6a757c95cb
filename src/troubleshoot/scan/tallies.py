"""Decide which tally a match counts towards, so that a file has a bounded number of them.

A message's first few tallies keep all their values apart. Later ones keep apart their job, machine and gist: the
values that some rule tests. Only when there is no more room are jobs, and then machines, no longer told apart.
"""

from __future__ import annotations

from collections.abc import Hashable

from troubleshoot.scan.gists import Gists, is_unknown_error
from troubleshoot.scan.signatures import Patterns
from troubleshoot.scan.tally import NOWHERE, Detail, Gist, Place, Tally

#: How many facts of one message keep all their values: in one job, and in all.
MOST_DETAILED_IN_A_JOB = 60
_MOST_DETAILED = 300
#: How many facts of a file there are before no new jobs, and then no new machines, are told apart.
ROOM_FOR_JOBS = 12_000
ROOM_FOR_MACHINES = 15_000
_ROOM_FOR_GISTS = 17_000
#: Unknown errors multiply by wording and place, and must leave room for the known ones.
_ROOM_FOR_UNKNOWN = 5000

#: What the lines of one fact share: their kind, whether a person said them, their place, and a gist or the detail.
Key = tuple[str, bool, Place, Gist | None, Detail | None]


class Tallies(dict[Key, Tally]):
    def __init__(self, patterns: Patterns) -> None:
        self._patterns = patterns
        self._detailed: dict[Hashable, int] = {}
        #: The messages, and the messages of a job, that get no more facts with all their values.
        self._full: set[Hashable] = set()
        self._gists: dict[str, Gists] = {}
        self._kinds: set[str] = set()
        self._unknown = 0
        self.is_crowded = False

    def is_full(self, kind: str, job: str) -> bool:
        return kind in self._full or (kind, job) in self._full

    def is_full_everywhere(self, kind: str, places: list[Place]) -> bool:
        return kind in self._full or all((kind, job) in self._full for job in {place[0] for place in places})

    def gists(self, kind: str) -> Gists:
        if kind not in self._gists:
            self._gists[kind] = Gists(self._patterns.uses.tested[kind])
        return self._gists[kind]

    def is_explained(self, company: frozenset[str]) -> bool:
        """An error that a rule will explain needs no place: the fact that it shares its line with has one."""
        unless = self._patterns.uses.explained_unless
        return any(self._kinds.isdisjoint(unless[kind]) for kind in company if kind in unless)

    def key_by_gist(self, kind: str, said: bool, place: Place, gist: Gist, company: frozenset[str]) -> Key:
        """The finest key that is in use or that there is room for."""
        place = NOWHERE if company and self.is_explained(company) else place
        key: Key = kind, said, place, gist, None
        is_one_too_many = self._unknown >= _ROOM_FOR_UNKNOWN and is_unknown_error(gist)
        if (len(self) < ROOM_FOR_JOBS and not is_one_too_many) or key in self:
            return key
        machine = "", 0, place[2], place[3]
        for coarser, room in ((machine, 0 if is_one_too_many else ROOM_FOR_MACHINES), (NOWHERE, _ROOM_FOR_GISTS)):
            key = kind, said, coarser, gist, None
            self.is_crowded |= coarser != place
            if len(self) < room or key in self:
                return key
        return kind, said, NOWHERE, (), None

    def keep(self, key: Key, tally: Tally) -> None:
        self[key] = tally
        self._kinds.add(tally.kind)
        if tally.gist:
            self._unknown += is_unknown_error(tally.gist)
        elif tally.detail:
            for scope, most in ((tally.kind, _MOST_DETAILED), ((tally.kind, tally.place[0]), MOST_DETAILED_IN_A_JOB)):
                self._detailed[scope] = self._detailed.get(scope, 0) + 1
                if self._detailed[scope] >= most:
                    self._full.add(scope)
