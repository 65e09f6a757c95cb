"""Follow an archive's links, from its front page through its volumes to its messages.

A message's page is fetched once. A volume is final once it has been read whole while a later one was listed.
"""

from __future__ import annotations

import html
import io
import re
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from troubleshoot.errors import InputError
from troubleshoot.threads.fetch import hyperkitty
from troubleshoot.threads.fetch.client import Client, RefusedError, Reply
from troubleshoot.threads.fetch.lists import hyperkitty_link, hyperkitty_root
from troubleshoot.threads.fetch.run import Run
from troubleshoot.threads.formats.contents import LARGEST_PAGE, Mailbox, OtherPage, SavedPost, read_content
from troubleshoot.threads.formats.headers import UnreadableError
from troubleshoot.threads.formats.indexes import Entry, Period, links_in, period_of, thread_entries
from troubleshoot.threads.model import Message
from troubleshoot.threads.privacy import without_addresses

LARGEST_MAILBOX = 256 << 20
MOST_INDEXES = 10_000
_DEEPEST_PATH = 4
_MESSAGE = re.compile(r"(?:^|/)(?:msg)?\d+\.(?:s?html?|php)$")
_MAILBOX = re.compile(r"(?:\.mbox|\.txt)(?:\.gz)?$")
_INDEX = re.compile(r"(?:^|/|\.s?html?|\.php)$")
#: These list the same messages again, or hold none.
_NEEDLESS = re.compile(r"(?:^|/)(?:attachments?|att-\d+|author|subject)[/.]")


class _Index(NamedTuple):
    links: list[str]
    entries: list[Entry]


