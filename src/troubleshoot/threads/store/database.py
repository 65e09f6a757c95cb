"""Open a thread store, and refuse any other file."""

from __future__ import annotations

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from troubleshoot.errors import InputError

STORE_FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"tshr")
_SECONDS_TO_WAIT_FOR_A_LOCK = 30

_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {STORE_FORMAT};
-- What was read. A final page is never asked for again; `version` tells whether another has changed.
CREATE TABLE IF NOT EXISTS pages (location TEXT PRIMARY KEY, version TEXT NOT NULL, final INTEGER NOT NULL);
-- From pipermail's thread index, as its message pages do not name their parent.
CREATE TABLE IF NOT EXISTS page_parents (page TEXT PRIMARY KEY, parent TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS messages (
    message_id TEXT NOT NULL UNIQUE, subject TEXT NOT NULL, author TEXT NOT NULL, date TEXT NOT NULL,
    ancestors TEXT, url TEXT NOT NULL, url_rank INTEGER NOT NULL, size INTEGER NOT NULL, body TEXT NOT NULL
);
-- `stamp` changes with the thread's messages and with the rules. `facts` is JSON.
CREATE TABLE IF NOT EXISTS threads (
    number INTEGER PRIMARY KEY, root TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, url TEXT NOT NULL, date TEXT NOT NULL,
    outcome TEXT NOT NULL, subject TEXT NOT NULL, passage TEXT NOT NULL, facts TEXT NOT NULL
);
-- What each thread is about: its topics.
CREATE TABLE IF NOT EXISTS diagnoses (thread INTEGER, diagnosis TEXT, PRIMARY KEY (thread, diagnosis)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS threads_by_diagnosis ON diagnoses (diagnosis);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(subject, errors, text, tokenize = 'porter unicode61');
COMMIT;
"""


@contextlib.contextmanager
def reading(path: str) -> Iterator[sqlite3.Connection]:
    if not os.path.exists(path):
        raise InputError(f"{path}: there is no thread store here; fill one with 'troubleshoot scrape'")
    # 'rw' falls back to read-only, and unlike 'ro' can undo the half-written commit of a killed scrape.
    with _connected(path, "rw") as database:
        if _is_new(database, path):
            raise InputError(f"{path}: the thread store is empty; fill it with 'troubleshoot scrape'")
        yield database


@contextlib.contextmanager
def writing(path: str) -> Iterator[sqlite3.Connection]:
    """Makes the store if need be. What was not committed is dropped."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with _connected(path, "rwc") as database:
        if _is_new(database, path):
            database.executescript(_SCHEMA)
        # No write-ahead log, which fails on network file systems. Readers then wait only during a commit.
        database.execute("PRAGMA cache_spill = OFF")
        yield database


@contextlib.contextmanager
def updating(path: str) -> Iterator[sqlite3.Connection]:
    """The store itself or, where it cannot be written to, a temporary copy."""
    with reading(path) as database, contextlib.closing(sqlite3.connect("")) as copy:
        if os.access(path, os.W_OK) and os.access(Path(path).resolve().parent, os.W_OK):
            yield database
        else:
            database.backup(copy)
            yield copy


@contextlib.contextmanager
def _connected(path: str, mode: str) -> Iterator[sqlite3.Connection]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path}: a thread store is a file, and this is not one")
    uri = f"{Path(path).resolve().as_uri()}?mode={mode}"
    try:
        connection = sqlite3.connect(uri, _SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level="IMMEDIATE", uri=True)
        with contextlib.closing(connection):
            yield connection
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise InputError(f"{path}: not a thread store") from None
        raise InputError(f"{path}: the thread store cannot be used: {error}") from None


def _is_new(database: sqlite3.Connection, path: str) -> bool:
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    # SQLite takes any file of one byte for an empty database.
    if not (application or version or tables) and os.path.getsize(path) != 1:
        return True
    if application != _APPLICATION_ID:
        raise InputError(f"{path}: not a thread store")
    if version != STORE_FORMAT:
        raise InputError(
            f"{path}: a thread store of format {version}, and this release reads {STORE_FORMAT}; upgrade troubleshoot"
        )
    return False
