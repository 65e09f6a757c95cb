"""What a good run also prints cannot be why this one failed."""

from __future__ import annotations

from collections.abc import Iterable

from troubleshoot.facts import Fact
from troubleshoot.fleet.templates import without_numbers
from troubleshoot.knowledge.model import BUILT_IN_KINDS

#: The numbers that say what happened, and not merely when or to whom.
_TELLING = ("code", "subcode", "number", "signal", "errno", "xid")


class Baseline:
    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self._printed = {_likeness(fact) for fact in facts if fact.kind not in BUILT_IN_KINDS}

    def __contains__(self, fact: Fact) -> bool:
        return bool(self._printed) and not fact.is_mixed and _likeness(fact) in self._printed


def _likeness(fact: Fact) -> tuple[str | None, ...]:
    return fact.kind, without_numbers(fact.text), *map(fact.values.get, _TELLING)
