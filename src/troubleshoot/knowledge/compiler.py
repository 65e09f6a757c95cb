"""Compile packs of YAML rules into one index."""

from __future__ import annotations

import graphlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from troubleshoot.errors import RuleError
from troubleshoot.knowledge.conditions import Vocabulary, names_asked_for
from troubleshoot.knowledge.indexfile import write_index
from troubleshoot.knowledge.model import BUILT_IN_KINDS, Compiled, Condition, Rule
from troubleshoot.knowledge.packs import BUILT_IN, PACK_FORMAT, UNFINISHED, article_path
from troubleshoot.knowledge.rulefile import parse_fix, parse_rule, rule_fields, searchable_words
from troubleshoot.knowledge.symptomfile import NAME, parse_symptoms
from troubleshoot.knowledge.threadfile import read_citations
from troubleshoot.knowledge.yamlfile import Node, read_text, suggest, text_of


def compile_packs(extra: Sequence[Path]) -> bytes:
    """Raises the first mistake found."""
    compiler = Compiler(extra)
    if compiler.mistakes:
        raise compiler.mistakes[0]
    return compiler.index()


class Compiler:
    """Compiles what it can, and collects one mistake for each file that it cannot."""

    def __init__(self, extra: Sequence[Path]) -> None:
        self._compiled = Compiled(
            signatures=[], symptoms={}, rules={}, words={}, threads={}, wanted_names=[], help_desk="", site_url=""
        )
        self.mistakes: list[RuleError] = []
        self.rule_files: dict[str, tuple[Path, dict[str, Node]]] = {}
        #: The rules that were left out as unfinished, each with the first place to fill in.
        self.drafts: dict[str, RuleError] = {}
        packs = [BUILT_IN, *extra]
        for pack in packs:
            for path in sorted((pack / "rules").rglob("*.y*ml")):
                if not path.name.startswith(".") and path.suffix in (".yaml", ".yml"):
                    with self._collecting():
                        self._read_file(pack, path)
        self._read_rules()
        for pack in packs:
            if (pack / "pack.yml").exists():
                self.mistakes.append(RuleError(str(pack / "pack.yml"), 1, "this file must be called pack.yaml"))
            if (pack / "pack.yaml").exists():
                with self._collecting():
                    self._read_settings(Node.load(pack / "pack.yaml"))
            for path in sorted((pack / "kb" / "threads").glob("[!.]*.jsonl")):
                with self._collecting():
                    for rule_id, citation in read_citations(path):
                        self._compiled["threads"].setdefault(rule_id, []).append(citation)
        with self._collecting():
            self._order_rules()

    def index(self) -> bytes:
        return write_index(self._compiled)

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as mistake:
            self.mistakes.append(mistake)

    def _read_file(self, pack: Path, path: Path) -> None:
        domain, name = path.parent.name, path.stem
        well_named = NAME.fullmatch(domain) and NAME.fullmatch(name.removeprefix("_")) and path.suffix == ".yaml"
        if path.parent.parent != pack / "rules" or not well_named:
            raise RuleError(str(path), 1, "a rule's path is rules/DOMAIN/NAME.yaml, in lower case with '-'")
        rule_id = f"{domain}/{name}"
        if name.startswith("_"):
            self._add_symptoms(Node.load(path).fields(("symptoms",))["symptoms"], f"{domain}.")
        elif blank := _first_blank(path, article_path(pack, rule_id)):
            self.drafts[rule_id] = blank
        else:
            self.rule_files[rule_id] = pack, rule_fields(Node.load(path))

    def _add_symptoms(self, node: Node, prefix: str) -> None:
        for kind, symptom, signatures in parse_symptoms(node, prefix):
            if kind in self._compiled["symptoms"]:
                raise node.error(f"the shared symptom '{kind}' is already defined in another file")
            self._compiled["symptoms"][kind] = symptom
            self._compiled["signatures"] += signatures

    def _observed_fields(self) -> dict[str, Collection[str] | None]:
        """The fields of every kind of fact that is not a diagnosis."""
        return {**BUILT_IN_KINDS, **{kind: symptom["fields"] for kind, symptom in self._compiled["symptoms"].items()}}

    def _read_rules(self) -> None:
        readable = []
        for rule_id, (_, fields) in self.rule_files.items():
            with self._collecting():
                if "symptoms" in fields:
                    self._add_symptoms(fields["symptoms"], f"{rule_id}#")
                readable.append(rule_id)
        kinds = self._observed_fields() | dict.fromkeys(self.rule_files)
        for rule_id in readable:
            pack, fields = self.rule_files[rule_id]
            with self._collecting():
                heading = _heading(article_path(pack, rule_id), fields["title"])
                origin = "" if pack == BUILT_IN else str(pack)
                rule = parse_rule(fields, Vocabulary(rule_id, kinds), heading, origin)
                self._compiled["words"][rule_id] = searchable_words(fields, heading)
                self._compiled["rules"][rule_id] = rule
        named = (c for rule in self._compiled["rules"].values() for c in _conditions(rule))
        self._compiled["wanted_names"] = sorted(
            {name for c in named if c["kind"] in ("setting", "env") for name in names_asked_for(c)}
        )

    def _read_settings(self, root: Node) -> None:
        fields = root.fields((), ("format", "help_desk", "site_url", "overrides"))
        if text_of(fields, "format") not in ("", PACK_FORMAT):
            raise fields["format"].error(f"this release reads packs of format {PACK_FORMAT}; upgrade troubleshoot")
        self._compiled["help_desk"] = text_of(fields, "help_desk") or self._compiled["help_desk"]
        self._compiled["site_url"] = text_of(fields, "site_url") or self._compiled["site_url"]
        rules = self._compiled["rules"]
        for rule_id, override in (fields["overrides"].entries() if "overrides" in fields else {}).items():
            if rule_id not in rules:
                raise override.error(f"no diagnosis is called '{rule_id}'{suggest(rule_id, rules)}")
            rules[rule_id]["fixes"] = [parse_fix(fix) for fix in override.fields(("fixes",))["fixes"].items()]

    def _order_rules(self) -> None:
        rules = self._compiled["rules"]
        reads = {
            rule_id: sorted({condition["kind"] for condition in _conditions(rule) if condition["kind"] in rules})
            for rule_id, rule in sorted(rules.items())
        }
        try:
            order = list(graphlib.TopologicalSorter(reads).static_order())
        except graphlib.CycleError as error:
            cycle = error.args[1]
            when = self.rule_files[cycle[0]][1]["when"]
            raise when.error(f"these rules wait for each other's diagnosis: {' -> '.join(cycle)}") from None
        self._compiled["rules"] = {rule_id: rules[rule_id] for rule_id in order}
        self._check_chained_fields()

    def _check_chained_fields(self) -> None:
        """A diagnosis has the fields of the facts that it was drawn from."""
        fields = self._observed_fields()
        for rule_id, rule in self._compiled["rules"].items():
            vocabulary = Vocabulary(rule_id, fields)
            for condition in (each for each in _conditions(rule) if each["kind"] in fields):
                for test in (test for test in condition["tests"] if test["field"]):
                    vocabulary.require_field(self.rule_files[rule_id][1]["when"], condition["kind"], test["field"])
            drawn_from = [fields.get(each["kind"]) for case in rule["cases"] for each in case["all"] + case["also"]]
            fields[rule_id] = None if None in drawn_from else {name for each in drawn_from for name in each or ()}


def _conditions(rule: Rule) -> list[Condition]:
    return [condition for case in rule["cases"] for condition in case["all"] + case["none"] + case["also"]]


def _first_blank(*paths: Path) -> RuleError | None:
    for path in filter(Path.is_file, paths):
        before, found, _ = read_text(path).partition(UNFINISHED)
        if found:
            return RuleError(str(path), before.count("\n") + 1, f"replace each {UNFINISHED}")
    return None


def _heading(article: Path, rule: Node) -> str:
    if not article.is_file():
        raise rule.error(f"the rule has no article: write {article}")
    first_line = read_text(article).lstrip().partition("\n")[0]
    if not first_line.startswith("# "):
        raise RuleError(str(article), 1, "an article starts with '# ' and the name of the fault")
    return first_line[2:].strip()
