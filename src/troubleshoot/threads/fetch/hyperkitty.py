"""HyperKitty's pages lose a message's layout, so its mail is taken from its mbox export."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import unquote

from troubleshoot.threads.fetch.lists import hyperkitty_root

#: The status with which a site refuses the export.
EXPORT_IS_OFF = 400
_MONTH = re.compile(r"/list/[^/]+/(\d{4})/(\d\d?)/?(?:\?.*)?$")


def monthly_exports(root: str, links: Iterable[str]) -> list[str]:
    """One for each month that the list's page links to, the newest first."""
    own = (link for link in links if unquote(link).startswith(unquote(root)))
    months = {(int(found[1]), int(found[2])) for link in own if (found := _MONTH.search(link))}
    return [_month(root, *month) for month in sorted(months, reverse=True)]


def narrow_export(url: str) -> str | None:
    """The export of the one month, thread or message that `url` shows."""
    root = hyperkitty_root(url)
    if found := _MONTH.search(url):
        return _month(root, int(found[1]), int(found[2]))
    if found := re.search(r"/(thread|message)/([A-Z2-7]{32})\b", url):
        return f"{_export(root, found[2])}?{found[1]}={found[2]}"
    return None


def _month(root: str, year: int, month: int) -> str:
    end = f"{year + month // 12}-{month % 12 + 1:02}"
    return f"{_export(root, f'{year}-{month:02}')}?start={year}-{month:02}-01&end={end}-01"


def _export(root: str, name: str) -> str:
    return f"{root}export/{root.split('/')[-2]}-{name}.mbox.gz"
