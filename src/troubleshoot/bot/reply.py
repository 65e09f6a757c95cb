"""What the bot says, free of markup. Text is never parsed on its way out, so a log cannot format it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from troubleshoot.report.wording import visible

_PING = re.compile(r"@(?=(?:room|channel|here|everyone)\b)", re.IGNORECASE)
#: Clients turn addresses, host names and user or room ids into links, except in code.
_LINKABLE = re.compile(r"://|\w\.[^\W\d]{2}|\d\.\d+\.\d+\.\d|@\S|[#!+]\S+:\S|\b(?:mailto|matrix|tel):\S")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>\"|]+")
_ADDRESS_MARK = re.compile(r":(?=//)|(?<=\bwww)\.")
_WORD = re.compile(r"([(\"']*)(\S+?)([.,;:)\"'?]*)(?=\s|$)")
_LONGEST_PROSE = 600


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False
    code: bool = False
    url: str = ""
    #: Code that one would type, as opposed to a word that is set as code to keep it from becoming a link.
    is_typed: bool = False


@dataclass(frozen=True)
class Listing:
    """Lines of a log, or a command."""

    text: str
    is_command: bool = False


Paragraph = tuple[Span, ...]
Block = Paragraph | Listing
Reply = tuple[Block, ...]


def prose(text: str, bold: bool = False) -> Paragraph:
    return tuple(span for span in _spans(_inert(shortened(text, _LONGEST_PROSE)).replace("\n", " "), bold) if span.text)


def _spans(text: str, bold: bool) -> Iterator[Span]:
    done = 0
    for word in _WORD.finditer(text):
        if _LINKABLE.search(word[0]):
            yield Span(text[done : word.start(2)], bold)
            yield Span(word[2], bold, code=True)
            done = word.end(2)
    yield Span(text[done:], bold)


def code(text: str) -> Paragraph:
    return (Span(_inert(shortened(text, _LONGEST_PROSE)).replace("\n", " "), code=True, is_typed=True),)


def marked(text: str) -> Paragraph:
    """Words in which pairs of backticks mark code."""
    parts = enumerate([text] if text.count("`") % 2 else text.split("`"))
    return tuple(span for position, part in parts if part for span in (code if position % 2 else prose)(part))


def link(text: str, url: str) -> Paragraph:
    """Only for addresses from the knowledge or the thread store."""
    label = _inert(" ".join(text.split()))
    return (Span(label, url=url),) if _WEB_ADDRESS.fullmatch(url) else prose(label)


def listing(text: str, is_command: bool = False) -> Listing:
    return Listing(_inert(text.strip("\n")) or " ", is_command)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def _inert(text: str) -> str:
    return _PING.sub("@\N{WORD JOINER}", visible(text))


def plain(reply: Reply) -> str:
    """For notifications, and for clients that show no formatting and so cannot tell code from a link."""
    return "\n".join(map(_plain_block, reply))


def _plain_block(block: Block) -> str:
    if isinstance(block, Listing):
        text = block.text if block.is_command else _unlinked(block.text)
        return "\n".join(f"    {line}" for line in text.split("\n"))
    return "".join(map(_plain_span, block))


def _plain_span(span: Span) -> str:
    text = _unlinked(span.text)
    if span.url:
        return f"{text} ({span.url})"
    return f"`{text}`" if span.code and span.is_typed else text


def _unlinked(text: str) -> str:
    return _ADDRESS_MARK.sub(r"[\g<0>]", text)
