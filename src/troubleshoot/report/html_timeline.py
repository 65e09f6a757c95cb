"""The evidence in the order in which it happened."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from troubleshoot.report.html_tags import Content, Html, tag
from troubleshoot.report.model import Evidence, Report
from troubleshoot.report.wording import clock, first_place

_LONGEST_LINE = 240
_NO_YEAR = "--"


class _Event(NamedTuple):
    evidence: Evidence
    role: str
    style: str


def timeline(report: Report) -> Content:
    """Lines with no time cannot be ordered across files, so they follow, file by file."""
    by_place: dict[tuple[str, int], _Event] = {}
    for event in _events(report):
        if event.evidence.file:
            by_place.setdefault((event.evidence.file, event.evidence.line), event)
    if not by_place:
        return ""
    events = [by_place[place] for place in sorted(by_place)]
    timed = _in_time_order([event for event in events if event.evidence.time])
    untimed = [event for event in events if not event.evidence.time]
    note = "These lines carry no time, so they are in the order of their files."
    return tag(
        "section.timeline",
        tag("h2", "Timeline"),
        tag("ol", map(_entry, timed)) if timed else "",
        [tag("p.quiet", note) if len(events) > 1 else "", tag("ol", map(_entry, untimed))] if untimed else "",
    )


def _events(report: Report) -> Iterator[_Event]:
    leaders = [finding for finding in report.findings if not finding.alternative_to]
    for finding in leaders:
        harmless = "got past" if finding.passed else "harmless"
        role = harmless if finding.severity == "info" else "cause"
        yield from (_Event(evidence, role, finding.severity) for evidence in finding.evidence)
    for consequence in (each for finding in leaders for each in finding.consequences):
        yield from (_Event(evidence, "consequence", "plain") for evidence in consequence.evidence)
    yield from (_Event(error, "unexplained", "warning") for error in report.unexplained)


def _in_time_order(events: list[_Event]) -> list[_Event]:
    """A stamp with no year is taken to be of the year that other logs give its month, or else their latest."""
    dated = sorted(event.evidence.time for event in events if not event.evidence.time.startswith(_NO_YEAR))
    years = defaultdict(lambda: dated[-1][:4] if dated else "", {time[5:7]: time[:4] for time in dated})

    def moment(event: _Event) -> str:
        time = event.evidence.time
        return years[time[2:4]] + time[1:] if time.startswith(_NO_YEAR) else time

    return sorted(events, key=moment)


def _entry(event: _Event) -> Html:
    evidence = event.evidence
    repeats = f", {evidence.count} times" if evidence.count > 1 else ""
    if repeats and evidence.last_time != evidence.time:
        repeats += f" until {clock(evidence.last_time)}"
    text = " ".join(evidence.text.split())
    return tag(
        f"li.{event.style}",
        tag("div", tag("time", clock(evidence.time), " ") if evidence.time else "", _labels(event, repeats)),
        tag("samp", text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."),
    )


def _labels(event: _Event, repeats: str) -> Content:
    return [tag(f"span.badge.{event.style}", event.role), " ", tag("span.place", first_place(event.evidence), repeats)]
