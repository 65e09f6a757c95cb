"""The report as one self-contained page. The site's paste box shows the same markup."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

from troubleshoot.report.html_fleet import fleet_sections
from troubleshoot.report.html_parts import Articles, cause, quotation, threads
from troubleshoot.report.html_tags import Content, Html, separated, tag
from troubleshoot.report.html_timeline import timeline
from troubleshoot.report.model import Report
from troubleshoot.report.wording import first_place, verdict

STYLESHEET = Path(__file__).with_name("report.css")

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)
_MOST_SKIPPED = 50


def render_html(report: Report) -> str:
    """In ASCII, so that it survives any terminal's or ticket system's encoding."""
    title = f"Diagnosis: {report.problems[0].title}" if report.problems else "Diagnosis"
    head = tag("head", _HEAD, tag("title", title), tag("style", Html(STYLESHEET.read_text(encoding="utf-8"))))
    footer = tag("footer", "Made by troubleshoot, which never runs a fix. Read each one before you apply it.")
    body = tag("body.report-page", tag("main", tag("h1", "Diagnosis"), render_sections(report), footer))
    return "<!doctype html>\n" + tag("html", head, body, lang="en").encode("ascii", "xmlcharrefreplace").decode()


def render_sections(report: Report, site: str = "") -> Html:
    """`site` is the address of the articles, ending in a slash; by default, the one that the findings give."""
    articles = Articles(site or _site_of(report))
    sections = (section(report, articles) for section in _SECTIONS)
    return tag("div.report", separated(sections, "\n"), data_status=report.status)


def _site_of(report: Report) -> str:
    url, diagnosis_id = (report.findings[0].url, report.findings[0].id) if report.findings else ("", "")
    return url.removesuffix(f"{diagnosis_id}/") if url.startswith(("http://", "https://")) else ""


def _verdict(report: Report, articles: Articles) -> Content:
    return "" if report.status == "unexplained" else tag(f"p.verdict.{report.status}", verdict(report))


def _overviews(report: Report, articles: Articles) -> Iterator[Content]:
    for overview in filter(None, (report.job, report.host)):
        facts = [tag("li", detail) for detail in overview.details]
        for resource in overview.resources:
            line = tag("pre.command", tag("code", resource.line)) if resource.line else ""
            facts.append(tag("li", tag("strong", resource.name), f": {resource.comparison}. {resource.advice}", line))
        yield tag("section.card", tag("h2", overview.headline), tag("ul", facts) if facts else "")


def _fleet(report: Report, articles: Articles) -> Content:
    return fleet_sections(report)


def _causes(report: Report, articles: Articles) -> Iterator[Content]:
    for finding in report.problems:
        if not finding.alternative_to:
            yield cause(finding, [each for each in report.problems if each.alternative_to == finding.id], articles)


def _question(report: Report, articles: Articles) -> Content:
    if not report.question:
        return ""
    fact = report.question.fact
    how = tag("p.answer", "Run it again with ", tag("code", f"--fact {fact}=yes"), " (or ", tag("code", "=no"), ").")
    return tag("section.card.question", tag("h2", "To be surer"), tag("p", report.question.ask), how, data_fact=fact)


def _environment(report: Report, articles: Articles) -> Content:
    families = [list(group) for _, group in itertools.groupby(report.environment, lambda each: each.family)]
    described = [
        [tag("h3", family[0].family), tag("p", family[0].why), tag("ul", (tag("li", each.summary) for each in family))]
        for family in families
    ]
    return tag("section.card", tag("h2", "How the failing run's environment differs"), described) if described else ""


def _unexplained(report: Report, articles: Articles) -> Content:
    if not report.unexplained:
        return ""
    errors = (
        [
            quotation(error),
            tag("p", "Nearest articles: ", separated(map(articles.name, error.nearest))) if error.nearest else "",
            threads("Similar threads", error.threads),
        ]
        for error in report.unexplained
    )
    advice = tag("p.verdict", verdict(report)) if report.status == "unexplained" else ""
    return [tag("section.card.warning", tag("h2", "Errors that no rule accounts for"), errors), advice]


def _timeline(report: Report, articles: Articles) -> Content:
    return timeline(report)


def _notes(report: Report, articles: Articles) -> Content:
    notes = [tag("li", "Ruled out: ", articles.name(entry.id), f" ({entry.reason})") for entry in report.ruled_out]
    for finding in report.findings[len(report.problems) :]:
        label = "The run got past this" if finding.passed else "Harmless"
        text = f"{label}: {finding.title} ({first_place(finding.evidence[0])}) "
        notes.append(tag("li", text, articles.name(finding.id), data_finding=finding.id))
    notes += [tag("li", f"Skipped {each.file}: {each.reason}") for each in report.skipped[:_MOST_SKIPPED]]
    if more := len(report.skipped[_MOST_SKIPPED:]):
        notes.append(tag("li", f"Skipped {more} more: --format json lists them."))
    return tag("section", tag("h2", "Notes"), tag("ul", notes)) if notes else ""


def _help_desk(report: Report, articles: Articles) -> Content:
    return tag("p", tag("strong", "Help desk: "), report.help_desk) if report.help_desk and report.exit_code else ""


_SECTIONS: tuple[Callable[[Report, Articles], Content], ...] = (
    _overviews,
    _verdict,
    _fleet,
    _causes,
    _question,
    _environment,
    _unexplained,
    _timeline,
    _notes,
    _help_desk,
)
