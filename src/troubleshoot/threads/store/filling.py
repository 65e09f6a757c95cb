"""Put messages in a store, with a record of the pages that they came from."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable

from troubleshoot.threads.formats.indexes import Entry
from troubleshoot.threads.model import Message

# The same mail may come as text and as a page, or cut short and then whole. The best of each part is kept.
_MERGE = """
UPDATE messages SET
    ancestors = coalesce(ancestors, :ancestors),
    url = iif(:url_rank > url_rank, :url, url), url_rank = max(url_rank, :url_rank),
    body = iif(:size > size AND substr(:body, 1, size) = body, :body, body),
    size = iif(:size > size AND substr(:body, 1, size) = body, :size, size)
WHERE message_id = :message_id
"""
_INSERT = """
INSERT OR IGNORE INTO messages
VALUES (:message_id, :subject, :author, :date, :ancestors, :url, :url_rank, :size, :body)
"""


class Filler:
    """A page is recorded in the commit that holds its last message or in a later one, so a kill loses nothing."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.new_messages = 0

    def add(self, message: Message) -> None:
        row = {
            **vars(message),
            "ancestors": None if message.references is None else " ".join(message.references),
            "url": _stored(message.url),
            "url_rank": 2 * message.url.startswith("http") + message.has_own_page,
            "size": len(message.body),
        }
        if self._database.execute(_INSERT, row).rowcount:
            self.new_messages += 1
        else:
            self._database.execute(_MERGE, row)

    def add_parents(self, entries: Iterable[Entry]) -> None:
        pairs = [(_stored(entry.page), _stored(entry.parent)) for entry in entries if entry.parent]
        self._database.executemany("INSERT OR REPLACE INTO page_parents VALUES (?, ?)", pairs)

    def record(self, location: str, version: str = "", *, final: bool) -> None:
        self._database.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", (_stored(location), version, final))

    def version(self, location: str) -> str:
        row = self._database.execute("SELECT version FROM pages WHERE location = ?", (_stored(location),)).fetchone()
        return str(row[0]) if row else ""

    def is_final(self, location: str) -> bool:
        query = "SELECT 1 FROM pages WHERE location = ? AND final"
        return self._database.execute(query, (_stored(location),)).fetchone() is not None

    def commit(self) -> None:
        self._database.commit()


def _stored(url: str) -> str:
    """HyperKitty's links hold the list's address."""
    return url.replace("@", "%40")
