"""Fill a store from lists, web archives and files."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from troubleshoot.errors import InputError
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.knowledge.yamlfile import suggest
from troubleshoot.threads.fetch.client import Client
from troubleshoot.threads.fetch.crawl import Crawler
from troubleshoot.threads.fetch.files import FileReader
from troubleshoot.threads.fetch.lists import MailingList, read_list
from troubleshoot.threads.fetch.run import Listener, Run
from troubleshoot.threads.store.database import writing
from troubleshoot.threads.store.filling import Filler
from troubleshoot.threads.store.refreshing import refresh


class Options(NamedTuple):
    #: Where local files are published.
    site: str = ""
    #: Seconds between requests.
    delay: float | None = None
    recheck: bool = False


class Summary(NamedTuple):
    new_messages: int
    skipped: int
    messages: int
    threads: int
    solved: int


def scrape(
    sources: Sequence[str],
    store: str,
    knowledge: Knowledge,
    lists: Mapping[str, MailingList],
    options: Options,
    listener: Listener,
) -> Summary:
    """Raises InputError for a source that holds no mail or a site that fails. What was read until then is kept."""
    places = [_locate(source, lists) for source in sources]
    site = lists[options.site].url if options.site in lists else options.site
    if site and not _is_url(site):
        raise InputError(f"--site {site}: name a list, or give an address that starts with https://")
    with writing(store) as database:
        run = Run(Filler(database), listener, lambda: refresh(database, knowledge, listener.progress))
        try:
            for source, place in zip(sources, places, strict=True):
                run.found_mail = False
                if isinstance(place, Path):
                    FileReader(run, lists.values(), site).read(place)
                else:
                    with contextlib.closing(Client(place, options.delay, listener)) as client:
                        Crawler(run, client, options.recheck).crawl(place)
                if not run.found_mail:
                    raise InputError(f"{source}: found no mbox, no archive's message page and no saved post")
        except InputError:
            run.settle()
            raise
        run.settle()
        totals = database.execute(
            "SELECT (SELECT count(*) FROM messages), count(*), count(*) FILTER (WHERE outcome = 'solved') FROM threads"
        ).fetchone()
    return Summary(run.store.new_messages, run.skipped, *totals)


def _locate(source: str, lists: Mapping[str, MailingList]) -> str | Path:
    """A path that exists comes before a list's name, so that nothing is fetched unasked."""
    if _is_url(source):
        return source
    if os.path.exists(source):
        return read_list(Path(source)).url if source.endswith(".yaml") else Path(source)
    if source in lists:
        return lists[source].url
    raise InputError(
        f"{source}: no such file, folder or list{suggest(source, lists)}; 'scrape --lists' names the lists"
    )


def _is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))
