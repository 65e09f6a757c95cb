"""Let facts hold one copy of what is equal. A cluster's facts are much alike, and memory is what is short."""

from __future__ import annotations

import dataclasses
from collections.abc import Hashable, Mapping
from typing import Any, TypeVar

from troubleshoot.facts import Fact

_MOST_SHARED = 20_000
_Value = TypeVar("_Value", bound=Hashable)


class Shared:
    def __init__(self) -> None:
        self._copies: dict[Hashable, Any] = {}

    def share(self, value: _Value) -> _Value:
        if len(self._copies) > _MOST_SHARED:
            self._copies.clear()
        copy: _Value = self._copies.setdefault(value, value)
        return copy

    def values(self, values: Mapping[str, str]) -> Mapping[str, str]:
        copy: Mapping[str, str] = self._copies.setdefault((Mapping, *values.items()), values)
        return copy

    def fact(self, fact: Fact) -> Fact:
        share = self.share
        return dataclasses.replace(
            fact, kind=share(fact.kind), values=self.values(fact.values), lines=share(fact.lines),
            text=share(fact.text), matched=share(fact.matched), node=share(fact.node), host=share(fact.host),
        )  # fmt: skip
