"""Mail as text: an mbox (pipermail's and HyperKitty's too), or one raw message."""

from __future__ import annotations

import email
import email.errors
import email.header
import email.message
import re
from collections.abc import Iterable, Iterator

import webencodings

from troubleshoot.threads.formats.headers import UnreadableError, make_message
from troubleshoot.threads.formats.markup import text_of
from troubleshoot.threads.model import Message

#: The rest of a larger message is attachments, and is left out.
LARGEST_MESSAGE = 16 << 20
# Pipermail does not escape 'From ' in bodies, so a separator needs its date, and a header after it.
_SEPARATOR = re.compile(rb"From .*\b[A-Z][a-z]{2} +\d\d? +\d\d?:\d\d\b.* \d{4}\b|From (?:-|\S+@\S+)\s*$")
_HEADER = re.compile(rb"[A-Za-z][\w-]*:")
_RAW_MAIL = re.compile(rb"(?:[A-Za-z][\w-]*:.*\n(?:[ \t].*\n)*){2,}")


def is_mbox(start: bytes) -> bool:
    first, _, rest = start.lstrip().partition(b"\n")
    return bool(_SEPARATOR.match(first) and _HEADER.match(rest))


def is_raw_mail(start: bytes) -> bool:
    headers = _RAW_MAIL.match(start)
    return bool(headers and all(re.search(rb"(?im)^%b:" % name, headers[0]) for name in (b"from", b"subject")))


def split_mbox(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Each message with its separator. A message is given only once its end has been seen."""
    held: list[bytes] = []
    size = 0
    at_separator = False
    for line in lines:
        if at_separator and _HEADER.match(line):
            if (complete := b"".join(held[:-1])).strip():
                yield complete
            held, size = held[-1:], 0
        at_separator = line.startswith(b"From ") and _SEPARATOR.match(line[:300]) is not None
        if size < LARGEST_MESSAGE or at_separator:
            held.append(line[1:] if line.startswith(b">From ") else line)
            size += len(line)
    if held:
        yield b"".join(held)


def read_mail(raw: bytes) -> Message:
    try:
        mail = _parse(raw)
        body = _body(mail)
    except RecursionError:
        raise UnreadableError("its MIME parts are nested too deep") from None
    references = re.findall(r"<[^<>]+>", _header(mail, "References"))
    references += re.findall(r"<[^<>]+>", _header(mail, "In-Reply-To"))[:1]
    date = _header(mail, "Date") or (mail.get_unixfrom() or "")[-24:]
    ancestors = reversed(dict.fromkeys(reversed(references)))
    return make_message(
        _header(mail, "Message-ID"), _header(mail, "Subject"), _header(mail, "From"), date, body, ancestors
    )


def _parse(raw: bytes) -> email.message.Message:
    """The parser is slow over a body, and a plain one does not need it."""
    head, _, body = raw.partition(b"\n\n")
    mail = email.message_from_bytes(head)
    if mail.get_content_maintype() != "text" or mail.get_payload():
        return email.message_from_bytes(raw)
    mail.set_payload(body.decode("ascii", "surrogateescape"))
    return mail


def decode(data: bytes, charset: str | None) -> str:
    """Mail that claims to be ASCII and is not is nearly always UTF-8."""
    declared = None if (charset or "").lower() in ("us-ascii", "ascii") else webencodings.lookup(charset or "")
    text: str = webencodings.decode(data, declared or "utf-8")[0]
    return text


def decode_words(header: str | email.header.Header) -> str:
    try:
        parts = email.header.decode_header(header)
    except email.errors.HeaderParseError:
        return str(header)
    return "".join(part if isinstance(part, str) else decode(part, charset) for part, charset in parts)


def _header(mail: email.message.Message, name: str) -> str:
    return decode_words(mail.get(name, ""))


def _body(part: email.message.Message) -> str:
    """The text, followed by any attached text: that is where logs are."""
    if part.is_multipart():
        children = [child for child in part.get_payload() if isinstance(child, email.message.Message)]
        if part.get_content_subtype() == "alternative":
            children.sort(key=lambda child: child.get_content_type() != "text/plain")
            return next(filter(str.strip, map(_body, children)), "")
        if children and children[0].get_content_type() == "text/plain" and _body(children[0]).strip():
            # HyperKitty turns the HTML form of a message into an attachment.
            children = [child for child in children if child.get_content_type() != "text/html"]
        return "\n\n".join(filter(None, map(_body, children)))
    data = (
        part.get_payload(decode=True) if part.get_content_type() in ("text/plain", "text/html", "text/x-log") else b""
    )
    text = decode(data if isinstance(data, bytes) else b"", part.get_content_charset())
    return text_of(text) if part.get_content_subtype() == "html" else text
