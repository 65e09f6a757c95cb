"""One run of a scraper: where its messages go, and what it has to tell."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Callable
from typing import Protocol

from troubleshoot.threads.formats.contents import Mailbox
from troubleshoot.threads.formats.headers import UnreadableError
from troubleshoot.threads.formats.mail import read_mail
from troubleshoot.threads.model import Message
from troubleshoot.threads.store.filling import Filler

_SECONDS_BETWEEN_COMMITS = 1.0
#: A large archive takes hours. What has come so far can be searched meanwhile.
_SECONDS_BETWEEN_REFRESHES = 120.0

#: Gives a message's link, and whether that is a page of its own.
Linker = Callable[[Message], tuple[str, bool]]


class Listener(Protocol):
    def progress(self, text: str) -> None: ...

    def warn(self, text: str) -> None: ...


class Run:
    def __init__(self, store: Filler, listener: Listener, refresh: Callable[[], None]) -> None:
        self._refresh = refresh
        self.store = store
        self.listener = listener
        self.pages = 0
        self.skipped = 0
        #: Whether anything was an archive's, new or not.
        self.found_mail = False
        self._committed = self._refreshed = time.monotonic()

    def add(self, message: Message, url: str, has_own_page: bool) -> None:
        self.found_mail = True
        self.store.add(dataclasses.replace(message, url=url, has_own_page=has_own_page))
        if time.monotonic() - self._committed > _SECONDS_BETWEEN_COMMITS:
            self.store.commit()
            self._committed = time.monotonic()
        self._show()

    def add_mailbox(self, mailbox: Mailbox, name: str, link: Linker) -> None:
        self.found_mail = True
        for number, raw in enumerate(mailbox.mails, 1):
            try:
                message = read_mail(raw)
            except UnreadableError as error:
                self.skip(f"message {number} of {name}", str(error))
            else:
                self.add(message, *link(message))

    def count_page(self) -> None:
        self.pages += 1
        self._show()
        if time.monotonic() - self._refreshed > _SECONDS_BETWEEN_REFRESHES:
            self.settle()

    def settle(self) -> None:
        """Keeps what was read, and draws the facts of its threads."""
        self.store.commit()
        self._refresh()
        self._refreshed = time.monotonic()

    def skip(self, name: str, reason: str) -> None:
        self.skipped += 1
        self.listener.warn(f"skipped {name}: {reason}")

    def _show(self) -> None:
        self.listener.progress(f"reading: pages {self.pages:,}, new messages {self.store.new_messages:,}")
