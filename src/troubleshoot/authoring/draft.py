"""Start a rule and its article from an error that recurs in list threads."""

from __future__ import annotations

import json
import re
from pathlib import Path

from troubleshoot.authoring.scaffold import scaffold
from troubleshoot.knowledge.packs import UNFINISHED
from troubleshoot.redact import redact
from troubleshoot.report.markdown import escape
from troubleshoot.threads.gaps import VARIES, Gap

_MOST_SOURCES = 6
_WORDS_IN_A_NAME = 5


def draft(pack: Path, gap: Gap, rule_id: str | None = None) -> tuple[str, list[Path]]:
    """The new rule's id and files. It takes no part in diagnoses until every blank in them is filled."""
    name = "-".join(re.findall(r"[a-z]{2,}", gap.template.lower())[:_WORDS_IN_A_NAME])
    rule_id = rule_id or f"site/{name or gap.id}"
    return rule_id, scaffold(pack, rule_id, _rule(gap), _article(gap))


def pattern_for(template: str) -> str:
    """What varies at either end need not be matched."""
    fixed = [re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", part) for part in template.strip(f"{VARIES} :.,").split(VARIES)]
    return ".+?".join(fixed)


def _rule(gap: Gap) -> str:
    outcomes = {thread.url: f"{thread.outcome}, {thread.date or 'undated'}" for thread in gap.threads[:_MOST_SOURCES]}
    sources = "\n".join(f"  - report: {_quoted(url)}  # {about}" for url, about in outcomes.items())
    return f"""\
# Drafted from {len(gap.threads)} list threads. Check the message against its source, and write in your own words.
title: "{UNFINISHED}: the fault in one line"
cause: >-
  {UNFINISHED}: the one cause, in two sentences.
symptoms:
  message: {_quoted(pattern_for(gap.template))}
when:
  - all: [message]
    confidence: medium  # high is a promise to be right 19 times in 20
checks:
  - text: "{UNFINISHED}: what shows that this is the cause."
fixes:
  - text: "{UNFINISHED}: what to do. Start from the solved threads below."
    who: user  # or admin
sources:
{sources}
verified: inferred  # confirmed, if one of those threads shows that your fix works
examples:
  # As it was pasted. Put values of your own in place of the sender's.
  - {_quoted(redact(gap.example))}
near_misses:
  - "{UNFINISHED} a similar line that must not fire"
"""


def _article(gap: Gap) -> str:
    versions: dict[str, set[str]] = {}
    for thread in gap.threads:
        for name, version in thread.software.items():
            versions.setdefault(name, set()).add(version)
    reported = "; ".join(f"{name} {', '.join(sorted(versions[name]))}" for name in sorted(versions))
    return f"""\
# {UNFINISHED}: the name of the fault behind "{escape(gap.template)}"

## Cause
{UNFINISHED}: why it happens. The message, checks, fixes and sources are taken from the rule.

## Look-alikes
{UNFINISHED}: other causes of the same message, and when it is harmless.

## Versions
{UNFINISHED}: which releases print it. {f"The threads name {reported}." if reported else "The threads name no version."}
"""


def _quoted(text: str) -> str:
    """As a YAML scalar, whatever a mail put in it."""
    return "'" + text.replace("'", "''") + "'" if text.isprintable() else json.dumps(text)
