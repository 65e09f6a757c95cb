"""Compiled knowledge. Entries are plain JSON values, so loading the index builds no objects."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypedDict

Severity = Literal["error", "warning", "info"]
Confidence = Literal["high", "medium", "low"]
Level = Literal["cause", "generic", "wrapper"]
Outcome = Literal["solved", "answered", "open"]
Role = Literal["", "error", "start", "success", "failure", "context"]

#: Facts that readers make, with their fields. None: the fields are a table's columns.
BUILT_IN_KINDS: dict[str, tuple[str, ...] | None] = {
    "setting": ("name", "value", "of", "source"),
    "env": ("name", "value", "side"),
    "env-difference": ("name", "family", "change", "good", "bad", "missing", "summary"),
    "file": ("kind", "name", "line_ends"),
    "sacct": None,
    "squeue": None,
    "sinfo": None,
}

#: Relations between two facts, which need no field.
RELATIONS = ("after", "before", "near", "upstream-of")


class Signature(TypedDict):
    kind: str
    regex: str
    #: Every match holds one of these. `literals` are their letters, which the prefilter looks for.
    phrases: list[str]
    literals: list[str]
    #: Every match also holds a word of each of these lists. Testing that is cheaper than compiling.
    also_needs: list[list[str]]
    said: bool
    multiline: bool


class Symptom(TypedDict):
    role: Role
    fields: list[str]
    units: dict[str, str]
    about: str


class Test(TypedDict):
    field: str
    op: str
    #: A constant or, when `other` is set, a field of that condition's fact.
    value: str
    other: int | None


class Condition(TypedDict):
    kind: str
    name: str
    tests: list[Test]
    at_least: int
    written: str


class Case(TypedDict):
    """One way for a rule to fire. The first of `all` is its anchor: the line that it explains."""

    all: list[Condition]
    none: list[Condition]
    also: list[Condition]
    confidence: Confidence
    title: str
    cause: str


class Step(TypedDict):
    text: str
    command: str
    who: str


class Question(TypedDict):
    ask: str
    fact: str
    expect: bool


class Rule(TypedDict):
    id: str
    heading: str
    title: str
    cause: str
    severity: Severity
    level: Level
    likelihood: int
    survivable: bool
    cases: list[Case]
    explains: list[str]
    recovered_by: list[str]
    fixes: list[Step]
    checks: list[Step]
    question: Question | None
    sources: list[tuple[str, str]]
    verified: str
    #: The first example, which articles show as the message.
    message: str
    #: The pack that holds it; empty for the built-in one.
    pack: str


class Citation(TypedDict):
    """A list thread that reports a diagnosis."""

    #: A digest of its first message's id.
    key: str
    url: str
    date: str
    outcome: Outcome


class _PackSettings(TypedDict):
    #: The names that `setting` and `env` conditions ask for; no others become facts.
    wanted_names: list[str]
    help_desk: str
    site_url: str


class Compiled(_PackSettings):
    """What the compiler makes, and the index is written from."""

    signatures: list[Signature]
    symptoms: dict[str, Symptom]
    rules: dict[str, Rule]
    words: dict[str, str]
    threads: dict[str, list[Citation]]


class Knowledge(_PackSettings):
    """The loaded index."""

    signatures: Mapping[int, Signature]
    symptoms: Mapping[str, Symptom]
    #: Each rule comes after the rules whose diagnoses it reads.
    rules: Mapping[str, Rule]
    #: Every signature's literals, space-separated, and the signature that each belongs to.
    literals: str
    literal_owners: list[int]
    #: The folders of the packs that were added to the built-in one.
    packs: list[str]
    #: The signatures of what people write.
    prose: list[int]
    #: For a kind of fact, the positions of the rules that are worth running when it is present.
    triggers: dict[str, list[int]]
    #: The words that `search` finds each rule by, each between spaces.
    words: Mapping[str, bytes]
    #: By diagnosis id.
    threads: Mapping[str, list[Citation]]
    #: Changes with any symptom or rule, so that stored conclusions can be known to be stale.
    checksum: int
