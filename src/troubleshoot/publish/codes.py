"""Look-up tables. The rules say which articles a code has, so a table cannot drift from `diagnose`."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from troubleshoot.intake import Text
from troubleshoot.knowledge.model import Condition
from troubleshoot.pipeline import Observation, state
from troubleshoot.publish.catalogue import Catalogue, site_data
from troubleshoot.publish.pages import Page, Section, article_link, make_page, styled, text

#: Diagnosis ids, each with what else must hold, such as "subcode 2".
Causes = dict[str, str]


class Row(NamedTuple):
    codes: tuple[str, ...]
    name: str
    causes: Causes


class CodeTables:
    def __init__(self, catalogue: Catalogue) -> None:
        #: For each diagnosis, its codes in the words that people search by.
        self.phrases: dict[str, list[str]] = defaultdict(list)
        entries = []
        for name, table in site_data("codes").items():
            table_rows = rows(table, catalogue)
            entries.append((_page(name, table, table_rows, catalogue), table["about"]))
            for row in table_rows:
                for code, (rule_id, note) in itertools.product(row.codes, row.causes.items()):
                    self.phrases[rule_id].append(f"{table['phrase'].replace('CODE', code)} {note}")
        self.section = Section("codes", "Look-up tables", tuple(entries))


def rows(table: Mapping[str, Any], catalogue: Catalogue) -> list[Row]:
    if isinstance(table["codes"], str):
        sharing: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for code in table["codes"].split():
            sharing[tuple(probe(table, code, "", catalogue))].append(code)
        in_order = sorted(sharing.items(), key=lambda entry: not entry[0])
        return [Row(tuple(codes), "", dict.fromkeys(ids, "")) for ids, codes in in_order]
    names = {str(code): name for code, name in table["codes"].items()}
    tested = _tested(table.get("field", ""), catalogue)
    return [
        Row((code,), names.get(code, ""), tested.get(code) or probe(table, code, names.get(code, ""), catalogue))
        for code in sorted(names.keys() | tested.keys(), key=lambda code: (len(code), code))
    ]


def probe(table: Mapping[str, Any], code: str, name: str, catalogue: Catalogue) -> Causes:
    """What `diagnose` finds in the first of the table's lines that gives anything."""
    knowledge = catalogue.knowledge
    for template in table.get("probes", ()):
        line = template.replace("CODE", code).replace("MEANING", name.replace("_", " "))
        if findings := Observation(knowledge, [Text(line)]).report(state(knowledge, {}, ())).findings:
            return {finding.id: "" for finding in findings}
    return {}


def _tested(kind_and_field: str, catalogue: Catalogue) -> dict[str, Causes]:
    kind, _, field = kind_and_field.rpartition(".")
    notes: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for diagnosis in catalogue.diagnoses.values():
        for anchor in (case["all"][0] for case in diagnosis.rule["cases"] if case["all"][0]["kind"] == kind):
            values = dict(_constants(anchor))
            note = ", ".join(f"{other} {' or '.join(each)}" for other, each in values.items() if other != field)
            for code in values.get(field, ()):
                notes[code][diagnosis.id].append(note)
    return {
        code: {rule_id: "; ".join(dict.fromkeys(each)) if all(each) else "" for rule_id, each in causes.items()}
        for code, causes in notes.items()
    }


def _constants(condition: Condition) -> Iterator[tuple[str, list[str]]]:
    for test in condition["tests"]:
        if test["op"] in ("==", "in") and test["other"] is None:
            yield test["field"], [value.strip() for value in re.split("[,|]", test["value"])]


def _page(name: str, table: Mapping[str, Any], table_rows: list[Row], catalogue: Catalogue) -> Page:
    path = f"browse/codes/{name}.md"
    columns = [*table["columns"], "Articles"]
    lines = [columns, ["---"] * len(columns)]
    for row in table_rows:
        links = (
            article_link(catalogue.diagnoses[rule_id], path) + (f" <small>{text(note)}</small>" if note else "")
            for rule_id, note in sorted(row.causes.items(), key=lambda cause: (not cause[1], len(cause[1]), cause[1]))
        )
        codes = " ".join(f"<code>{text(code)}</code>" for code in row.codes)
        lines.append([codes, *[text(row.name)] * (len(columns) - 2), "<br>".join(links) or "None yet"])
    grid = styled("codes", "\n".join(f"| {' | '.join(cells)} |" for cells in lines))
    source = f"The names are those in [the source code]({table['source']})." if "source" in table else ""
    return make_page(path, table["title"], [table["advice"], grid, source], hide=["toc"])
