"""`troubleshoot explain`, `list`, `search` and `schema`."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from importlib import resources
from typing import Annotated, Any

import typer

from troubleshoot.cli.common import ListFormat, Packs, RuleId, Store, find_rule, new_page, page_width, show, use_colour
from troubleshoot.intake import Text
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.knowledge.search import search as search_words
from troubleshoot.pipeline import Observation, state
from troubleshoot.reason.statements import REMEDY_PREFIX, statable_kinds
from troubleshoot.threads.citing import threads_for

_MOST_RESULTS = 10
Output = Annotated[ListFormat, typer.Option("--format", help="How to print the list.")]


def explain(rule_id: RuleId, rules: Packs = None, store: Store = None) -> None:
    """Show a diagnosis's article: the message, its cause, how to confirm it, the fix and list threads."""
    from troubleshoot.report.article import render_article

    knowledge = load_knowledge(rules or ())
    rule = find_rule(knowledge, rule_id)
    article = render_article(rule, knowledge, threads_for(knowledge, store, rule["id"]))
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console(width=page_width(), color_system="auto" if use_colour() else None).print(
            Markdown(article, code_theme="ansi_dark")
        )
    else:
        show(article)


def list_diagnoses(
    output: Output = ListFormat.text,
    facts: Annotated[bool, typer.Option("--facts", help="List what --fact and --tried accept instead.")] = False,
    rules: Packs = None,
) -> None:
    """List every diagnosis."""
    knowledge = load_knowledge(rules or ())
    if facts:
        _show_facts(knowledge, output)
    else:
        _show_rules([rule for _, rule in sorted(knowledge["rules"].items())], knowledge, output)


def search(
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="Some words, or an error line.")],
    output: Output = ListFormat.text,
    rules: Packs = None,
) -> None:
    """Find diagnoses by words or by an error line. Exits 1 when there are none."""
    knowledge = load_knowledge(rules or ())
    text = " ".join(words)
    fired = Observation(knowledge, [Text(text)]).report(state(knowledge, {}, ())).findings
    ids = dict.fromkeys([*(finding.id for finding in fired), *(rule["id"] for rule in search_words(knowledge, text))])
    if ids or output is ListFormat.json:
        _show_rules([knowledge["rules"][rule_id] for rule_id in ids][:_MOST_RESULTS], knowledge, output)
    else:
        print("No diagnosis matches. Try fewer words, or the message without its paths and numbers.", file=sys.stderr)
    raise typer.Exit(0 if ids else 1)


def schema() -> None:
    """Print the JSON Schema of 'diagnose --format json'."""
    show(resources.files("troubleshoot.report").joinpath("schema.json").read_text(encoding="utf-8").rstrip())


def _show_rules(rules: list[Rule], knowledge: Knowledge, output: ListFormat) -> None:
    if output is ListFormat.text:
        _show_pairs((rule["id"], rule["heading"]) for rule in rules)
        return
    phrases: dict[str, list[str]] = defaultdict(list)
    for signature in knowledge["signatures"].values():
        phrases[signature["kind"]] += signature["phrases"]
    show(json.dumps([_entry(rule, knowledge, phrases) for rule in rules], indent=2))


def _entry(rule: Rule, knowledge: Knowledge, phrases: dict[str, list[str]]) -> dict[str, Any]:
    return {
        "id": rule["id"],
        "title": rule["heading"],
        "severity": rule["severity"],
        "literals": sorted({phrase for kind in _kinds_read(rule, knowledge) for phrase in phrases[kind]}),
        "sources": [where for _, where in rule["sources"]],
        "verified": rule["verified"],
    }


def _kinds_read(rule: Rule, knowledge: Knowledge) -> set[str]:
    kinds = {condition["kind"] for case in rule["cases"] for condition in case["all"]}
    return kinds.union(
        *(_kinds_read(knowledge["rules"][kind], knowledge) for kind in kinds if kind in knowledge["rules"])
    )


def _show_facts(knowledge: Knowledge, output: ListFormat) -> None:
    usages = {}
    for kind, about in sorted(statable_kinds(knowledge).items()):
        if kind.startswith(REMEDY_PREFIX):
            usages[f"--tried {kind.removeprefix(REMEDY_PREFIX)}"] = about
        else:
            fields = knowledge["symptoms"][kind]["fields"]
            usages[f"--fact {kind}={fields[0].upper() if len(fields) == 1 else 'yes|no'}"] = about
    usages["--fact ID=yes|no"] = "the check of that diagnosis bore it out, or did not"
    usages["--tried ID"] = "the fix of that diagnosis"
    if output is ListFormat.json:
        show(json.dumps([{"option": usage, "about": about} for usage, about in sorted(usages.items())], indent=2))
    else:
        _show_pairs(sorted(usages.items()))


def _show_pairs(pairs: Iterable[tuple[str, str]]) -> None:
    """In a pipe each entry stays on one line, for grep."""
    page, rows = new_page(), list(pairs)
    column = max((len(name) for name, _ in rows), default=0) + 1
    for name, about in rows:
        if sys.stdout.isatty():
            page.line((name, "cyan"))
            page.paragraph(about, indent=4)
        else:
            page.line((f"{name:{column}} {about}", ""))
    show(page.text())
