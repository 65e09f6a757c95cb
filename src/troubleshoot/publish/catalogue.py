"""What the site is made from: the compiled knowledge, with every example of each rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from troubleshoot.knowledge.compiler import Compiler
from troubleshoot.knowledge.indexfile import read_index
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.knowledge.packs import BUILT_IN
from troubleshoot.knowledge.rulefile import Example, parse_example
from troubleshoot.scan.prefilter import letters_of

CONFIG = BUILT_IN / "mkdocs.yml"
MANUAL = BUILT_IN / "site"


@dataclass(frozen=True)
class Diagnosis:
    rule: Rule
    examples: tuple[Example, ...]
    #: The letters of the fixed words in the lines that it explains.
    literals: frozenset[str]

    @property
    def id(self) -> str:
        return self.rule["id"]

    @property
    def domain(self) -> str:
        return self.id.partition("/")[0]

    @property
    def messages(self) -> list[str]:
        joined = ("\n".join(text.rstrip() for text in example.files.values()) for example in self.examples)
        return list(dict.fromkeys(joined))

    @property
    def telling_line(self) -> str:
        """The line of its examples by which a reader would know it."""
        lines = [line.strip() for message in self.messages for line in message.split("\n") if line.strip()]
        telling = (line for line in lines if any(map(letters_of(line).__contains__, self.literals)))
        return next(telling, lines[-1] if lines else "")


@dataclass(frozen=True)
class Catalogue:
    packs: tuple[Path, ...]
    index: bytes
    knowledge: Knowledge
    #: In the order of their ids.
    diagnoses: Mapping[str, Diagnosis]


def load_catalogue(packs: Sequence[Path]) -> Catalogue:
    compiler = Compiler(packs)
    if compiler.mistakes:
        raise compiler.mistakes[0]
    index = compiler.index()
    knowledge = read_index(index)
    literals: dict[str, set[str]] = defaultdict(set)
    for signature in knowledge["signatures"].values():
        literals[signature["kind"]].update(signature["literals"])
    diagnoses = {}
    for rule_id, rule in knowledge["rules"].items():  # a rule comes after those that it starts from
        literals[rule_id].update(*(literals[kind] for kind in anchor_kinds(rule)))
        examples = compiler.rule_files[rule_id][1]["examples"].items()
        diagnoses[rule_id] = Diagnosis(rule, tuple(map(parse_example, examples)), frozenset(literals[rule_id]))
    return Catalogue(tuple(packs), index, knowledge, dict(sorted(diagnoses.items())))


def anchor_kinds(rule: Rule) -> set[str]:
    return {case["all"][0]["kind"] for case in rule["cases"]}


def site_data(name: str) -> Any:
    return yaml.safe_load((MANUAL / "data" / f"{name}.yaml").read_text(encoding="utf-8"))
