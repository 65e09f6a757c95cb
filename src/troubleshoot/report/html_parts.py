"""The pieces that the HTML report's sections are made of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from troubleshoot.report.html_tags import Content, Html, separated, tag, web_link
from troubleshoot.report.model import Action, Evidence, Finding, ThreadLink
from troubleshoot.report.wording import place, where_and_when

_MOST_NAMES = 20


@dataclass(frozen=True)
class Articles:
    """Where the articles are. With no site, an id is shown with the command that explains it."""

    site: str = ""

    def name(self, diagnosis_id: str) -> Html:
        name = tag("code", diagnosis_id)
        return tag("a", name, href=f"{self.site}{diagnosis_id}/") if self.site else name

    def more(self, diagnosis_id: str) -> Html:
        if self.site:
            return tag("p.more", tag("a", "Read the whole article", href=f"{self.site}{diagnosis_id}/"))
        return tag("p.more", "The whole article: ", tag("code", f"troubleshoot explain {diagnosis_id}"))


def cause(finding: Finding, rivals: Sequence[Finding], articles: Articles) -> Html:
    return tag(
        f"section.card.{finding.severity}",
        tag("h2", finding.title),
        _about(finding, articles),
        tag("p", finding.cause),
        map(quotation, finding.evidence),
        _names("Jobs", finding.jobs),
        tag("p", tag("strong", "Seen: "), where_and_when(finding.spread)) if len(finding.spread.by_node) > 1 else "",
        _remedy(finding),
        titled("It also explains", _consequences(finding), "ul.consequences"),
        threads("Threads that report it", finding.threads),
        articles.more(finding.id),
        titled("Other causes that fit the same lines", [_rival(rival, articles) for rival in rivals], "div"),
        data_finding=finding.id,
    )


def quotation(evidence: Evidence) -> Html:
    return tag("div.evidence", tag("div.place", place(evidence)), tag("pre", tag("samp", _marked(evidence))))


def threads(heading: str, links: Sequence[ThreadLink]) -> Content:
    return titled(heading, [_thread(link) for link in links])


def titled(heading: str, items: Sequence[Content], container: str = "ul") -> Content:
    return [tag("h3", heading), tag(container, items)] if items else ""


def _rival(finding: Finding, articles: Articles) -> Html:
    return tag(
        "details.rival",
        tag("summary", finding.title),
        _about(finding, articles),
        tag("p", finding.cause),
        _remedy(finding),
        threads("Threads that report it", finding.threads),
        articles.more(finding.id),
        data_finding=finding.id,
    )


def _consequences(finding: Finding) -> list[Html]:
    """A line that several of them read is quoted once. One with no id has only that line's words as a title."""
    titles: dict[Evidence, list[Content]] = {}
    for consequence in finding.consequences:
        titles.setdefault(consequence.evidence[0], []).append(consequence.id and tag("div", consequence.title))
    return [tag("li", each, quotation(evidence)) for evidence, each in titles.items()]


def _about(finding: Finding, articles: Articles) -> Html:
    badges = [tag(f"span.badge.{finding.severity}", finding.severity)] * (not finding.alternative_to)
    badges += [tag("span.badge", each) for each in (f"{finding.confidence} confidence", finding.incident) if each]
    return tag("p.about", separated([*badges, articles.name(finding.id)], " "))


def _remedy(finding: Finding) -> Content:
    return [
        titled("Confirm", [_step(check) for check in finding.next_checks], "ul.steps"),
        titled("Fix", [_step(fix) for fix in finding.fixes], "ul.steps"),
    ]


def _step(action: Action) -> Html:
    command = tag("pre.command", tag("code", action.command)) if action.command else ""
    return tag("li", tag("span.badge", action.who), " ", action.text, command)


def _names(noun: str, names: Sequence[str]) -> Content:
    if len(names) < 2:
        return ""
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    listed = ", ".join(names[:_MOST_NAMES])
    return tag("p", tag("strong", f"{noun}: "), f"{listed}{more}. The values shown are those of {names[0]}.")


def _thread(thread: ThreadLink) -> Html:
    about = ", ".join(filter(None, (thread.outcome, thread.date)))
    passage = tag("pre", tag("samp", thread.passage)) if thread.passage else ""
    return tag("li", web_link(thread.url, thread.subject or thread.url), f" ({about})", passage)


def _marked(evidence: Evidence) -> Content:
    """The decisive words, unless they are nearly all. Quote marks and spacing were normalised before matching."""
    text, words = evidence.text, re.findall(r"\w+", evidence.matched)
    found = re.search(r"\W*".join(words), text) if words else None
    if not found or len(found[0]) > 0.9 * len(text):
        return text
    return [text[: found.start()], tag("mark", found[0]), text[found.end() :]]