class Crawler:
    def __init__(self, run: Run, client: Client, recheck: bool = False) -> None:
        """With `recheck`, final volumes are looked at again."""
        self._run = run
        self._client = client
        self._recheck = recheck
        self._seen: set[str] = set()
        self._indexes = 0
        self._hyperkitty = hyperkitty_root(str(client.root))

    def crawl(self, url: str) -> None:
        is_the_folder = self._client.path_in_archive(url) == "" and "?" not in url
        start = (self._hyperkitty and hyperkitty.narrow_export(url)) or (
            str(self._client.root) if is_the_folder else url
        )
        try:
            index = self._read(start, LARGEST_MAILBOX)
        except UnreadableError as error:
            raise InputError(f"{url}: {error}") from None
        if index and self._hyperkitty:
            self._read_exports(hyperkitty.monthly_exports(self._hyperkitty, index.links))
        elif index:
            self._follow(index.links, ())

    def _read_exports(self, exports: Sequence[str]) -> None:
        for url in exports:
            if not self._is_final(url) and self._visit(url, LARGEST_MAILBOX) is not None and url != exports[0]:
                self._finish(url)

    def _follow(self, links: Sequence[str], period: Period) -> bool:
        """Reads what the links lead to within one period. Says whether all of it could be read."""
        complete = True
        volumes: dict[Period, list[str]] = defaultdict(list)
        pending = deque(links)
        while pending:
            url = pending.popleft()
            path = self._path_worth_following(url)
            own_period = period_of(path or "")
            if path is None or (url in self._seen and _MESSAGE.search(path) is None):
                continue
            if _MESSAGE.search(path):
                complete &= self._read_message(url)
            elif own_period == period:
                index = self._visit(url, LARGEST_MAILBOX if _MAILBOX.search(path) else LARGEST_PAGE)
                complete &= index is not None
                pending += index.links if index else []
            elif own_period[: len(period)] == period and url not in volumes[own_period]:
                volumes[own_period].append(url)
        for volume in sorted(volumes, reverse=True):
            complete &= self._read_volume(volume, volumes[volume], is_over=max(volumes)[: len(volume)] > volume)
        return complete

    def _path_worth_following(self, url: str) -> str | None:
        path = None if "?" in url else self._client.path_in_archive(url)
        if path is None or _NEEDLESS.search(path) or path.count("/") > _DEEPEST_PATH:
            return None
        is_mailbox = _MAILBOX.search(path) and (".mbox" in path or period_of(path))
        return path if is_mailbox or _INDEX.search(path) else None

    def _read_volume(self, period: Period, links: list[str], is_over: bool) -> bool:
        if self._is_final(links[0]):
            return True
        text = next(filter(_MAILBOX.search, links), None)
        by_thread = next((link for link in links if link.endswith("/thread.html")), None)
        complete = self._read_pipermail(text, by_thread) if text and by_thread else self._follow(links, period)
        if complete and is_over:
            self._finish(links[0])
        return complete

    def _read_pipermail(self, text: str, by_thread: str) -> bool:
        """The text has the reply headers and the index has the links. What the text lacks comes from its page."""
        index = self._visit(by_thread, LARGEST_PAGE)
        entries = index.entries if index else []
        if not entries:
            return self._visit(text, LARGEST_MAILBOX) is not None and index is not None
        if not all(self._run.store.is_final(entry.page) for entry in entries):
            self._visit(text, LARGEST_MAILBOX, entries)
        return all([self._read_message(entry.page) for entry in entries])  # noqa: C419 (a failure stops no others)

    def _read_message(self, url: str) -> bool:
        is_due = url not in self._seen and not self._run.store.is_final(url)
        was_fetched = is_due and self._visit(url, LARGEST_PAGE) is not None
        is_stored = self._run.store.is_final(url)
        if was_fetched and not is_stored:
            self._run.skip(url, "the page holds no message")
        self._run.found_mail |= is_stored
        return is_stored

    def _visit(self, url: str, most_bytes: int, entries: Sequence[Entry] = ()) -> _Index | None:
        """None if it failed, which is reported."""
        try:
            return self._read(url, most_bytes, entries) or _Index([], [])
        except UnreadableError as error:
            if self._hyperkitty and isinstance(error, RefusedError) and error.status == hyperkitty.EXPORT_IS_OFF:
                raise InputError(f"{self._hyperkitty}: the site has switched its mbox export off") from None
            self._run.skip(url, str(error))
            return None

    def _read(self, url: str, most_bytes: int, entries: Sequence[Entry] = ()) -> _Index | None:
        """Stores the mail of a page, or gives it as an index."""

        def take(reply: Reply) -> _Index | None:
            if reply.data is None:
                self._run.found_mail = True
                return None
            content = read_content(io.BytesIO(reply.data), 4 * most_bytes)
            if isinstance(content, OtherPage):
                return self._index(content.text, reply.url)
            if isinstance(content, Mailbox):
                self._add_mailbox(content, reply.url, entries)
            else:
                self._run.add(content.message if isinstance(content, SavedPost) else content, url, has_own_page=True)
            self._run.store.record(url, reply.version, final=not isinstance(content, Mailbox))
            return None

        def take_and_commit(reply: Reply) -> _Index | None:
            try:
                return take(reply)
            finally:
                self._run.store.commit()  # no lock is held while the site is waited for

        self._seen.add(url)
        index = self._client.get(url, take_and_commit, most_bytes, self._run.store.version(url))
        self._run.count_page()
        return index

    def _index(self, page: str, url: str) -> _Index:
        lowered = page.lower()
        if _MAILBOX.search(url.partition("?")[0]) and page.strip():
            raise RefusedError("it is not an mbox")
        if "<html" in lowered and "</html>" not in lowered and "</body>" not in lowered:
            raise UnreadableError("the page is cut short")
        self._indexes += 1
        if self._indexes > MOST_INDEXES:
            raise InputError(f"{self._client.root}: more than {MOST_INDEXES:,} index pages; name one list's archive")
        self._seen.add(url)
        entries = thread_entries(page, url)
        self._run.store.add_parents(entries)
        return _Index(links_in(page, url), entries)

    def _add_mailbox(self, mailbox: Mailbox, url: str, entries: Sequence[Entry]) -> None:
        """Messages with one subject stand in the same order in the text and among the pages."""
        pages: dict[str, deque[str]] = defaultdict(deque)
        for entry in entries:
            pages[_letters(without_addresses(html.unescape(entry.subject)))].append(entry.page)
        taken = []

        def link(message: Message) -> tuple[str, bool]:
            if self._hyperkitty:
                return hyperkitty_link(self._hyperkitty, message.message_id), True
            if not (left := pages[_letters(message.subject)]):
                return url, False
            taken.append(left.popleft())
            return taken[-1], True

        self._run.add_mailbox(mailbox, url, link)
        for page in taken:
            self._run.store.record(page, final=True)

    def _is_final(self, url: str) -> bool:
        is_final = not self._recheck and self._run.store.is_final(url)
        self._run.found_mail |= is_final
        return is_final

    def _finish(self, url: str) -> None:
        self._run.store.record(url, self._run.store.version(url), final=True)
        self._run.store.commit()


def _letters(subject: str) -> str:
    """The index drops 'Re:', and the text has lost what is not ASCII."""
    return re.sub(r"\b(?:re|aw|fwd?):|[^a-z0-9]", "", subject.lower())
