"""`troubleshoot rules new`, `check` and `why`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from troubleshoot.authoring.check import check_rules
from troubleshoot.authoring.scaffold import scaffold
from troubleshoot.cli.common import Facts, Packs, RuleId, Tried, find_rule, parse_facts, show
from troubleshoot.errors import InputError
from troubleshoot.knowledge.index import SHIPPED_INDEX, load_knowledge
from troubleshoot.knowledge.packs import BUILT_IN, PACKS_VARIABLE, UNFINISHED, extra_packs, rule_path
from troubleshoot.pipeline import Observation, state
from troubleshoot.reason import why as reasons
from troubleshoot.redact import redact
from troubleshoot.report.wording import counted, visible

app = typer.Typer(help="Write and try rules.", no_args_is_help=True)


@app.command()
def new(
    rule_id: Annotated[str, typer.Argument(metavar="ID", help="DOMAIN/NAME, such as slurm/scratch-purged.")],
    pack: Annotated[
        str | None, typer.Option("--rules", metavar="DIR", help="The pack to write to. It is made if need be.")
    ] = None,
) -> None:
    """Write a new rule and its article, ready to fill in."""
    pack = pack or os.environ.get(PACKS_VARIABLE, "").split(os.pathsep)[-1]
    if not pack and SHIPPED_INDEX.exists():
        raise InputError("name the pack to write to with --rules DIR")
    root = Path(pack) if pack else BUILT_IN
    for path in scaffold(root.parent if root.name == "rules" else root, rule_id):
        show(visible(f"wrote {path}"))
    option = f" --rules {shlex.quote(pack)}" if pack else ""
    show(visible(f"Replace each {UNFINISHED}, then run: troubleshoot rules check {rule_id}{option}"))


@app.command()
def check(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Ids, globs such as 'slurm/*', or a pack's folder.")
    ] = None,
    rules: Packs = None,
) -> None:
    """Validate rules and their articles, and run their examples. Exits 1 when there is a mistake."""
    folders = [each for each in ids or () if os.path.isdir(each)]
    packs = extra_packs([*(rules or ()), *folders])
    checked, mistakes = check_rules(packs, [each for each in ids or () if each not in folders])
    for mistake in mistakes:
        show(visible(str(mistake).removeprefix(os.getcwd() + os.sep)))
    show(f"{counted(checked, 'rule')} checked, {counted(len(mistakes), 'mistake')}.")
    raise typer.Exit(1 if mistakes else 0)


@app.command()
def why(
    rule_id: RuleId,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="The logs to try it on, or '-'.")],
    fact: Facts = None,
    tried: Tried = None,
    rules: Packs = None,
) -> None:
    """Say why a rule did or did not fire on some logs."""
    knowledge = load_knowledge(rules or ())
    packs = [BUILT_IN, *extra_packs(rules or ())]
    if rule_id not in knowledge["rules"] and any(os.path.isfile(rule_path(pack, rule_id)) for pack in packs):
        raise InputError(f"{rule_id} is still a draft: replace each {UNFINISHED} in its rule and its article")
    rule = find_rule(knowledge, rule_id)
    reasoning = Observation(knowledge, paths).reason(state(knowledge, parse_facts(fact), tried or ()))
    show(visible(redact("\n".join(reasons.why(rule, reasoning)))))
