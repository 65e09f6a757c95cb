"""Slack's forms of text: mentions on the way in, and rich text on the way out."""

from __future__ import annotations

import html
import itertools
import re
from collections.abc import Iterator
from typing import Any

from troubleshoot.bot.reply import Listing, Reply, Span, plain, shortened

_REFERENCE = re.compile(r"<([@#!])([^<>|]*)(?:\|([^<>]*))?>")
_LONGEST_FALLBACK = 3000


def without_mention(text: str, user: str) -> tuple[str, bool]:
    """The text with other references as they were typed, and whether it mentions the user."""
    text, count = re.subn(rf"<@{re.escape(user)}(?:\|[^<>]*)?>[:,]? ?", "", text)
    return _REFERENCE.sub(_as_typed, text).strip(), count > 0


def _as_typed(reference: re.Match[str]) -> str:
    return ("#" if reference[1] == "#" else "@") + (reference[3] or reference[2]).lstrip("@")


def payload(reply: Reply, block_id: str) -> dict[str, Any]:
    """mrkdwn has no escape for its own marks, whereas a rich text element is never parsed."""
    return {
        "blocks": [{"type": "rich_text", "block_id": block_id, "elements": list(_parts(reply))}],
        "text": shortened(html.escape(plain(reply), quote=False), _LONGEST_FALLBACK),
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _parts(reply: Reply) -> Iterator[dict[str, Any]]:
    for is_listing, blocks in itertools.groupby(reply, lambda block: isinstance(block, Listing)):
        spans: list[Span] = []
        for block in blocks:
            spans += [Span("\n"), *([Span(block.text)] if isinstance(block, Listing) else block)]
        kind = "rich_text_preformatted" if is_listing else "rich_text_section"
        yield {"type": kind, "elements": [_element(span) for span in spans[1:]]}


def _element(span: Span) -> dict[str, Any]:
    if span.url:
        return {"type": "link", "url": span.url, "text": span.text}
    style = {name: True for name, is_set in (("bold", span.bold), ("code", span.code)) if is_set}
    return {"type": "text", "text": span.text, **({"style": style} if style else {})}
