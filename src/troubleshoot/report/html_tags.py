"""Build HTML in which every string stays text, unless `tag` made it."""

from __future__ import annotations

import html
from collections.abc import Iterable
from typing import TypeAlias

from troubleshoot.report.wording import visible


class Html(str):
    """Markup that is already escaped."""


Content: TypeAlias = "str | Iterable[Content]"


def tag(name: str, *content: Content, **attributes: str) -> Html:
    """`name` may carry classes, as in `p.note`. Underscores in an attribute's name become dashes."""
    element, *classes = name.split(".")
    if classes:
        attributes = {"class": " ".join(classes), **attributes}
    written = "".join(f' {key.replace("_", "-")}="{html.escape(visible(value))}"' for key, value in attributes.items())
    return Html(f"<{element}{written}>{join(content)}</{element}>")


def join(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return Html(html.escape(visible(content), quote=False))
    return Html("".join(map(join, content)))


def separated(items: Iterable[Content], separator: str = ", ") -> Html:
    return Html(join(separator).join(map(join, items)))


def web_link(url: str, label: Content) -> Html:
    """Only a web address becomes a link: a thread's may be a local path, or worse."""
    return tag("a", label, href=url, rel="noreferrer") if url.startswith(("http://", "https://")) else join(label)
