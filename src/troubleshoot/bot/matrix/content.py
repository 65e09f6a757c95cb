"""Read and write the content of `m.room.message` events. Anyone can put anything in one."""

from __future__ import annotations

import html
import re
from typing import Any, TypeVar
from urllib.parse import unquote

from troubleshoot.bot.reply import Block, Listing, Reply, Span, plain

Value = TypeVar("Value")

FILE_TYPES = ("m.file", "m.image", "m.video", "m.audio")
_COMMAND = r"[!/]troubleshoot(?!\S)"
_GREETING = r"(?:hi|hello|hey|dear),? "
#: After the bot's name, these words are about it or its command, and not to it.
_ABOUT_IT = r" (?:is|was|has|says|said|and|diagnose|bundle)\b"
_REPLY_FALLBACK = re.compile(r"\A> (?:\* )?<@.*\n(?:>.*\n)*")
_PILL = re.compile(r"""<a href=["']https://matrix\.to/#/([^"'?<>]++)[^<>]*>([^<>]{1,256})</a>""")


def field(data: object, kind: type[Value], *path: str) -> Value:
    """The value at the path, or an empty one if it is missing or of another kind."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, kind) else kind()


def thread_root(content: object) -> str:
    is_threaded = field(content, str, "m.relates_to", "rel_type") == "m.thread"
    return field(content, str, "m.relates_to", "event_id") if is_threaded else ""


def replied_to(content: object) -> str:
    if field(content, bool, "m.relates_to", "is_falling_back"):
        return ""
    return field(content, str, "m.relates_to", "m.in_reply_to", "event_id")


def typed_text(content: object) -> str:
    """Without the quotation that older clients put before a reply. A file's body is its name, or a caption."""
    body = field(content, str, "body")
    if field(content, str, "msgtype") in FILE_TYPES and field(content, str, "filename") in ("", body):
        return ""
    return _REPLY_FALLBACK.sub("", body) if field(content, dict, "m.relates_to", "m.in_reply_to") else body


def without_mention(content: object, user: str, display_name: str) -> tuple[str, bool]:
    """The text, and whether it calls on the bot: by a mention, by its name, or by the command."""
    text = typed_text(content)
    formatted = field(content, str, "formatted_body").rpartition("</mx-reply>")[2]
    labels = [html.unescape(label) for target, label in _PILL.findall(formatted) if unquote(target) == user]
    is_mentioned = bool(labels) or user in field(content, list, "m.mentions", "user_ids")
    known = {*labels[:1], display_name, user[1:].partition(":")[0]} - {""}
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    whole_id = rf"(?<![^\s(]){re.escape(user)}(?![\w-]|\.\w)[:,]?"
    linked_id = rf"\[[^\[\]]+\]\(https://matrix\.to/#/{re.escape(user)}\)[:,]?"
    name = rf"@?(?:{names})[:,!]?(?!\S)"
    opening = rf"\A\s*(?:{_COMMAND}|{_GREETING}(?:{whole_id}|{name})|(?:{names})[:,](?!\S))"
    calls = [opening, whole_id, linked_id, rf"(?<!\S)(?=@){name}"]
    if is_mentioned:
        calls += [rf"\A{name}", rf"(?<!\S){name} ?\Z"]
    else:
        calls += [rf"\A{name}(?!{_ABOUT_IT})"]
    text, count = re.subn("|".join(calls), "", text, count=1, flags=re.IGNORECASE)
    return text.strip(), is_mentioned or count > 0


def notice(reply: Reply, root: str = "", answering: str = "") -> dict[str, Any]:
    """Bots do not answer an `m.notice`, and an empty `m.mentions` lets no word in it notify anyone."""
    content: dict[str, Any] = {
        "msgtype": "m.notice",
        "body": plain(reply),
        "format": "org.matrix.custom.html",
        "formatted_body": "".join(map(_block, reply)),
        "m.mentions": {},
    }
    if root:
        fallback = {"is_falling_back": True, "m.in_reply_to": {"event_id": answering}}
        content["m.relates_to"] = {"rel_type": "m.thread", "event_id": root, **fallback}
    return content


def _block(block: Block) -> str:
    if isinstance(block, Listing):
        return f"<pre><code>{html.escape(block.text, quote=False)}</code></pre>"
    return f"<p>{''.join(map(_span, block))}</p>"


def _span(span: Span) -> str:
    text = html.escape(span.text, quote=False)
    if span.url:
        return f'<a href="{html.escape(span.url)}">{text}</a>'
    text = f"<code>{text}</code>" if span.code else text
    return f"<strong>{text}</strong>" if span.bold else text
