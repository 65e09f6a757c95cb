"""Validate rules and articles, and run their examples."""

from __future__ import annotations

import fnmatch
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from troubleshoot.errors import InputError, RuleError, TroubleshootError
from troubleshoot.intake import Text
from troubleshoot.knowledge.articles import broken_references, read_sections
from troubleshoot.knowledge.compiler import Compiler
from troubleshoot.knowledge.indexfile import read_index
from troubleshoot.knowledge.model import Knowledge, Rule
from troubleshoot.knowledge.packs import BUILT_IN, rule_path
from troubleshoot.knowledge.rulefile import Example, parse_example
from troubleshoot.knowledge.yamlfile import Node, items_of, suggest, text_of
from troubleshoot.pipeline import Observation, state
from troubleshoot.report.model import Report

_NEEDS_ROOT = re.compile(r"\b(?:journalctl|dmesg|sudo|mysql|as root)\b|/var/log/")


def check_rules(packs: Sequence[Path], wanted: Sequence[str]) -> tuple[int, list[RuleError]]:
    """How many rules were checked, and their mistakes. `wanted` are ids or globs; none means all."""
    compiler = Compiler(packs)
    knowledge = read_index(compiler.index())
    rules = knowledge["rules"]
    known = sorted({*rules, *compiler.drafts})
    for pattern in wanted:
        if not compiler.mistakes and not fnmatch.filter(known, pattern):
            raise InputError(f"no diagnosis is called '{pattern}'{suggest(pattern, rules)}")
    chosen = [each for each in known if any(fnmatch.fnmatch(each, pattern) for pattern in wanted or ["*"])]
    mistakes = [*compiler.mistakes, *_articles_without_rules([BUILT_IN, *packs])]
    for rule_id in chosen:
        if rule_id in compiler.drafts:
            mistakes.append(compiler.drafts[rule_id])
            continue
        _, fields = compiler.rule_files[rule_id]
        try:
            read_sections(rules[rule_id])
            mistakes += broken_references(rules[rule_id], knowledge)
            mistakes += _unmarked_admin_checks(fields)
            mistakes += _run_examples(rules[rule_id], fields, knowledge)
        except RuleError as mistake:
            mistakes.append(mistake)
    return len(chosen), mistakes


def diagnose_example(example: Example, knowledge: Knowledge) -> Report:
    try:
        statements = state(knowledge, example.facts, example.tried)
        return Observation(knowledge, [Text(text, name) for name, text in example.files.items()]).report(statements)
    except TroubleshootError as error:
        raise example.node.error(str(error)) from None


def _unmarked_admin_checks(fields: dict[str, Node]) -> Iterator[RuleError]:
    """A check is the user's unless it says otherwise, and one that needs root would mislead them."""
    for node in items_of(fields, "checks"):
        check = node.entries()
        if "who" not in check and _NEEDS_ROOT.search(f"{check['text'].text()} {text_of(check, 'command')}"):
            yield node.error("this check seems to need root: say 'who: admin' (or 'who: user' if it does not)")


def _run_examples(rule: Rule, fields: dict[str, Node], knowledge: Knowledge) -> Iterator[RuleError]:
    for example in map(parse_example, fields["examples"].items()):
        report = diagnose_example(example, knowledge)
        if not _reports(report, rule):
            yield example.node.error(f"this example must give {rule['id']}, but gives {_summary(report)}")
        elif rule["severity"] == "info" and report.exit_code:
            yield example.node.error(f"this example must raise no alarm, but gives {_summary(report)}")
        elif rule["severity"] != "info" and not _leads_or_rivals(report, rule):
            yield example.node.error(f"this example gives another cause first: {_summary(report)}")
        elif not _reports(report := diagnose_example(_mailed(example), knowledge), rule):
            yield example.node.error(
                f"quoted and wrapped at 72 columns, this example gives {_summary(report)}; "
                "write a space where the message has one, and use ' ... ' to skip over lines"
            )
    for example in map(parse_example, fields["near_misses"].items()):
        if _reports(diagnose_example(example, knowledge), rule):
            yield example.node.error(f"this near miss must not give {rule['id']}, but does")


def _reports(report: Report, rule: Rule) -> bool:
    return any(finding.id == rule["id"] and not finding.passed for finding in report.findings)


def _leads_or_rivals(report: Report, rule: Rule) -> bool:
    leader = report.findings[0].id
    return any(each.id == rule["id"] and leader in (each.id, each.alternative_to) for each in report.findings)


def _summary(report: Report) -> str:
    found = [f"{each.id} ({'got past' if each.passed else each.confidence})" for each in report.findings]
    return ", ".join(found + ["unexplained errors"] * (report.status == "unexplained")) or "nothing"


def _mailed(example: Example) -> Example:
    """The example with its logs as a reply would quote them. Tables and settings do not survive that."""

    def quoted(text: str) -> str:
        wrap = textwrap.TextWrapper(72, break_long_words=False, break_on_hyphens=False).wrap
        return "".join(f"> {part}\n" for line in text.splitlines() for part in wrap(line) or [""])

    def is_plain_log(name: str, text: str) -> bool:
        has_table = any(word in text for word in ("JOBID", "JobID", "NODELIST", "HOSTNAMES"))
        return name.endswith((".log", ".out", ".err", "Log")) and not has_table

    files = {name: quoted(text) if is_plain_log(name, text) else text for name, text in example.files.items()}
    return example._replace(files=files)


def _articles_without_rules(packs: Sequence[Path]) -> Iterator[RuleError]:
    for pack in packs:
        for article in sorted((pack / "kb").glob("*/*.md")):
            rule = rule_path(pack, f"{article.parent.name}/{article.stem}")
            if not rule.exists():
                yield RuleError(str(article), 1, f"the article has no rule: write {rule}")
