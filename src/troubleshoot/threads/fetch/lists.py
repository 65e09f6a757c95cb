"""The definitions of mailing lists: `scrapers/NAME.yaml`, in the built-in pack or in another."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from troubleshoot.knowledge.packs import BUILT_IN
from troubleshoot.knowledge.yamlfile import Node, text_of
from troubleshoot.threads.model import Message

FORMATS = ("pipermail", "mhonarc", "hypermail", "hyperkitty", "mbox")


@dataclass(frozen=True)
class MailingList:
    name: str
    about: str
    url: str
    format: str
    #: What the list puts in brackets before each subject.
    tag: str
    #: The path of a month's page, in the notation of strftime.
    month_page: str
    #: The last month in this archive, as YYYY-MM, if the list has moved.
    until: str


def known_lists(packs: Sequence[Path]) -> dict[str, MailingList]:
    paths = (path for pack in (BUILT_IN, *packs) for path in sorted((pack / "scrapers").glob("[!.]*.yaml")))
    return {path.stem: read_list(path) for path in paths}


def read_list(path: Path) -> MailingList:
    fields = Node.load(path).fields(("url", "format"), ("about", "tag", "month_page", "until"))
    if not fields["url"].text().startswith(("http://", "https://")):
        raise fields["url"].error("an archive's address starts with https:// or http://")
    if "until" in fields and not re.fullmatch(r"\d{4}-\d\d", fields["until"].text()):
        raise fields["until"].error("write the month as YYYY-MM")
    texts = {key: text_of(fields, key) for key in ("about", "url", "tag", "month_page", "until")}
    return MailingList(name=path.stem, format=fields["format"].choice(FORMATS), **texts)


def link_to_saved_post(message: Message, lists: Iterable[MailingList]) -> str:
    """A saved post has lost its link. The nearest is its month, in the archive of the list that its subject names."""
    named = [each for each in lists if each.tag and f"[{each.tag}]".lower() in message.subject.lower()]
    current = [each for each in named if not each.until or (message.date and message.date[:7] <= each.until)]
    if not named:
        return ""
    archive = min(current or named, key=lambda each: each.until or "now")
    month = date.fromisoformat(message.date[:10]).strftime(archive.month_page) if message.date else ""
    return archive.url + month


def hyperkitty_root(url: str) -> str:
    """The list's own page, if `url` is on or under one of HyperKitty's."""
    found = re.match(r"https?://.*/list/[^/?#]+(?:@|%40)[^/?#]+", url)
    return f"{found[0]}/" if found else ""


def hyperkitty_link(root: str, message_id: str) -> str:
    hashed = hashlib.sha1(message_id.encode(), usedforsecurity=False).digest()
    return f"{root}message/{base64.b32encode(hashed).decode()}/"
