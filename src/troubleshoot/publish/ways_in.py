"""Lists of diagnoses: by what the reader sees, and by software."""

from __future__ import annotations

import fnmatch
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from troubleshoot.publish.catalogue import Catalogue, Diagnosis, anchor_kinds, site_data
from troubleshoot.publish.pages import Page, Section, article_link, make_page, sample, styled, text

_LONGEST_SAMPLE = 200
_OTHERS = "Other faults"


class WaysIn:
    def __init__(self, catalogue: Catalogue) -> None:
        data = site_data("ways-in")
        self._diagnoses = catalogue.diagnoses
        present = {diagnosis.domain for diagnosis in self._diagnoses.values()}
        own = {domain: {"title": domain, "about": "This centre's own rules"} for domain in sorted(present)}
        self._software = {name: each for name, each in data["software"].items() if name in present}
        self._software = {name: each for name, each in own.items() if name not in self._software} | self._software
        self._symptoms = data["symptoms"]
        self._members = {name: select(catalogue, symptom) for name, symptom in self._symptoms.items()}
        self._listings: dict[str, list[Page]] = defaultdict(list)
        by_symptom = tuple((self._symptom_page(name), each["about"]) for name, each in self._symptoms.items())
        by_software = tuple((self._software_page(name), each["about"]) for name, each in self._software.items())
        self.sections = (Section("symptoms", "What you see", by_symptom), Section("software", "Software", by_software))

    def listing(self, diagnosis_id: str) -> list[Page]:
        """The pages that list a diagnosis."""
        return self._listings[diagnosis_id]

    def _symptom_page(self, name: str) -> Page:
        symptom, members = self._symptoms[name], self._members[name]
        common = [each for each in symptom.get("first", "").split() if each in members]
        groups = {"Common causes": common}
        for domain, software in self._software.items():
            groups[software["title"]] = sorted(each for each in members - {*common} if each.startswith(f"{domain}/"))
        intro = f"{text(symptom['about'])} {symptom['advice']}"
        return self._page(f"browse/symptoms/{name}.md", symptom["title"], intro, groups)

    def _software_page(self, domain: str) -> Page:
        """Each diagnosis stands once, under the first symptom that it has."""
        titles = {name: symptom["title"] for name, symptom in self._symptoms.items()}
        groups: dict[str, list[str]] = {title: [] for title in (*titles.values(), _OTHERS)}
        for diagnosis in self._diagnoses.values():
            if diagnosis.domain == domain:
                under = (title for name, title in titles.items() if diagnosis.id in self._members[name])
                groups[next(under, _OTHERS)].append(diagnosis.id)
        software = self._software[domain]
        return self._page(f"browse/software/{domain}.md", software["title"], text(software["about"]) + ".", groups)

    def _page(self, path: str, title: str, intro: str, groups: Mapping[str, Sequence[str]]) -> Page:
        blocks = [intro]
        for heading, ids in groups.items():
            if ids:
                blocks += [f"## {text(heading)}", _fault_list((self._diagnoses[each] for each in ids), path)]
        page = make_page(path, title, blocks, search={"exclude": True})
        for diagnosis_id in (each for ids in groups.values() for each in ids):
            self._listings[diagnosis_id].append(page)
        return page


def select(catalogue: Catalogue, symptom: Mapping[str, Any]) -> set[str]:
    """The diagnoses of one entry in `ways-in.yaml`. Harmless lines are only where they are asked for by name."""
    diagnoses = catalogue.diagnoses

    def named(key: str) -> set[str]:
        return {each for pattern in symptom.get(key, "").split() for each in fnmatch.filter(diagnoses, pattern)}

    kinds = set(symptom.get("reads", "").split())
    chosen = named("ids") | {each.id for each in diagnoses.values() if anchor_kinds(each.rule) & kinds}
    faults = {each for each in chosen if diagnoses[each].rule["severity"] != "info"}
    by_severity = {each.id for each in diagnoses.values() if each.rule["severity"] == symptom.get("severity")}
    return (faults | by_severity | named("first")) - named("but")


def _fault_list(diagnoses: Iterable[Diagnosis], origin: str) -> str:
    items = (f"- {article_link(each, origin)} {sample(each.telling_line[:_LONGEST_SAMPLE])}" for each in diagnoses)
    return styled("faults", "\n".join(items))
