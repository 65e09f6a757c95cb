"""`troubleshoot scrape`."""

import contextlib
from typing import Annotated

import typer

from troubleshoot.cli.common import Packs, Store, require_extra, show
from troubleshoot.cli.progress import Progress
from troubleshoot.errors import InputError
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.packs import extra_packs
from troubleshoot.report.wording import counted, visible
from troubleshoot.threads.citing import store_path


def scrape(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="LIST|URL|PATH...", help="A list's name, an archive's address, or a file or folder."),
    ] = None,
    store: Store = None,
    site: Annotated[
        str, typer.Option(metavar="LIST|URL", help="Where these files are published, so that links lead there.")
    ] = "",
    delay: Annotated[
        float | None, typer.Option(metavar="SECONDS", min=0, max=3600, help="Wait this long between requests (1).")
    ] = None,
    recheck: Annotated[bool, typer.Option("--recheck", help="Look for new mail in past months too.")] = False,
    name_lists: Annotated[bool, typer.Option("--lists", help="Name the known lists, and fetch nothing.")] = False,
    rules: Packs = None,
) -> None:
    """Read a mailing list's archive into the thread store. A second run fetches only what is new."""
    from troubleshoot.threads.fetch.lists import known_lists

    lists = known_lists(extra_packs(rules or ()))
    if name_lists:
        column = max(map(len, lists), default=0)
        show(
            visible(
                "\n".join(f"{name:{column}}  {each.about} ({each.format}): {each.url}" for name, each in lists.items())
            )
        )
        return
    if not sources:
        raise InputError("name a list, an archive's address, or a file or folder; 'scrape --lists' names the lists")
    require_extra("scrape", "bs4", "httpx")
    from troubleshoot.threads import scraping

    path, options = store_path(store), scraping.Options(site, delay, recheck)
    with contextlib.closing(Progress()) as progress:
        try:
            summary = scraping.scrape(sources, path, load_knowledge(rules or ()), lists, options, progress)
        except KeyboardInterrupt:
            progress.warn("Stopped. Run the same command again to go on from here.")
            raise
    skipped = f", {summary.skipped} skipped" if summary.skipped else ""
    held = f"{counted(summary.messages, 'message')} in {counted(summary.threads, 'thread')}, {summary.solved} solved"
    show(visible(f"{counted(summary.new_messages, 'new message')}{skipped}. {path} holds {held}."))
