"""`troubleshoot threads export`, `search`, `gaps`, `draft` and `facts`."""

import contextlib
import dataclasses
import json
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
import webencodings

from troubleshoot.cli.common import ListFormat, Packs, Store, new_page, show
from troubleshoot.cli.progress import Progress
from troubleshoot.errors import InputError
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.packs import UNFINISHED
from troubleshoot.redact import redact
from troubleshoot.report.text import write_thread
from troubleshoot.report.wording import counted, visible
from troubleshoot.threads.citing import similar_threads, store_path
from troubleshoot.threads.gaps import Gap, find_gaps
from troubleshoot.threads.model import Thread

app = typer.Typer(help="Search and mine the thread store.", no_args_is_help=True)

#: A search is looser than a diagnosis: the user can see what does not fit.
_LEAST_SHARE = 0.4
Output = Annotated[ListFormat, typer.Option("--format", help="How to print the list.")]
Limit = Annotated[int, typer.Option(metavar="N", min=1, max=10_000, help="Show at most this many.")]


@app.command()
def export(store: Store = None, rules: Packs = None) -> None:
    """Print each thread's facts as one line of JSON."""
    from troubleshoot.threads.exports import export_line

    for thread in _current_threads(store, rules):
        show(export_line(thread))


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="Some words or an error; '-' reads them.")],
    store: Store = None,
    limit: Limit = 5,
    output: Output = ListFormat.text,
    rules: Packs = None,
) -> None:
    """Find the most similar threads, with their outcome and fix. Exits 1 when there are none."""
    text = webencodings.decode(sys.stdin.buffer.read(1 << 16), "utf-8")[0] if words == ["-"] else " ".join(words)
    found = similar_threads(load_knowledge(rules or ()), store, text, most=limit, least_share=_LEAST_SHARE)
    if output is ListFormat.json:
        show(json.dumps([dataclasses.asdict(thread) for thread in found], indent=2))
    elif found:
        page = new_page()
        for thread in found:
            write_thread(page, thread, indent=0)
            page.gap()
        show(page.text())
    else:
        hint = "Try fewer words" if os.path.exists(store_path(store)) else "Fill a store with 'troubleshoot scrape'"
        print(f"No thread matches. {hint}.", file=sys.stderr)
    raise typer.Exit(0 if found else 1)


@app.command()
def gaps(store: Store = None, limit: Limit = 20, output: Output = ListFormat.text, rules: Packs = None) -> None:
    """Rank the recurring errors that no rule explains."""
    found = find_gaps(_current_threads(store, rules))
    if output is ListFormat.json:
        show(json.dumps([_gap_entry(gap) for gap in found[:limit]], indent=2))
        return
    page = new_page()
    for rank, gap in enumerate(found[:limit], 1):
        solved = sum(thread.outcome == "solved" for thread in gap.threads)
        page.paragraph(redact(gap.template), f"{rank}.", "blue", "bold")
        page.line(
            (f"  {counted(len(gap.threads), 'thread')}, {solved} solved; gap {gap.id}; {gap.threads[0].url}", "dim")
        )
    page.gap()
    ending = f"{counted(len(found), 'gap')} in all. Start a rule with 'troubleshoot threads draft NUMBER'."
    page.paragraph(ending if found else "No unexplained error occurs in more than one thread.")
    show(page.text())


@app.command()
def draft(
    wanted: Annotated[
        str, typer.Argument(metavar="[GAP]", help="Its number in 'threads gaps', its id or words.")
    ] = "1",
    rule_id: Annotated[str | None, typer.Option("--id", metavar="DOMAIN/NAME", help="The new rule's id.")] = None,
    out: Annotated[
        str | None, typer.Option(metavar="DIR", help="The pack to write to: by default the last --rules, or drafts.")
    ] = None,
    store: Store = None,
    rules: Packs = None,
) -> None:
    """Turn a gap into a rule and an article to fill in. Until then they take no part in diagnoses."""
    from troubleshoot.authoring import draft as drafting

    pack = out or (rules[-1] if rules else "drafts")
    packs = [each for each in rules or () if each != pack or (os.path.isdir(each) and os.listdir(each))]
    gap = _pick(find_gaps(_current_threads(store, packs)), wanted)
    root = Path(pack)
    rule_id, paths = drafting.draft(root.parent if root.name == "rules" else root, gap, rule_id)
    for path in paths:
        show(visible(f"wrote {path}"))
    show(
        visible(f"Replace each {UNFINISHED}, then run: troubleshoot rules check {rule_id} --rules {shlex.quote(pack)}")
    )


@app.command()
def facts(store: Store = None, rules: Packs = None) -> None:
    """Print the threads that are about a known cause, without sentences or names, for a pack's kb/threads/."""
    from troubleshoot.threads.exports import facts_line

    # Without its words, nothing shows whether a thread about a broad kind of fault is like the user's.
    causes = {name for name, rule in load_knowledge(rules or ())["rules"].items() if rule["level"] == "cause"}
    threads = [thread for thread in _current_threads(store, rules) if causes.intersection(thread.topics)]
    if local := sum(not thread.url.startswith("http") for thread in threads):
        raise InputError(f"links lead to local files in {counted(local, 'thread')}; scrape those again with --site URL")
    for thread in threads:
        show(facts_line(thread, [each for each in thread.topics if each in causes]))


def _current_threads(store: str | None, rules: Sequence[str] | None) -> list[Thread]:
    """As today's rules see them."""
    from troubleshoot.threads.store.database import updating
    from troubleshoot.threads.store.queries import Library
    from troubleshoot.threads.store.refreshing import refresh

    with updating(store_path(store)) as database, contextlib.closing(Progress()) as progress:
        refresh(database, load_knowledge(rules or ()), progress.progress)
        return Library(database).threads()


def _gap_entry(gap: Gap) -> dict[str, object]:
    return {
        "id": gap.id,
        "template": redact(gap.template),
        "example": redact(gap.example),
        "count": len(gap.threads),
        "threads": [{"root": each.root, "url": each.url, "outcome": each.outcome} for each in gap.threads],
    }


def _pick(found: Sequence[Gap], wanted: str) -> Gap:
    named = [gap for rank, gap in enumerate(found, 1) if wanted in (str(rank), gap.id)]
    worded = [gap for gap in found if wanted.lower() in f"{gap.template}\n{gap.example}".lower()]
    if not (matching := named or ([] if wanted.isdigit() else worded)):
        raise InputError(
            f"there is no gap '{wanted}'; 'troubleshoot threads gaps' lists the {len(found)} that there are"
        )
    return matching[0]
