"""Tell by content what a file or a reply is, and read it. Names and content types mislead."""

from __future__ import annotations

import codecs
import gzip
import io
import itertools
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple

from troubleshoot.threads.formats.headers import UnreadableError
from troubleshoot.threads.formats.mail import is_mbox, is_raw_mail, read_mail, split_mbox
from troubleshoot.threads.formats.pages import page_text, read_page
from troubleshoot.threads.formats.posts import read_post
from troubleshoot.threads.model import Message

LARGEST_PAGE = 16 << 20
_START = 16 << 10


class Mailbox(NamedTuple):
    #: Each message's bytes. Reading them raises UnreadableError where the file is damaged.
    mails: Iterator[bytes]


class SavedPost(NamedTuple):
    message: Message


class OtherPage(NamedTuple):
    """An index, or nothing of an archive's."""

    text: str


Content = Mailbox | Message | SavedPost | OtherPage


def read_content(stream: IO[bytes], most_bytes: float = float("inf")) -> Content:
    """The stream must be seekable. `most_bytes` limits what it may expand to."""
    is_compressed = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    lines = _lines(gzip.GzipFile(fileobj=stream) if is_compressed else stream, most_bytes)
    start = _take(lines, _START).removeprefix(codecs.BOM_UTF8)
    if is_mbox(start) or (is_compressed and not start):
        return Mailbox(split_mbox(itertools.chain(io.BytesIO(start), lines)))
    data = start + _take(lines, LARGEST_PAGE)
    if is_raw_mail(start):
        return read_mail(data)
    if len(data) > LARGEST_PAGE:
        raise UnreadableError(f"it is no mbox, and a page may have {LARGEST_PAGE >> 20} MB at most")
    text = page_text(data)
    if message := read_page(text):
        return message
    post = None if text.lstrip().startswith(("<", "{")) else read_post(text)
    return SavedPost(post) if post else OtherPage(text)


def _lines(stream: IO[bytes] | gzip.GzipFile, most_bytes: float) -> Iterator[bytes]:
    size = 0
    try:
        while line := stream.readline(1 << 20):
            if (size := size + len(line)) > most_bytes:
                raise UnreadableError(f"it expands to more than {int(most_bytes) >> 20} MB")
            yield line
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise UnreadableError("its compressed data is cut short or damaged") from None


def _take(lines: Iterator[bytes], size: int) -> bytes:
    """Whole lines, up to the first that passes `size`."""
    taken = bytearray()
    for line in lines:
        taken += line
        if len(taken) > size:
            break
    return bytes(taken)
