"""Start a rule and its article."""

from __future__ import annotations

from pathlib import Path

from troubleshoot.errors import InputError
from troubleshoot.knowledge.packs import UNFINISHED, article_path, rule_path
from troubleshoot.knowledge.symptomfile import NAME

_RULE = f"""\
title: "{UNFINISHED}: the fault in one line, with the user's values, such as {{path|a file}}"
cause: >-
  {UNFINISHED}: the one cause, in two sentences.
symptoms:
  # A regular expression. Case, prefixes, quote marks and line wrapping do not matter.
  message: '{UNFINISHED} the message about (?P<path>\\S+)'
when:
  - all: [message]
    confidence: medium  # high is a promise to be right 19 times in 20
checks:
  - text: "{UNFINISHED}: what shows that this is the cause."
    command: ls -ld {{path|PATH}}
fixes:
  - text: "{UNFINISHED}: what to do."
    who: user  # or admin
sources:
  # Where the message comes from: source, docs, report or run.
  - run: {UNFINISHED} the program and its version
verified: inferred  # or confirmed, reproduced
examples:
  - |
    {UNFINISHED} the message about /scratch/data
near_misses:
  - |
    {UNFINISHED} a similar line that must not fire
"""

_ARTICLE = f"""\
# {UNFINISHED}: the name of the fault

## Cause
{UNFINISHED}: why it happens. The message, checks, fixes and sources are taken from the rule.

## Look-alikes
{UNFINISHED}: other causes of the same message, and when it is harmless.

## Versions
{UNFINISHED}: which releases print it.
"""


def scaffold(pack: Path, rule_id: str, rule: str = _RULE, article: str = _ARTICLE) -> list[Path]:
    domain, _, name = rule_id.partition("/")
    if not (NAME.fullmatch(domain) and NAME.fullmatch(name)):
        raise InputError(f"'{rule_id}' is not an id: write DOMAIN/NAME in lower case, such as slurm/scratch-purged")
    files = {rule_path(pack, rule_id): rule, article_path(pack, rule_id): article}
    for path in files:
        if path.exists():
            raise InputError(f"{path} already exists")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(files)
