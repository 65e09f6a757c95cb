"""Bring a store's threads up to date with its messages and with the rules."""

from __future__ import annotations

import dataclasses
import json
import sqlite3
from collections.abc import Callable, Sequence

from troubleshoot.knowledge.model import Knowledge
from troubleshoot.threads.facts.analysis import ANALYSIS_VERSION
from troubleshoot.threads.facts.workers import analysing
from troubleshoot.threads.model import Message, Thread, digest
from troubleshoot.threads.threader import Heading, group_threads

_THREADS_IN_A_COMMIT = 200


def refresh(database: sqlite3.Connection, knowledge: Knowledge, progress: Callable[[str], None]) -> None:
    """Only threads that have changed are read again; all of them when a rule has."""
    stamps = dict(database.execute("SELECT root, stamp FROM threads").fetchall())
    stale = []
    for members, stamp in _stamped_threads(database, knowledge):
        if stamps.pop(members[0].message_id, "") != stamp:
            stale.append((members, stamp))
    with database:
        for root in stamps:  # an earlier message has come, or one that joins two threads
            _forget(database, root)
    with analysing(knowledge, len(stale)) as analyse:
        for start in range(0, len(stale), _THREADS_IN_A_COMMIT):
            progress(f"drawing facts: thread {start + 1:,} of {len(stale):,}")
            batch = stale[start : start + _THREADS_IN_A_COMMIT]
            drawn = list(analyse(_messages(database, members) for members, _ in batch))
            with database:
                for (thread, words), (_, stamp) in zip(drawn, batch, strict=True):
                    _save(database, thread, words, stamp)


def _stamped_threads(database: sqlite3.Connection, knowledge: Knowledge) -> list[tuple[list[Heading], str]]:
    rows = database.execute("SELECT message_id, subject, date, ancestors, url, size FROM messages").fetchall()
    sizes = {row[0]: row[-1] for row in rows}
    headings = (
        Heading(message_id, subject, date, None if ancestors is None else tuple(ancestors.split()), url)
        for message_id, subject, date, ancestors, url, _ in rows
    )
    page_parents = dict(database.execute("SELECT page, parent FROM page_parents").fetchall())
    basis = ANALYSIS_VERSION, knowledge["checksum"]
    return [
        (members, digest(repr((basis, members, [sizes[each.message_id] for each in members]))))
        for members in group_threads(headings, page_parents)
    ]


def _messages(database: sqlite3.Connection, members: Sequence[Heading]) -> list[Message]:
    messages = []
    for heading in members:
        query = "SELECT author, body FROM messages WHERE message_id = ?"
        author, body = database.execute(query, (heading.message_id,)).fetchone()
        messages.append(Message(**heading._asdict(), author=author, body=body))
    return messages


def _forget(database: sqlite3.Connection, root: str) -> None:
    number = "(SELECT number FROM threads WHERE root = ?)"
    for table, column in (("words", "rowid"), ("diagnoses", "thread"), ("threads", "number")):
        database.execute(f"DELETE FROM {table} WHERE {column} = {number}", (root,))


def _save(database: sqlite3.Connection, thread: Thread, words: str, stamp: str) -> None:
    _forget(database, thread.root)
    facts = json.dumps(dataclasses.asdict(thread))
    number = database.execute(
        "INSERT INTO threads VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (thread.root, stamp, thread.url, thread.date, thread.outcome, thread.subject, thread.passage, facts),
    ).lastrowid
    database.executemany("INSERT INTO diagnoses VALUES (?, ?)", [(number, each) for each in thread.topics])
    database.execute(
        "INSERT INTO words (rowid, subject, errors, text) VALUES (?, ?, ?, ?)",
        (number, thread.subject, "\n".join(error.text for error in thread.errors), words),
    )
