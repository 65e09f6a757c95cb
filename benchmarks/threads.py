"""Measure scraping and searching a made-up list against their targets. Exits 1 when one is missed."""

import argparse
import contextlib
import itertools
import math
import random
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.threads.citing import similar_threads

LEAST_MESSAGES_PER_SECOND = 300
MOST_SEARCH_SECONDS = 0.2
MESSAGES_SEARCHED = 100_000
MESSAGES_IN_A_FILE = 500
COMMON_WORDS = "the a to I is it and on with we job node our not cluster run when that this memory queue file".split()
ENDINGS = ("Thanks, that did the trick.", "I still get the same error.", "I will try that tomorrow.")


class MadeUpList:
    """Threads of one to five mails. Each question pastes a rule's example, and each reply quotes the mail above."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        rare = ["".join(self._random.choices("bcdfglmnprstaeiou", k=7)) for _ in range(30_000)]
        self._words = COMMON_WORDS + rare
        self._weights = list(itertools.accumulate(1 / rank for rank in range(1, len(self._words) + 1)))
        self.errors = [rule["message"] for rule in load_knowledge()["rules"].values()]

    def words(self, count: int) -> str:
        return " ".join(self._random.choices(self._words, cum_weights=self._weights, k=count))

    def mails(self) -> Iterator[str]:
        for thread in itertools.count():
            subject, length = f"[site-users] {self.words(6)}", self._random.randint(1, 5)
            body = f"{self._prose()}\n\n{self._random.choice(self.errors)}\n\n{self._prose()}"
            for position in range(length):
                sender = "Helper" if position % 2 else "Asker"
                moment = datetime(2010, 1, 1, tzinfo=UTC) + timedelta(hours=thread + position)
                reply = f"In-Reply-To: <{thread}.{position - 1}@example.org>\n" if position else ""
                yield (
                    f"From list@example.org {moment.ctime()}\nFrom: {sender} <list@example.org>\nSubject: {subject}\n"
                    f"Date: {format_datetime(moment)}\nMessage-ID: <{thread}.{position}@example.org>\n{reply}\n"
                    f"{body}\n\n-- \n{sender}\nlist at example.org\n\n"
                )
                quote = textwrap.indent(body, "> ", lambda _: True)
                body = f"{self._prose()}\n{self._random.choice(ENDINGS)}\n\nOn Monday, {sender} wrote:\n{quote}"

    def _prose(self) -> str:
        return textwrap.fill(" ".join(f"{self.words(14).capitalize()}." for _ in range(5)), 72)


def scraping(made_up: MadeUpList, folder: Path, store: Path, count: int) -> bool:
    mails = made_up.mails()
    for start in range(0, count, MESSAGES_IN_A_FILE):
        text = "".join(itertools.islice(mails, min(MESSAGES_IN_A_FILE, count - start)))
        (folder / f"{start}.mbox").write_text(text, encoding="utf-8")
    megabytes = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "troubleshoot", "scrape", str(folder), "--store", str(store)]
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    rate = count / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    print(f"scrape, {megabytes:.0f} MB: {rate:.0f} messages a second, in {after.ru_maxrss / 1000:.0f} MB of memory")
    return rate >= LEAST_MESSAGES_PER_SECOND


def enlarge(store: Path, copies: int) -> None:
    """Copies of every message and thread under new ids. Scraping so many would take minutes."""
    with contextlib.closing(sqlite3.connect(store)) as database, database:
        last_message, last_thread = database.execute(
            "SELECT (SELECT max(rowid) FROM messages), max(number) FROM threads"
        ).fetchone()
        for copy in range(1, copies):
            shift = copy * last_thread
            database.execute(
                f"INSERT INTO messages SELECT message_id || {copy}, subject, author, date, ancestors, url, url_rank,"
                f" size, body FROM messages WHERE rowid <= {last_message}"
            )
            database.execute(
                f"INSERT INTO threads SELECT number + {shift}, root || {copy}, stamp, url, date, outcome, subject,"
                f" passage, facts FROM threads WHERE number <= {last_thread}"
            )
            database.execute(
                "INSERT INTO words (rowid, subject, errors, text)"
                f" SELECT rowid + {shift}, * FROM words WHERE rowid <= {last_thread}"
            )
        print(f"the store holds {database.execute('SELECT count(*) FROM messages').fetchone()[0]} messages")


def searching(made_up: MadeUpList, store: Path) -> bool:
    knowledge = load_knowledge()
    queries = {
        "a pasted error": made_up.errors[:: len(made_up.errors) // 25],
        "a few words": [made_up.words(5) for _ in range(25)],
        "only the commonest words": [" ".join(COMMON_WORDS)] * 3,
    }
    met = True
    for name, texts in queries.items():
        times, hits = [], 0
        for text in texts:
            start = time.process_time()
            hits += bool(similar_threads(knowledge, store, text, most=5, least_share=0.4))
            times.append(time.process_time() - start)
        median, worst = statistics.median(times), max(times)
        print(f"search, {name}: median {median:.3f} s, worst {worst:.3f} s; {hits} of {len(texts)} found a thread")
        met &= worst < MOST_SEARCH_SECONDS and hits > 0
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=5000, help="how many to scrape; copies make up the rest")
    count = parser.parse_args().messages
    made_up = MadeUpList()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "mail")).mkdir()
        store = Path(scratch, "threads.sqlite")
        met = scraping(made_up, folder, store, count)
        enlarge(store, math.ceil(MESSAGES_SEARCHED / count))
        met &= searching(made_up, store)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
