"""Mail for the tests, and ways to read a store back."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.packs import extra_packs
from troubleshoot.threads import scraping
from troubleshoot.threads.fetch.lists import known_lists
from troubleshoot.threads.store.database import reading
from troubleshoot.threads.store.queries import Library

START = datetime(2024, 1, 30, 9, tzinfo=UTC)
MUNGE_ERROR = "slurmctld: error: Munge decode failed: Invalid credential"


def mail(name, body, subject="[site-users] A question", sender="Asker", parent=None, day=0):
    moment = START + timedelta(days=day)
    reply = f"In-Reply-To: <{parent}@id.example.org>\n" if parent else ""
    return (
        f"From {sender.lower()}@example.org {moment.ctime()}\nFrom: {sender} <{sender.lower()}@example.org>\n"
        f"Date: {format_datetime(moment)}\nSubject: {subject}\nMessage-ID: <{name}@id.example.org>\n{reply}\n{body}\n\n"
    )


def solved_thread(name, error, day=0):
    """Three mails. By default the last is in the next month."""
    subject = f"[site-users] Trouble with {name}"
    return [
        mail(f"{name}-1", f"Since Monday my jobs fail with this:\n\n{error}\n\nAny ideas?", subject, day=day),
        mail(
            f"{name}-2", f"You need to set {name}_mode to strict on all nodes.", subject, "Helper", f"{name}-1", day + 1
        ),
        mail(f"{name}-3", "Thank you, that did the trick.", subject, "Asker", f"{name}-2", day + 3),
    ]


class Notes:
    def __init__(self):
        self.warnings = []

    def progress(self, text):
        pass

    def warn(self, text):
        self.warnings.append(text)


def scrape(source, store, packs=(), **options):
    """Gives the summary and the warnings."""
    notes, options = Notes(), scraping.Options(**{"delay": 0.0, **options})
    return scraping.scrape(
        [str(source)], str(store), load_knowledge(), known_lists(extra_packs(packs)), options, notes
    ), notes.warnings


def store_of(folder, mails, **options):
    (folder / "list.mbox").write_text("".join(mails))
    scrape(folder / "list.mbox", folder / "store.db", **options)
    return folder / "store.db"


def threads_in(store):
    with reading(str(store)) as database:
        return Library(database).threads()


def bodies_in(store):
    with closing(sqlite3.connect(store)) as database:
        rows = database.execute("SELECT message_id, body FROM messages").fetchall()
    return {message_id.partition("@")[0]: body for message_id, body in rows}


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
