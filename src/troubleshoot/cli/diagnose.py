"""`troubleshoot diagnose`."""

import enum
import sys
from typing import Annotated

import typer

from troubleshoot.cli.common import (
    Facts,
    Good,
    Host,
    Job,
    Packs,
    Paths,
    Store,
    Tried,
    gather,
    page_width,
    parse_facts,
    require_extra,
    show,
    use_colour,
)
from troubleshoot.errors import InputError
from troubleshoot.fleet.scope import parse_scope
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.pipeline import Observation, state
from troubleshoot.report.model import OpenQuestion, Report


class Format(enum.StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"
    html = "html"


def diagnose(
    paths: Paths = None,
    job: Job = None,
    host: Host = False,
    good: Good = None,
    fact: Facts = None,
    tried: Tried = None,
    ask: Annotated[bool, typer.Option("--ask", help="When causes tie, ask questions on the terminal.")] = False,
    since: Annotated[
        str | None, typer.Option(metavar="TIME", help="Leave out earlier lines: 2025-03-04, '2025-03-04 10:15' or 7d.")
    ] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Leave out later lines.")] = None,
    node: Annotated[
        list[str] | None, typer.Option(metavar="HOSTS", help="Only these nodes and their jobs: cn07 or 'cn[01-40]'.")
    ] = None,
    rules: Packs = None,
    store: Store = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, help="Scan in this many processes.")] = 1,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Scan on this Dask cluster.")] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print the report.")] = Format.text,
    exit_zero: Annotated[bool, typer.Option("--exit-zero", help="Exit 0 even when a fault is found.")] = False,
) -> None:
    """Name the root cause in logs, with the lines that prove it and the fix.

    Exits 1 for a fault or an unexplained error, 0 when none is seen, and 2 when it cannot do its job.
    """
    if ask and not sys.stderr.isatty():
        raise InputError("--ask needs a terminal; state what you know with --fact KEY=VALUE")
    if scheduler:
        require_extra("cluster", "distributed")
    scope = parse_scope(since, until, node or ())
    knowledge = load_knowledge(rules or ())
    facts = parse_facts(fact)
    statements = state(knowledge, facts, tried or ())
    observation = Observation(
        knowledge, gather(paths, job, host), good, workers=workers, scheduler=scheduler, scope=scope
    )
    report = observation.report(statements, store=store)
    while ask and report.question:
        answer = _put(report.question, report)
        if answer is None:
            statements.unanswerable.add(report.question.fact)
        else:
            statements.state(report.question.fact, answer)
        report = observation.report(statements, store=store)
    show(_render(report, output))
    raise typer.Exit(0 if exit_zero else report.exit_code)


def _put(question: OpenQuestion, report: Report) -> str | None:
    """Ask on the terminal itself, because standard input may have held the log."""
    leader = report.findings[0].id
    rivals = sum(leader in (finding.id, finding.alternative_to) for finding in report.findings)
    lead = f"{rivals} causes fit. " if rivals > 1 else ""
    with open("CON" if sys.platform == "win32" else "/dev/tty") as terminal:
        while True:
            print(f"{lead}{question.ask} [yes/no/Enter to skip] ", end="", file=sys.stderr, flush=True)
            answer = terminal.readline().strip().lower()
            if answer in ("y", "yes", "n", "no", ""):
                return answer or None


def _render(report: Report, output: Format) -> str:
    if output is Format.json:
        return report.to_json()
    if output is Format.html:
        from troubleshoot.report.html import render_html

        return render_html(report)
    if output is Format.markdown:
        from troubleshoot.report.markdown import render_markdown

        return render_markdown(report)
    from troubleshoot.report.text import render_text

    return render_text(report, page_width(), use_colour())
