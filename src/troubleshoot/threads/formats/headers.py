"""Make a message from its headers and body, whichever format they came in."""

from __future__ import annotations

import contextlib
import email.utils
import re
from collections.abc import Iterable
from datetime import UTC

from troubleshoot.scan.normalise import COLOUR
from troubleshoot.threads.model import Message, digest
from troubleshoot.threads.privacy import author_key, without_addresses

#: A longer body is cut. It is a pasted log, whose start is enough.
LONGEST_BODY = 500_000
_LONGEST_HEADER = 1000
_ATTACHMENT_NOTE = re.compile(
    r"(?m)^(?:-+ next part -+\n)?An? [\w -]{1,40} was scrubbed\.\.\.\n(?:(?:Name|Type|Size|Desc|U(?:RL|rl) ?): .*\n?)*"
)


class UnreadableError(Exception):
    """A page or file cannot be used. The message is the reason."""


def make_message(
    message_id: str, subject: str, sender: str, date: str, body: str, references: Iterable[str] | None
) -> Message:
    subject = without_addresses(" ".join(_plain(subject[:_LONGEST_HEADER]).split()))
    body = _plain(body[:LONGEST_BODY])
    body = without_addresses(_ATTACHMENT_NOTE.sub("", body) if " was scrubbed" in body else body).strip("\n").rstrip()
    # Made up from the words alone, so that the same post saved twice is one message.
    known_id = bare_id(message_id) or f"no-id-{digest(date + ''.join(re.findall('[A-Za-z]+', subject + body)))}"
    ancestors = None if references is None else tuple(each for each in map(bare_id, references) if each != known_id)
    author = author_key(sender[:_LONGEST_HEADER])
    return Message(known_id, subject, author, utc_date(date), body, ancestors)


def _plain(text: str) -> str:
    """An HTML entity can name half of a character, which SQLite would refuse."""
    text = text.encode("utf-8", "replace").decode().replace("\r\n", "\n").replace("\xa0", " ").replace("\0", "")
    return COLOUR.sub("", text) if "\x1b" in text else text


def bare_id(written: str) -> str:
    bracketed = re.search(r"<([^<>]+)>", written)
    return "".join((bracketed[1] if bracketed else written.strip("<> ")).split())[:_LONGEST_HEADER]


def utc_date(written: str) -> str:
    with contextlib.suppress(ValueError, OverflowError):
        moment = email.utils.parsedate_to_datetime(written)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC).isoformat()[:19]
    return ""
