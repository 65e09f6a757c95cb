"""The compiled index as bytes: a line of contents, then one JSON line for each entry.

A diagnosis reads a few dozen of the thousands of entries, so each is parsed on first use.
"""

from __future__ import annotations

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from troubleshoot.knowledge.model import BUILT_IN_KINDS, Compiled, Knowledge

Key = TypeVar("Key")


class _Entries(Mapping[Key, Any]):
    def __init__(self, keys: Iterable[Key], lines: Iterator[bytes]) -> None:
        self._entries: dict[Key, Any] = dict(zip(keys, lines, strict=False))

    def __getitem__(self, key: Key) -> Any:
        entry = self._entries[key]
        if isinstance(entry, bytes):
            entry = self._entries[key] = json.loads(entry)
        return entry

    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[Key]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


def write_index(compiled: Compiled) -> bytes:
    signatures, symptoms, rules = compiled["signatures"], compiled["symptoms"], compiled["rules"]
    contents = {
        "signatures": len(signatures),
        "symptoms": list(symptoms),
        "rules": list(rules),
        "threads": list(compiled["threads"]),
        "checksum": zlib.crc32(json.dumps([signatures, symptoms, rules]).encode()),
        "literals": " ".join(literal for signature in signatures for literal in signature["literals"]),
        "literal_owners": [number for number, signature in enumerate(signatures) for _ in signature["literals"]],
        "prose": [number for number, signature in enumerate(signatures) if signature["said"]],
        "triggers": _triggers(compiled),
        "wanted_names": compiled["wanted_names"],
        "help_desk": compiled["help_desk"],
        "site_url": compiled["site_url"],
    }
    words = (f" {compiled['words'][rule_id]} " for rule_id in rules)
    entries = [contents, *signatures, *symptoms.values(), *rules.values(), *compiled["threads"].values(), *words]
    return "\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries).encode()


def read_index(data: bytes, packs: Iterable[object] = ()) -> Knowledge:
    lines = iter(data.split(b"\n"))
    knowledge: Any = json.loads(next(lines))
    knowledge["packs"] = list(map(str, packs))
    knowledge["signatures"] = _Entries(range(knowledge["signatures"]), lines)
    knowledge["symptoms"] = _Entries(knowledge["symptoms"], lines)
    knowledge["rules"] = _Entries(knowledge["rules"], lines)
    knowledge["threads"] = _Entries(knowledge["threads"], lines)
    knowledge["words"] = dict(zip(knowledge["rules"], lines, strict=True))
    return knowledge  # type: ignore[no-any-return]


def _triggers(compiled: Compiled) -> dict[str, list[int]]:
    """A case needs all of its kinds, so the one that is likely to be rarest can stand for them."""
    triggers: dict[str, set[int]] = defaultdict(set)
    for position, rule in enumerate(compiled["rules"].values()):
        for case in rule["cases"]:
            kinds = (condition["kind"] for condition in case["all"])
            triggers[min(kinds, key=lambda kind: (kind in BUILT_IN_KINDS, "#" not in kind))].add(position)
    return {kind: sorted(positions) for kind, positions in triggers.items()}
