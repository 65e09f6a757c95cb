"""The signatures, made ready to match on first use, and what a match of one is."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from troubleshoot.facts import COMMON_FIELDS
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.scan.prefilter import Prefilter

if TYPE_CHECKING:
    from troubleshoot.scan.outlines import Hint

#: The automaton for long logs takes memory by the letter, and more letters than these filter no better.
_LETTERS_IN_BULK = 16
#: Captures that say where a line belongs.
PLACES = frozenset(["job", "node", "host", "rank"])
#: Captures that link one incident to another.
_LINKS = ("upstream_job", "dag_node", "dag_parents", "dag_children", "peer")


class Pattern:
    """One signature."""

    def __init__(self, number: int, knowledge: Knowledge) -> None:
        signature = knowledge["signatures"][number]
        self.number = number
        self.kind, self.said, self.multiline = signature["kind"], signature["said"], signature["multiline"]
        self.symptom = knowledge["symptoms"][self.kind]
        self.role = self.symptom["role"]
        self.source = signature["regex"]
        self.captures_a_place = any(f"(?P<{name}>" in self.source for name in PLACES)
        self.other_words = [[word.encode() for word in words] for words in signature["also_needs"]]

    def has_other_words(self, letters: bytes) -> bool:
        return all(any(map(letters.__contains__, words)) for words in self.other_words)

    def fits_the_case_of(self, text: str) -> bool:
        return not self.cased_words or any(map(text.__contains__, self.cased_words))

    @functools.cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)

    @functools.cached_property
    def for_shapes(self) -> re.Pattern[str]:
        from troubleshoot.scan.shapes import for_shapes

        return for_shapes(self.source)

    @functools.cached_property
    def tells_digits_apart(self) -> bool:
        from troubleshoot.scan.shapes import tells_digits_apart

        return tells_digits_apart(self.source)

    @functools.cached_property
    def cased_words(self) -> list[str]:
        from troubleshoot.scan.shapes import cased_words

        return cased_words(self.source)

    @functools.cached_property
    def hints(self) -> list[Hint]:
        from troubleshoot.scan.outlines import hints

        return hints(self.source)


#: One match, and how many lines after its first it ends.
Sighting = tuple[Pattern, re.Match[str], int]


class Uses(NamedTuple):
    #: The kinds that are a fault, or follow from one, or are counted.
    faults: set[str]
    #: The kinds from which some rule draws a diagnosis, whatever their values; with the kinds that can stop it.
    explained_unless: dict[str, set[str]]
    #: For each kind, the captures that can change a rule's verdict. The others only word a report.
    tested: dict[str, list[str]]


class Patterns(dict[int, Pattern]):
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.prefilter = Prefilter(knowledge["literals"].split(), knowledge["literal_owners"])

    def __missing__(self, number: int) -> Pattern:
        self[number] = Pattern(number, self.knowledge)
        return self[number]

    @functools.cached_property
    def prefilter_without_prose(self) -> Prefilter:
        """People's everyday words are on every line of a log."""
        pairs = zip(self.knowledge["literals"].split(), self.knowledge["literal_owners"], strict=True)
        prose = set(self.knowledge["prose"])
        kept = [(literal[:_LETTERS_IN_BULK], owner) for literal, owner in pairs if owner not in prose]
        return Prefilter([literal for literal, _ in kept], [owner for _, owner in kept])

    @functools.cached_property
    def uses(self) -> Uses:
        faults: set[str] = set()
        fields: dict[str, set[str]] = defaultdict(set)
        rules = self.knowledge["rules"]
        for rule in rules.values():
            faults.update(rule["explains"])
            for case in rule["cases"]:
                faults.add(case["all"][0]["kind"])
                for condition in case["all"] + case["none"] + case["also"]:
                    faults.update([condition["kind"]] if condition["at_least"] > 1 else [])
                    for test in condition["tests"]:
                        fields[condition["kind"]].add(test["field"])
                        if test["other"] is not None:
                            fields[case["all"][test["other"]]["kind"]].add(test["value"])
        # A diagnosis passes on the values that it was drawn from.
        for rule in (rules[rule_id] for rule_id in reversed(list(rules))):
            for condition in (each for case in rule["cases"] for each in case["all"] + case["also"]):
                fields[condition["kind"]] |= fields[rule["id"]]
        tested = {
            kind: [name for name in symptom["fields"] if name in (*fields[kind], *_LINKS) and name not in COMMON_FIELDS]
            for kind, symptom in self.knowledge["symptoms"].items()
        }
        return Uses(faults, _explained_unless(rules.values()), tested)


def _explained_unless(rules: Iterable[Rule]) -> dict[str, set[str]]:
    unless: dict[str, set[str]] = {}
    for case in (case for rule in rules for case in rule["cases"]):
        anchor, *others = case["all"]
        if not others and not anchor["tests"] and anchor["at_least"] <= 1:
            blockers = {condition["kind"] for condition in case["none"]}
            unless[anchor["kind"]] = min(unless.get(anchor["kind"], blockers), blockers, key=len)
    return unless
