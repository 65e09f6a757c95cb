"""Add list threads to a report: the shipped ones always, and those of the user's store if there is one.

Every diagnosis comes through here, so SQLite is imported only when a store exists.
"""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from troubleshoot.errors import InputError
from troubleshoot.intake import Skipped
from troubleshoot.knowledge.model import Citation, Knowledge
from troubleshoot.knowledge.search import search
from troubleshoot.report.model import Finding, Report, ThreadLink, Unexplained

if TYPE_CHECKING:
    from troubleshoot.threads.store.queries import Library

STORE_VARIABLE = "TROUBLESHOOT_STORE"
MOST_CITED = 5
MOST_SIMILAR = 3
#: The share of an error's words, weighted by rarity, that a similar thread holds.
_SIMILAR = 0.6
_SAME_ARTICLE = 0.75
_ORDER = ("solved", "answered", "open")

StorePath = str | os.PathLike[str] | None
#: Links by their thread's key, which is the same in a store and in the shipped facts.
Links = dict[str, ThreadLink]


def store_path(store: StorePath) -> str:
    if store is not None:
        return os.fspath(store)
    data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    return os.environ.get(STORE_VARIABLE) or os.path.join(data, "troubleshoot", "threads.sqlite")


def with_threads(report: Report, knowledge: Knowledge, store: StorePath) -> Report:
    own = _OwnStore(store)
    findings = tuple(dataclasses.replace(each, threads=_citing(knowledge, own, each)) for each in report.findings)
    unexplained = tuple(
        dataclasses.replace(error, threads=_like_error(knowledge, own, error)) for error in report.unexplained
    )
    return dataclasses.replace(report, findings=findings, unexplained=unexplained, skipped=report.skipped + own.skipped)


def threads_for(knowledge: Knowledge, store: StorePath, diagnosis_id: str) -> tuple[ThreadLink, ...]:
    """The threads that are about a diagnosis: solved ones first, then the newest."""
    return _solved_first(_about(knowledge, _OwnStore(store), diagnosis_id).values())[:MOST_CITED]


def similar_threads(
    knowledge: Knowledge, store: StorePath, text: str, *, most: int = MOST_SIMILAR, least_share: float = _SIMILAR
) -> tuple[ThreadLink, ...]:
    """The threads nearest to an error line or to any other text, best first."""
    links = _OwnStore(store).ask(lambda library: library.similar(text, most, least_share))
    return _followed_by_shipped(links, knowledge, text, knowledge["threads"])[:most]


class _OwnStore:
    """A store that was asked for must be readable. One that was only found must not stop a diagnosis."""

    def __init__(self, store: StorePath) -> None:
        self._path = store_path(store)
        self._asked_for = store is not None
        self._usable = self._asked_for or os.path.exists(self._path)
        self.skipped: tuple[Skipped, ...] = ()
        if self._asked_for:
            self.ask(lambda _: {})

    def ask(self, question: Callable[[Library], Links]) -> Links:
        if not self._usable:
            return {}
        from troubleshoot.threads.store.database import reading
        from troubleshoot.threads.store.queries import Library

        try:
            with reading(self._path) as database:
                return question(Library(database))
        except InputError as error:
            if self._asked_for:
                raise
            self._usable = False
            self.skipped = (Skipped(self._path, str(error).removeprefix(f"{self._path}: ")),)
            return {}


def _about(knowledge: Knowledge, own: _OwnStore, diagnosis_id: str) -> Links:
    return _shipped(knowledge, [diagnosis_id]) | own.ask(lambda library: library.reporting(diagnosis_id, MOST_CITED))


def _citing(knowledge: Knowledge, own: _OwnStore, finding: Finding) -> tuple[ThreadLink, ...]:
    """Two faults of one broad kind may have nothing in common, so there the error's words must be alike too."""
    links = _about(knowledge, own, finding.id) if knowledge["rules"][finding.id]["level"] == "cause" else {}
    if finding.evidence and len(links) < MOST_CITED:
        links |= own.ask(lambda library: library.showing(finding.id, finding.evidence[0].text, _SIMILAR))
    return _solved_first(links.values())[:MOST_CITED]


def _like_error(knowledge: Knowledge, own: _OwnStore, error: Unexplained) -> tuple[ThreadLink, ...]:
    links = own.ask(lambda library: library.similar(error.text, MOST_SIMILAR, _SIMILAR, in_order=True))
    return _followed_by_shipped(links, knowledge, error.text, error.nearest)[:MOST_SIMILAR]


def _followed_by_shipped(
    links: Links, knowledge: Knowledge, text: str, candidates: Iterable[str]
) -> tuple[ThreadLink, ...]:
    """Shipped threads have no words, so they are reached through those of `candidates` whose article has the text's."""
    cited = {rule_id for rule_id in candidates if rule_id in knowledge["threads"]}
    near = [rule["id"] for rule in search(knowledge, text, _SAME_ARTICLE)[:MOST_SIMILAR]] if cited else []
    shipped = _shipped(knowledge, filter(cited.__contains__, near))
    return (*links.values(), *_solved_first(link for key, link in shipped.items() if key not in links))


def _shipped(knowledge: Knowledge, diagnosis_ids: Iterable[str]) -> Links:
    citations: list[Citation] = [each for rule_id in diagnosis_ids for each in knowledge["threads"].get(rule_id, ())]
    return {each["key"]: ThreadLink(each["url"], each["date"], each["outcome"]) for each in citations}


def _solved_first(links: Iterable[ThreadLink]) -> tuple[ThreadLink, ...]:
    newest_first = sorted(dict.fromkeys(links), key=lambda link: link.date, reverse=True)
    return tuple(sorted(newest_first, key=lambda link: _ORDER.index(link.outcome)))
