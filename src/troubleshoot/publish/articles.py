"""A diagnosis's page: the article that `troubleshoot explain` shows, with links and all of its messages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from troubleshoot.knowledge.template import fill
from troubleshoot.publish.catalogue import Catalogue, Diagnosis
from troubleshoot.publish.pages import (
    Page,
    address,
    article_file,
    article_link,
    attribute,
    link,
    make_page,
    plain_heading,
    styled,
    text,
)
from troubleshoot.report.article import render_article
from troubleshoot.report.markdown import fenced
from troubleshoot.report.model import ThreadLink

_FENCED = re.compile(r"^( *(`{3,})[^`\n]*\n.*?^ *\2 *)$", re.MULTILINE | re.DOTALL)
_INLINE = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|(?P<ticks>`+)(?!`)(?P<code>(?:[^\n]|\n(?!\n))+?)(?<!`)(?P=ticks)(?!`)"
    r"|<https?://[^\s<>]+>"
    r"|(?P<markup><|!(?=\[))"
)
_RELATION = re.compile(r"^(Leads to|Can follow from): (`.+`)\.$", re.MULTILINE)
_MOST_SHOWN_OPEN = 8
_MESSAGES_SHOWN_OPEN = 3


def article_page(
    diagnosis: Diagnosis, catalogue: Catalogue, threads: Sequence[ThreadLink], listed_on: Sequence[Page]
) -> Page:
    rule, path = diagnosis.rule, article_file(diagnosis.id)
    article = render_article(rule, catalogue.knowledge, threads)
    _, _, from_cause = article.partition(fenced(rule["message"]))
    blocks = [
        _about(diagnosis),
        "## Messages" if diagnosis.messages[1:] else "## Message",
        *_messages(diagnosis),
        *_Prose(catalogue, path).converted(from_cause),
        styled("listed-on", "More like this: " + ", ".join(link(page.title, page.path, path) for page in listed_on)),
    ]
    return make_page(
        path,
        plain_heading(diagnosis),
        blocks,
        description=attribute(fill(rule["cause"], {})),
        hide=["navigation"],
        search={"exclude": True},  # search.py indexes it
    )


def _about(diagnosis: Diagnosis) -> str:
    rule = diagnosis.rule
    severity = "harmless" if rule["severity"] == "info" else rule["severity"]
    return (
        f'<p class="about"><span class="badge {rule["severity"]}">{severity}</span> '
        f'<a class="badge" href="#sources">fix {rule["verified"]}</a> <code>{diagnosis.id}</code></p>'
    )


def _messages(diagnosis: Diagnosis) -> Iterator[str]:
    blocks = [fenced(message) for message in diagnosis.messages]
    yield styled("messages", "\n\n".join(blocks[:_MESSAGES_SHOWN_OPEN]))
    if rest := blocks[_MESSAGES_SHOWN_OPEN:]:
        yield _folded(f"{len(rest)} more", styled("messages", "\n\n".join(rest)))


def _folded(summary: str, markdown: str) -> str:
    return f"<details markdown>\n<summary>{summary}</summary>\n\n{markdown}\n\n</details>"


class _Prose:
    """Turns an article's CommonMark into MkDocs's dialect. Ids become links; HTML and images become text."""

    def __init__(self, catalogue: Catalogue, origin: str) -> None:
        self._diagnoses = catalogue.diagnoses
        self._origin = origin

    def converted(self, markdown: str) -> Iterator[str]:
        position = 0
        for block in _FENCED.finditer(markdown):
            yield from (self._paragraphs(markdown[position : block.start()]), block[0])
            position = block.end()
        yield self._paragraphs(markdown[position:])

    def _paragraphs(self, markdown: str) -> str:
        return "\n\n".join(map(self._paragraph, markdown.strip("\n").split("\n\n")))

    def _paragraph(self, markdown: str) -> str:
        relation = _RELATION.fullmatch(markdown)
        ids = re.findall("`(.+?)`", relation[2]) if relation else []
        if not relation or not all(map(self._diagnoses.__contains__, ids)):
            return _INLINE.sub(self._inline, markdown)
        items = "\n".join(f"- {article_link(self._diagnoses[each], self._origin)}" for each in ids)
        return f"## {relation[1]}\n\n" + (_folded(f"{len(ids)} faults", items) if ids[_MOST_SHOWN_OPEN:] else items)

    def _inline(self, found: re.Match[str]) -> str:
        if character := found["escaped"] or found["markup"]:
            return f"&#{ord(character)};"
        if found["code"] in self._diagnoses:
            heading = text(plain_heading(self._diagnoses[found["code"]])).replace('"', "'")
            return f'[{found[0]}]({address(article_file(found["code"]), self._origin)} "{heading}")'
        # On one line, so that no part of it can be taken for a block of HTML.
        return found[0].replace("\n", " ")
