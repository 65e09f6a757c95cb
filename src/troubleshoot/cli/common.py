"""Options and output habits that the commands share."""

from __future__ import annotations

import enum
import os
import shutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from troubleshoot.errors import InputError
from troubleshoot.intake import Source
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.report.terminal import Page

_WIDEST_PAGE = 110


class ListFormat(enum.StrEnum):
    text = "text"
    json = "json"


def complete_id(incomplete: str) -> list[str]:
    return sorted(rule_id for rule_id in load_knowledge()["rules"] if rule_id.startswith(incomplete))


RuleId = Annotated[str, typer.Argument(metavar="ID", help="A diagnosis id.", autocompletion=complete_id)]
Packs = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="DIR", help="Add a rule pack. TROUBLESHOOT_RULES does the same."),
]
Facts = Annotated[
    list[str] | None,
    typer.Option("--fact", metavar="KEY=VALUE", help="State something that the logs do not show."),
]
Tried = Annotated[
    list[str] | None,
    typer.Option("--tried", metavar="REMEDY", help="A remedy, or a diagnosis's fix, that did not help."),
]
Paths = Annotated[
    list[str] | None,
    typer.Argument(metavar="[PATH | -]...", help="Files, folders or archives. Standard input if nothing is named."),
]
Job = Annotated[
    str | None,
    typer.Option("--job", metavar="ID", help="Ask the scheduler about a job: 1234, 1234_7, 56.0 or last."),
]
Host = Annotated[bool, typer.Option("--host", help="Read this machine's scheduler: config, daemon logs and nodes.")]
Good = Annotated[
    str | None,
    typer.Option("--good", metavar="PATH", help="The log or environment dump of a run that works, to compare with."),
]
Store = Annotated[
    str | None,
    typer.Option("--store", metavar="FILE", help="The thread store. TROUBLESHOOT_STORE does the same."),
]


def require_extra(extra: str, *modules: str) -> None:
    """Say how to install an optional part, before its import would fail."""
    from importlib.util import find_spec

    if not all(map(find_spec, modules)):
        raise InputError(f"this needs the '{extra}' extra: in a clone of troubleshoot, run pip install '.[{extra}]'")


def gather(paths: Sequence[str] | None, job: str | None, host: bool) -> list[Source]:
    sources: list[Source] = list(paths or ())
    if job is not None or host:
        from troubleshoot.collect import collect_host, collect_job

        sources += collect_job(job).sources if job is not None else []
        sources += collect_host().sources if host else []
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("name a file, a folder or a --job, or give '-' and paste a log (end it with Ctrl-D)")
    return sources or ["-"]


def parse_facts(stated: Sequence[str] | None) -> dict[str, str]:
    pairs = [fact.partition("=") for fact in stated or ()]
    for key, equals, value in pairs:
        if not value:
            raise InputError(f"--fact {key}{equals}: write KEY=VALUE, such as htcondor.version=7.4.2")
    return {key: value for key, _, value in pairs}


def find_rule(knowledge: Knowledge, wanted: str) -> Rule:
    """By its id or, where that is unambiguous, by the name after the slash."""
    rules = knowledge["rules"]
    named = [rule for rule_id, rule in rules.items() if wanted in (rule_id, rule_id.partition("/")[2])]
    if len(named) == 1:
        return named[0]
    from troubleshoot.knowledge.yamlfile import suggest

    raise InputError(f"no diagnosis is called '{wanted}'{suggest(wanted, rules)}; try 'troubleshoot search'")


def use_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def page_width() -> int:
    return max(30, min(shutil.get_terminal_size((100, 24)).columns, _WIDEST_PAGE))


def new_page() -> Page:
    return Page(page_width(), use_colour())


def show(text: str) -> None:
    """Print; a reader that stops early, such as `head`, changes no exit status."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
