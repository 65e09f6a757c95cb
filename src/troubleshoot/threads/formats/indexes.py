"""What the index pages of an archive say."""

from __future__ import annotations

import calendar
import contextlib
import re
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from troubleshoot.threads.formats.markup import parse

#: A year, and perhaps its month and a day: the stretch of time that one volume of an archive covers.
Period = tuple[int, ...]

_MONTHS = [name[:3].lower() for name in calendar.month_name]
_PERIOD = re.compile(
    r"""(?:^|/) (?:Week-of-Mon-)? (?P<year>(?:19|20)\d\d)
    (?: [-/]?(?P<month>\d\d?)(?P<day>\d\d)? | [-/]?(?P<name>[A-Za-z]{3,9}) | q(?P<quarter>[1-4]) )?
    (?:/|\.txt|\.mbox)""",
    re.VERBOSE,
)
_THREAD_ENTRY = re.compile(
    r'<!--\d+ (?P<chain>[\d.-]+) -->\s*<LI><A HREF="(?P<page>\d+\.html)">(?P<subject>[^<]*)', re.I
)


class Entry(NamedTuple):
    """A message in pipermail's thread index."""

    page: str
    parent: str
    #: As HTML.
    subject: str


def links_in(page: str, url: str) -> list[str]:
    links = []
    for anchor in parse(page).find_all("a", href=True):
        with contextlib.suppress(ValueError):
            links.append(urldefrag(urljoin(url, str(anchor["href"]).strip())).url)
    return list(dict.fromkeys(links))


def period_of(path: str) -> Period:
    """Empty for a path that is in no volume."""
    if not (found := _PERIOD.search(path)):
        return ()
    name = (found["name"] or "")[:3].lower()
    month = _MONTHS.index(name) if name in _MONTHS else 0
    parts = (found["year"], found["month"] or month or 3 * int(found["quarter"] or 0), found["day"])
    return tuple(int(part) for part in parts if part)


def thread_entries(page: str, url: str) -> list[Entry]:
    """In the order of their arrival. Each entry's key is the chain of its ancestors' keys."""
    found = list(_THREAD_ENTRY.finditer(page))
    pages = {entry["chain"]: urljoin(url, entry["page"]) for entry in found}
    return sorted(
        Entry(urljoin(url, entry["page"]), pages.get(re.sub(r"[\d.]+-$", "", entry["chain"]), ""), entry["subject"])
        for entry in found
    )
