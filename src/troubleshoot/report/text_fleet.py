"""The summary of many jobs or nodes, for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from troubleshoot.report.model import Fleet
from troubleshoot.report.terminal import Page
from troubleshoot.report.wording import Trouble, clock, fleet_headline, shortened_hosts


def write_fleet(page: Page, fleet: Fleet, troubles: Sequence[Trouble]) -> None:
    page.paragraph(fleet_headline(fleet), style="bold")
    page.gap()
    rows = [("jobs", "lines", "first seen", "last seen"), *map(_figures, troubles)]
    widths = [max(map(len, column)) if any(column[1:]) else 0 for column in zip(*rows, strict=True)]
    indent = sum(width + 2 for width in widths if width)
    room = max(page.width - indent, 30)
    for row, trouble in zip(rows if troubles else (), [None, *troubles], strict=False):
        figures = "".join(f"{cell:>{width}}  " for cell, width in zip(row, widths, strict=True) if width)
        if trouble is None:
            page.line((f"{figures}cause and nodes", "blue"))
            continue
        name = textwrap.shorten(trouble.name, room, placeholder=" ...") if " " in trouble.name else trouble.name
        page.line((figures, ""), (name, "bold"))
        if trouble.spread.host_list:
            page.line((" " * indent + shortened_hosts(trouble.spread, room - 18), "dim"))
    page.gap()
    for remark in fleet.remarks:
        page.paragraph(remark.text, "notice:", "yellow")
    page.gap()


def _figures(trouble: Trouble) -> tuple[str, str, str, str]:
    """The year and the seconds are left to the headline and the findings."""
    spread = trouble.spread
    first, last = (clock(time)[-14:-3] for time in (spread.first_seen, spread.last_seen))
    return str(spread.jobs or ""), str(spread.lines), first, last
