"""`troubleshoot bundle`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from troubleshoot.cli.common import Facts, Good, Host, Job, Packs, Paths, Tried, gather, parse_facts, show


def bundle(
    paths: Paths = None,
    job: Job = None,
    host: Host = False,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The archive to write.")] = Path("evidence.tar.gz"),
    keep_names: Annotated[bool, typer.Option("--keep-names", help="Keep users, hosts and addresses.")] = False,
    good: Good = None,
    fact: Facts = None,
    tried: Tried = None,
    rules: Packs = None,
) -> None:
    """Pack the evidence, without secrets or names, and print a post that asks for help.

    Nothing is sent anywhere. `diagnose` reads the archive back.
    """
    from troubleshoot.bundle.packing import pack
    from troubleshoot.knowledge.index import load_knowledge
    from troubleshoot.report.wording import visible

    knowledge = load_knowledge(rules or ())
    packed = pack(knowledge, gather(paths, job, host), out, good, parse_facts(fact), tried or (), keep_names)
    show(packed.post)
    print("", *map(visible, packed.notes), sep="\n", file=sys.stderr)
