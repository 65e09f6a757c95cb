"""The HTML report's summary of many jobs or nodes: a table of causes, plotted over time and by node."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence

from troubleshoot.facts import NO_YEAR
from troubleshoot.fleet.hostlists import natural_order
from troubleshoot.report.html_tags import Content, Html, tag
from troubleshoot.report.model import Fleet, Report
from troubleshoot.report.wording import Trouble, clock, counted, fleet_headline, shortened_hosts, troubles

_MOST_PLOTTED = 8
_MOST_NODES = 15
_WIDTH, _HEIGHT = 1000, 60
_CANVAS = {"viewBox": f"0 0 {_WIDTH} {_HEIGHT}", "preserveAspectRatio": "none", "role": "img"}


def fleet_sections(report: Report) -> Content:
    if not report.fleet:
        return ""
    rows = troubles(report)
    remarks = [tag("p.remark", remark.text) for remark in report.fleet.remarks]
    plotted = rows[:_MOST_PLOTTED]
    return tag(
        "section.fleet",
        tag("p", fleet_headline(report.fleet)),
        remarks,
        _table(rows) if rows else "",
        _over_time(plotted, report.fleet),
        _by_node(plotted),
    )


def _key(position: int, trouble: Trouble) -> Content:
    return [tag(f"span.swatch.series{position}") if position < _MOST_PLOTTED else "", tag("code", trouble.name)]


def _table(rows: Sequence[Trouble]) -> Html:
    numbers = tag("th.number", "Jobs"), tag("th.number", "Lines")
    head = tag("tr", tag("th", "Cause"), numbers, tag("th", "First and last seen"), tag("th", "Nodes"))
    body = (
        tag(
            "tr",
            tag("td", _key(position, row)),
            (tag("td.number", f"{number:,}" if number else "") for number in (row.spread.jobs, row.spread.lines)),
            tag(
                "td.when",
                (tag("div", clock(time)) for time in dict.fromkeys([row.spread.first_seen, row.spread.last_seen])),
            ),
            tag("td", shortened_hosts(row.spread, 80)),
        )
        for position, row in enumerate(rows)
    )
    # Material restyles any table that has no class.
    return tag("div.wide", tag("table.causes", tag("thead", head), tag("tbody", body)))


def _over_time(rows: Sequence[Trouble], fleet: Fleet) -> Content:
    """One strip for each cause, on one axis. Each has its own scale, so that a rare cause can still be seen."""
    strips = [
        [
            tag("div.label", tag("span", _key(position, row)), tag("span.quiet", _peak(row))),
            tag(f"svg.series{position}", _bars(row, fleet), **_CANVAS, aria_label=f"{row.name} over time"),
        ]
        for position, row in enumerate(rows)
        if row.spread.over_time
    ]  # fmt: skip
    axis = tag("div.label.quiet", tag("time", clock(fleet.first_seen)), tag("time", clock(fleet.last_seen)))
    return [tag("h2", "Causes over time"), tag("div.strips", strips, axis)] if strips else ""


def _peak(row: Trouble) -> str:
    peak = max(row.spread.over_time, key=lambda period: period.count)
    units = next(each for each in ((86400, "day"), (3600, "hour"), (60, "minute")) if peak.seconds >= each[0])
    return f"up to {counted(peak.count, 'line')} in {counted(peak.seconds // units[0], units[1])}"


def _bars(row: Trouble, fleet: Fleet) -> Iterator[Html]:
    start = _seconds(fleet.first_seen, fleet)
    scale = _WIDTH / max(_seconds(fleet.last_seen, fleet) - start, 60)
    highest = max(period.count for period in row.spread.over_time)
    for period in row.spread.over_time:
        left = (_seconds(period.start, fleet) - start) * scale
        right = min(left + 0.9 * period.seconds * scale, _WIDTH)
        left = min(max(left, 0), _WIDTH - 4)
        height = max(3, _HEIGHT * period.count / highest)
        sizes = {"x": left, "y": _HEIGHT - height, "width": max(4, right - left), "height": height}
        hint = tag("title", f"{clock(period.start)}: {counted(period.count, 'line')}")
        yield tag("rect", hint, **{name: f"{value:.1f}" for name, value in sizes.items()})


def _seconds(time: str, fleet: Fleet) -> float:
    """With no year, a month before the first one seen is in the following year."""
    if time.startswith("--"):
        time = f"{NO_YEAR + (time[:4] < fleet.first_seen[:4] and fleet.last_seen < fleet.first_seen)}{time[1:]}"
    return datetime.datetime.fromisoformat(time).replace(tzinfo=datetime.UTC).timestamp()


def _by_node(rows: Sequence[Trouble]) -> Content:
    """Shares, because one cause is counted in jobs and another in thousands of lines."""
    shares = [
        {node: count / sum(row.spread.by_node.values()) for node, count in row.spread.by_node.items()} for row in rows
    ]
    totals: Counter[str] = Counter()
    for each in shares:
        totals.update(each)
    worst = sorted(totals, key=lambda node: (-round(totals[node], 9), natural_order(node)))[:_MOST_NODES]
    if len(worst) < 2:
        return ""
    bars = [
        [
            tag("code", node),
            tag("div.bar", (
                tag(f"span.series{position}", str(row.spread.by_node[node]), title=row.name,
                    style=f"width:{100 * each[node] / totals[worst[0]]:.1f}%")
                for position, (row, each) in enumerate(zip(rows, shares, strict=True))
                if node in each
            )),
        ]
        for node in worst
    ]  # fmt: skip
    note = "A bar is the node's share of each cause; its figure counts jobs or, where no job is named, lines."
    note += f" These are the worst {len(worst)} of {len(totals)} nodes." * (len(totals) > len(worst))
    legend = tag("p.legend", (tag("span", _key(n, row)) for n, row in enumerate(rows) if row.spread.by_node))
    return [tag("h2", "Causes by node"), legend, tag("div.bars", bars), tag("p.quiet", note)]
