"""Add the diagnoses to the index that MkDocs made of the manual. `assets/search-worker.js` ranks them."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from troubleshoot.knowledge.articles import read_sections
from troubleshoot.knowledge.model import Rule, Signature, Test
from troubleshoot.knowledge.patterns import compile_signature
from troubleshoot.knowledge.template import fill
from troubleshoot.publish.catalogue import Catalogue, Diagnosis
from troubleshoot.publish.pages import Section, plain_heading

#: Lists of letters. A matching line holds one of each list.
Needs = list[list[str]]

_SURENESS = {"high": 1.0, "medium": 0.9, "low": 0.7}
_NEEDS_MORE_THAN_WORDS = 0.4


def extend_search_index(
    site: Path, catalogue: Catalogue, ways_in: Iterable[Section], codes: Mapping[str, Sequence[str]]
) -> None:
    path = site / "search" / "search_index.json"
    index = json.loads(path.read_bytes())
    index["docs"] += [_diagnosis(each, codes.get(each.id, ())) for each in catalogue.diagnoses.values()]
    index["docs"] += [
        {"location": page.path.removesuffix(".md") + "/", "title": _escape(page.title), "text": _escape(about)}
        for section in ways_in
        for page, about in section.entries
    ]
    index["symptoms"] = {}
    for signature in catalogue.knowledge["signatures"].values():
        index["symptoms"].setdefault(signature["kind"], []).append(_needs(signature))
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def _diagnosis(diagnosis: Diagnosis, codes: Sequence[str]) -> dict[str, Any]:
    """The entry is in Material's form, with keys added. Its first paragraph is what a result shows."""
    rule = diagnosis.rule
    steps = (fill(f"{step['text']} {step['command']}", {}) for step in rule["checks"] + rule["fixes"])
    paragraphs = [fill(rule["cause"], {}), fill(rule["title"], {}), read_sections(rule)["Cause"], *steps]
    lines = dict.fromkeys(" ".join(line.split()) for line in "\n".join([*diagnosis.messages, *codes]).split("\n"))
    messages = "\n".join(filter(None, lines))
    return {
        "location": f"{diagnosis.id}/",
        "title": _escape(plain_heading(diagnosis)),
        "text": "".join(f"<p>{_escape(each)}</p>" for each in paragraphs) + f"<pre>{_escape(messages)}</pre>",
        "cases": _cases(rule),
        "likelihood": rule["likelihood"],
    }


def _cases(rule: Rule) -> list[tuple[str, Needs, float]]:
    """For each way to fire: the symptom that it starts from, the words that its tests add, and how sure that is."""
    found = []
    for case in rule["cases"]:
        anchor, *context = case["all"]
        tested = [_words_tested(test) for test in anchor["tests"] if test["op"] not in ("!=", "!~")]
        sureness = _SURENESS[case["confidence"]] if all(tested) and not context else _NEEDS_MORE_THAN_WORDS
        entry = anchor["kind"], [group for needs in tested for group in needs], sureness
        if entry not in found:
            found.append(entry)
    return found


def _words_tested(test: Test) -> Needs:
    """Empty for a test that words cannot stand for, such as one of a number."""
    if test["other"] is not None:
        return []
    choices = "|".join(map(re.escape, re.split("[,|]", test["value"])))
    try:
        return _needs(
            compile_signature("", re.sub(r"(?<!\[)\^", "", test["value"]) if test["op"] == "~" else choices, False)
        )
    except ValueError:
        return []


def _needs(signature: Signature) -> Needs:
    return [signature["literals"], *signature["also_needs"]]


def _escape(text: str) -> str:
    return html.escape(text, quote=False)
