"""YAML whose every value knows its file and line, so that a mistake can be pointed at."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TypeVar

import webencodings
import yaml

from troubleshoot.errors import RuleError

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Choice = TypeVar("Choice", bound=str)


def read_text(path: Path) -> str:
    try:
        text: str = webencodings.decode(path.read_bytes(), "utf-8")[0]
    except OSError as error:
        raise RuleError(str(path), 1, f"cannot be read: {error.strerror}") from None
    # Text copied from a web page has no-break spaces, which YAML, a pattern and a shell all take for letters.
    return text.replace("\r\n", "\n").replace("\xa0", " ")


def suggest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def _usual_slip(text: str, number: int) -> str:
    """The parser's own message for these names neither the character nor the remedy."""
    line = "".join(text.splitlines()[number - 1 : number]).lstrip(" ")
    if line.startswith("\t"):
        return "this line is indented with a tab; use spaces"
    return "remove this Markdown code fence" if line.startswith("```") else ""


class Node:
    """A YAML value. Scalars stay text, so `7.10` is no float and `no` is no boolean."""

    def __init__(self, file: str, node: yaml.Node) -> None:
        self._file = file
        self._node = node

    @classmethod
    def load(cls, path: Path) -> Node:
        text = read_text(path)
        try:
            root = yaml.compose(text, _Loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or str(error).splitlines()[0]
            number = mark.line + 1 if mark else 1
            raise RuleError(str(path), number, f"not valid YAML: {_usual_slip(text, number) or problem}") from None
        if root is None:
            raise RuleError(str(path), 1, "the file is empty")
        return cls(str(path), root)

    def error(self, problem: str) -> RuleError:
        return RuleError(self._file, self._node.start_mark.line + 1, problem)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    def verbatim(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode):
            raise self.error("expected text here; quote it if it holds ': ' or starts with '{' or '['")
        return str(self._node.value)

    def text(self) -> str:
        if not (text := self.verbatim().strip()):
            raise self.error("this value is empty")
        return text

    def choice(self, choices: Collection[Choice]) -> Choice:
        for choice in choices:
            if choice == self.text():
                return choice
        raise self.error(f"'{self.text()}' is not one of: {', '.join(filter(None, choices))}")

    def flag(self) -> bool:
        return self.choice(("true", "false", "yes", "no")) in ("true", "yes")

    def items(self) -> list[Node]:
        """The entries of a list; a lone value counts as a list of one."""
        if isinstance(self._node, yaml.SequenceNode):
            return [Node(self._file, item) for item in self._node.value]
        return [self]

    def entries(self) -> dict[str, Node]:
        if not self.is_mapping:
            raise self.error("expected 'key: value' pairs here")
        entries = {}
        for key_node, value in self._node.value:
            key = Node(self._file, key_node)
            if key.text() in entries:
                raise key.error(f"'{key.text()}' is given twice")
            entries[key.text()] = Node(self._file, value)
        return entries

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
        entries = self.entries()
        for key_node, _ in self._node.value:
            key = Node(self._file, key_node)
            if key.text() not in required and key.text() not in optional:
                raise key.error(f"unknown key '{key.text()}'{suggest(key.text(), [*required, *optional])}")
        for name in required:
            if name not in entries or not entries[name].items():
                raise self.error(f"'{name}' is missing")
        return entries


def items_of(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def text_of(fields: dict[str, Node], key: str) -> str:
    return fields[key].text() if key in fields else ""
