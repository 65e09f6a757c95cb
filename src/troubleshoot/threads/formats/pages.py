"""The page that MHonArc, hypermail or pipermail makes of one message."""

from __future__ import annotations

import html
import re
from urllib.parse import unquote

from troubleshoot.threads.formats.headers import UnreadableError, make_message
from troubleshoot.threads.formats.mail import decode, decode_words
from troubleshoot.threads.formats.markup import parse, text_of
from troubleshoot.threads.model import Message

_CHARSET = re.compile(rb"""(?:<!-- charset=|<meta[^>]+charset=)["']?([\w-]+)""", re.IGNORECASE)


def page_text(data: bytes) -> str:
    declared = _CHARSET.search(data, 0, 20_000)
    return decode(data, declared[1].decode() if declared else None)


def read_page(page: str) -> Message | None:
    """None for a page that holds no message, such as an index."""
    if "<!--X-Subject:" in page or "<!--X-Body-of-Message-->" in page:
        return _mhonarc(page)
    if '<!-- body="start" -->' in page or '<!-- isosent="' in page:
        return _hypermail(page)
    if "<!--beginarticle-->" in page:
        return _pipermail(page)
    return None


def _body(page: str, start: str, end: str) -> str:
    after = page.partition(start)[2]
    if not (found := re.search(end, after)):
        raise UnreadableError("the page is cut short")
    return after[: found.start()]


def _mhonarc(page: str) -> Message:
    def comments(name: str) -> list[str]:
        return [html.unescape(value) for value in re.findall(rf"<!--X-{name}: (.*?) ?-->", page)]

    # Some sites' templates leave the end marker out.
    ending = "<!--X-Body-of-Message-End-->"
    body = _body(page, "<!--X-Body-of-Message-->", ending if ending in page else r"(?i)<!--X-|</body>")
    head = page.partition("<!--X-Head-of-Message-->")[2].partition("<!--X-Head-of-Message-End-->")[0]
    shown = dict(re.findall(r"(?m)^\W*(From|Date|Subject) ?: *(.*)", text_of(head)))
    return make_message(
        "".join(comments("Message-Id")[:1]),
        shown.get("Subject") or decode_words("".join(comments("Subject")[:1])),
        shown.get("From", ""),
        shown.get("Date") or "".join(comments("Date")[:1]),
        text_of(body),
        comments("Reference"),
    )


def _hypermail(page: str) -> Message:
    body = _body(page, '<!-- body="start" -->', '<!-- body="end" -->')
    head = page.partition('<!-- body="start" -->')[0]
    fields = {name: html.unescape(value) for name, value in re.findall(r'<!-- (\w+)="(.*?)" -->', head)}
    own_id, parent = ("@".join(fields.get(name, "").rsplit("_at_", 1)) for name in ("id", "inreplyto"))
    # Where the mail named no parent, hypermail writes its subject there.
    references = [parent] if re.fullmatch(r"\S+@\S+", parent) else None if parent else []
    sender = fields.get("name") or fields.get("email", "")
    text = text_of(re.sub("<p>", "<br>", body, flags=re.IGNORECASE))
    text = re.sub(r"(?m)^Received on .*\s*\Z", "", text)
    return make_message(own_id, fields.get("subject", ""), sender, fields.get("sent", ""), text, references)


def _pipermail(page: str) -> Message:
    body = _body(page, "<!--beginarticle-->", "<!--endarticle-->")
    head = parse(page.partition("<!--beginarticle-->")[0])
    subject, sender, date = (tag.get_text() if (tag := head.find(name)) else "" for name in ("h1", "b", "i"))
    # The link for replying names this message, not its parent.
    own_id = re.search(r'In-Reply-To=([^"&]+)', page)
    # 'Tue Apr  1 17:57:46 CDT 2014' has its zone where mail has its year.
    date = re.sub(r"\w+ (\w+) +(\d+) ([\d:]+) (?:(\S+) )?(\d{4})", r"\2 \1 \5 \3 \4", date.strip())
    return make_message(unquote(own_id[1]) if own_id else "", subject, sender, date, text_of(body), None)
