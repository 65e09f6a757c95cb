"""Read `kb/threads/*.jsonl`: facts from list threads, as `troubleshoot threads facts` prints them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from troubleshoot.errors import RuleError
from troubleshoot.knowledge.model import Citation, Outcome
from troubleshoot.knowledge.yamlfile import read_text

FACTS_FORMAT = 1
_TEXTS = ("key", "url", "date", "outcome")


def read_citations(path: Path) -> Iterator[tuple[str, Citation]]:
    """Each diagnosis id, with a thread that reports it."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            facts = json.loads(line)
            if facts["format"] != FACTS_FORMAT:
                problem = f"this release reads thread facts of format {FACTS_FORMAT}; upgrade troubleshoot"
                raise RuleError(str(path), number, problem)
            texts = [*(facts[key] for key in _TEXTS), *facts["diagnoses"]]
            well_formed = facts["outcome"] in get_args(Outcome) and all(isinstance(text, str) for text in texts)
        except (ValueError, KeyError, TypeError):
            well_formed = False
        if not well_formed:
            raise RuleError(str(path), number, "not a line that 'troubleshoot threads facts' prints")
        for rule_id in facts["diagnoses"]:
            yield rule_id, Citation(key=facts["key"], url=facts["url"], date=facts["date"], outcome=facts["outcome"])
