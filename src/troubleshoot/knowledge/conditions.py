"""Parse a condition: `KIND [as NAME] [where TEST [and TEST]...]`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from troubleshoot.facts import COMMON_FIELDS
from troubleshoot.knowledge.backtracking import refuse_if_explosive
from troubleshoot.knowledge.model import RELATIONS, Condition, Test
from troubleshoot.knowledge.yamlfile import Node, suggest
from troubleshoot.scan.regextree import parse
from troubleshoot.values import canonical

_CONDITION = re.compile(r"(?P<kind>\S+)(?: as (?P<name>[\w-]+))?(?: where (?P<tests>.+))?")
_AND = re.compile(r""" and (?=(?:[^"]*"[^"]*")*[^"]*$)""")
_RELATION = re.compile(rf"(?P<op>{'|'.join(RELATIONS)}) \$(?P<other>[\w-]+)")
_COMPARISON = re.compile(r"(?P<field>\w+) (?P<op>==|!=|<=|>=|<|>|~|!~|in|contains) (?P<value>.+)")
_REFERENCE = re.compile(r"\$(?P<other>[\w-]+)\.(?P<field>\w+)")
_AT_LEAST = re.compile(r"count >= (\d+)")


class Vocabulary:
    """The kinds of fact that one rule can name, and their fields (None: any field)."""

    def __init__(self, rule_id: str, fields: Mapping[str, Collection[str] | None]) -> None:
        self.rule_id = rule_id
        self._fields = fields

    def kind(self, node: Node, written: str) -> str:
        for kind in (f"{self.rule_id}#{written}", written):
            if kind in self._fields:
                return kind
        known = (kind.removeprefix(f"{self.rule_id}#") for kind in self._fields)
        raise node.error(f"no symptom or diagnosis is called '{written}'{suggest(written, known)}")

    def has_field(self, kind: str, field: str) -> bool:
        fields = self._fields[kind]
        return fields is None or field in fields or field in COMMON_FIELDS

    def require_field(self, node: Node, kind: str, field: str) -> None:
        if not self.has_field(kind, field):
            raise node.error(f"'{kind}' has no field '{field}'{suggest(field, self._fields[kind] or ())}")


def parse_condition(node: Node, vocabulary: Vocabulary, earlier: list[Condition]) -> Condition:
    written = " ".join(node.text().split())
    parts = _CONDITION.fullmatch(written)
    if not parts:
        raise node.error("a condition is 'KIND [as NAME] [where TEST and TEST ...]'")
    condition = Condition(
        kind=vocabulary.kind(node, parts["kind"]),
        name=parts["name"] or re.split("[./#]", parts["kind"])[-1],
        tests=[],
        at_least=1,
        written=written,
    )
    for clause in _AND.split(parts["tests"]) if parts["tests"] else ():
        if least := _AT_LEAST.fullmatch(clause):
            condition["at_least"] = int(least[1])
        else:
            condition["tests"].append(_parse_test(node, clause, condition["kind"], vocabulary, earlier))
    if condition["kind"] in ("setting", "env") and not names_asked_for(condition):
        raise node.error(f"'{condition['kind']}' needs a test 'name == NAME' or 'name in NAME|NAME'")
    return condition


def names_asked_for(condition: Condition) -> list[str]:
    return [
        name.strip().lower()
        for test in condition["tests"]
        if test["field"] == "name" and test["op"] in ("==", "in") and test["other"] is None
        for name in re.split("[,|]", test["value"])
    ]


def _parse_test(node: Node, clause: str, kind: str, vocabulary: Vocabulary, earlier: list[Condition]) -> Test:
    if relation := _RELATION.fullmatch(clause):
        return Test(field="", op=relation["op"], value="", other=_position(node, relation["other"], earlier))
    comparison = _COMPARISON.fullmatch(clause)
    if not comparison:
        raise node.error(f"cannot read the test '{clause}': write 'FIELD OP VALUE' or 'after $NAME'")
    field, op, value = comparison.groups()
    vocabulary.require_field(node, kind, field)
    if reference := _REFERENCE.fullmatch(value):
        if op in ("~", "!~"):
            raise node.error("a value from a log cannot be a regular expression: use 'contains'")
        other = _position(node, reference["other"], earlier)
        vocabulary.require_field(node, earlier[other]["kind"], reference["field"])
        return Test(field=field, op=op, value=reference["field"], other=other)
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1]
    elif " or " in value and _COMPARISON.fullmatch(value.partition(" or ")[2]):
        raise node.error("tests are joined by 'and' only: use 'any', 'in' or a second case")
    if op in ("<", "<=", ">", ">=") and isinstance(canonical(field, value), str):
        raise node.error(f"'{value}' is not a number, size, duration or version")
    if op in ("~", "!~"):
        try:
            re.compile(value)
            refuse_if_explosive(parse(value))
        except re.error as error:
            raise node.error(f"not a valid regular expression: {error.msg}") from None
        except ValueError as error:
            raise node.error(str(error)) from None
    return Test(field=field, op=op, value=value, other=None)


def _position(node: Node, name: str, earlier: list[Condition]) -> int:
    names = [condition["name"] for condition in earlier]
    if name not in names:
        raise node.error(f"'${name}' names no earlier condition{suggest(name, names)}")
    return names.index(name)
