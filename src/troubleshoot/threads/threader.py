"""Group the messages of a whole store into threads."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

#: After this long, the same subject is a new question.
_SAME_CONVERSATION = timedelta(days=60)
_REPLY_MARK = re.compile(r"(?:^|\] *)(?:re|aw|sv|r)(?:\[\d+\])? ?:", re.IGNORECASE)
_NOT_THE_TOPIC = re.compile(r"\b(?:re|aw|sv|fwd?|solved|external|ext)\b|\W+", re.IGNORECASE)


class Heading(NamedTuple):
    """What threading needs of a message."""

    message_id: str
    subject: str
    date: str
    #: None where the format keeps no reply headers.
    references: tuple[str, ...] | None
    url: str


def group_threads(headings: Iterable[Heading], page_parents: Mapping[str, str]) -> list[list[Heading]]:
    """Each thread's messages by date, but none before the message that it answers."""
    ordered = sorted(headings, key=lambda heading: (heading.date, heading.message_id))
    parents = _parents(ordered, page_parents)
    groups = _Groups()
    for heading in ordered:
        # Replies to a message that the archive lacks meet at its id.
        for ancestor in (*(heading.references or ()), parents.get(heading.message_id, heading.message_id)):
            groups.join(heading.message_id, ancestor)
    threads: dict[str, list[Heading]] = defaultdict(list)
    for heading in ordered:
        threads[groups.find(heading.message_id)].append(heading)
    return [_parents_first(members, parents) for members in threads.values()]


def _parents(ordered: Sequence[Heading], page_parents: Mapping[str, str]) -> dict[str, str]:
    """The subject decides only for a reply that has lost its headers: many questions share one."""
    present = {heading.message_id for heading in ordered}
    by_page = {heading.url: heading.message_id for heading in ordered}
    latest: dict[str, Heading] = {}
    parents = {}
    for heading in ordered:
        topic = _NOT_THE_TOPIC.sub("", heading.subject.lower())
        parent = next((each for each in reversed(heading.references or ()) if each in present), None)
        if heading.references is None:
            parent = by_page.get(page_parents.get(heading.url, "?"))
        may_be_a_reply = heading.references is None or _REPLY_MARK.search(heading.subject)
        if not parent and may_be_a_reply and topic in latest and _is_soon_after(heading.date, latest[topic].date):
            parent = latest[topic].message_id
        if parent:
            parents[heading.message_id] = parent
        if re.sub(r"\[.*?\]|\(no subject\)", "", heading.subject).strip():
            latest[topic] = heading
    return parents


def _is_soon_after(later: str, earlier: str) -> bool:
    return not earlier or datetime.fromisoformat(later) - datetime.fromisoformat(earlier) <= _SAME_CONVERSATION


def _parents_first(members: list[Heading], parents: Mapping[str, str]) -> list[Heading]:
    """Senders' clocks are often wrong."""
    waiting = {heading.message_id: heading for heading in members}
    placed: list[Heading] = []
    for heading in members:
        chain = []
        message_id = heading.message_id
        while message_id in waiting:
            chain.append(waiting.pop(message_id))
            message_id = parents.get(message_id, "")
        placed += reversed(chain)
    return placed


class _Groups:
    def __init__(self) -> None:
        self._leaders: dict[str, str] = {}

    def find(self, member: str) -> str:
        leaders = self._leaders
        while (leader := leaders.setdefault(member, member)) != member:
            leaders[member] = member = leaders[leader]
        return member

    def join(self, first: str, second: str) -> None:
        self._leaders[self.find(first)] = self.find(second)
