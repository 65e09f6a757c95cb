"""Write Markdown for MkDocs, in which text from logs, rules and threads stays text."""

from __future__ import annotations

import html
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import yaml

from troubleshoot.publish.catalogue import Diagnosis
from troubleshoot.report.wording import visible

_MARKUP = re.compile(r"[&<>\\`*_\[\]{}|#!]")


@dataclass(frozen=True)
class Page:
    #: Of its Markdown file, from the top of the site.
    path: str
    title: str
    markdown: str


@dataclass(frozen=True)
class Section:
    """One way in: its pages, each with a few words about it. It is a tab of the site, and part of the front page."""

    name: str
    title: str
    entries: tuple[tuple[Page, str], ...]

    def cards(self, origin: str) -> str:
        items = (f"- {link(page.title, page.path, origin)} {text(about)}" for page, about in self.entries)
        return styled("cards", "\n".join(items))

    def overview(self) -> Page:
        path = f"browse/{self.name}/index.md"
        return make_page(path, self.title, [self.cards(path)], hide=["toc"], search={"exclude": True})


def make_page(path: str, title: str, blocks: Iterable[str], **meta: Any) -> Page:
    front_matter = "---\n" + yaml.safe_dump({"title": attribute(title), **meta}) + "---"
    return Page(path, title, "\n\n".join([front_matter, f"# {text(title)}", *filter(None, blocks)]))


def text(words: str) -> str:
    """Python-Markdown honours a backslash before only some of these, and a character reference for all."""
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", visible(" ".join(words.split())))


def sample(line: str) -> str:
    return f"<samp>{text(line)}</samp>"


def attribute(words: str) -> str:
    """For front matter, which the theme puts in the page as it is."""
    return html.escape(visible(words))


def styled(css_class: str, markdown: str) -> str:
    return f'<div class="{css_class}" markdown>\n\n{markdown}\n\n</div>'


def address(path: str, origin: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(origin)}")


def link(label: str, path: str, origin: str) -> str:
    return f"[{text(label)}]({address(path, origin)})"


def article_file(diagnosis_id: str) -> str:
    """MkDocs serves `ID.md` at `ID/`, the address that reports print; except `index.md`."""
    return f"{diagnosis_id}/index.md" if diagnosis_id.endswith("/index") else f"{diagnosis_id}.md"


def article_link(diagnosis: Diagnosis, origin: str) -> str:
    return link(plain_heading(diagnosis), article_file(diagnosis.id), origin)


def plain_heading(diagnosis: Diagnosis) -> str:
    return diagnosis.rule["heading"].replace("`", "")
