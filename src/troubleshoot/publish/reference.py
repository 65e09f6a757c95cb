"""The reference of the command line, made from what `--help` is made from."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from typing import Any

import typer

from troubleshoot.publish.pages import text

_PYTHON_TYPE = re.compile(r" <(?:list\[)?str\]?>$")


def command_reference(app: typer.Typer) -> str:
    return "\n\n".join(_blocks(typer.main.get_command(app), ()))


def _blocks(command: Any, names: tuple[str, ...]) -> Iterator[str]:
    """`command` is Click's, of which some releases of typer bring their own copy."""
    context = typer.Context(command)
    records = list(filter(None, (parameter.get_help_record(context) for parameter in command.params)))
    children = getattr(command, "commands", {})
    if records or not children:
        usage = " ".join(["troubleshoot", *names, *command.collect_usage_pieces(context)])
        yield f"## {' '.join(names) or 'troubleshoot'}"
        yield f"`{usage}`"
        yield from map(text, inspect.cleandoc(command.help or "").split("\n\n"))
    if records:
        rows = (
            f"| <code>{text(_PYTHON_TYPE.sub('', name))}</code> | {text(_unescaped(meaning))} |"
            for name, meaning in records
        )
        yield "\n".join(["| Argument or option | Meaning |", "|---|---|", *rows])
    for name, child in children.items():
        if not child.hidden:
            yield from _blocks(child, (*names, name))


def _unescaped(rich_markup: str) -> str:
    return rich_markup.replace("\\[", "[")
