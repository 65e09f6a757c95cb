"""Cut a document into windows, which bound memory, and gather those into sections, which workers share out.

Every cut is at a fixed offset in the document. So the pieces, and the facts drawn from them, are the same whoever
reads them, and whether from a file or from a stream.
"""

from __future__ import annotations

import codecs
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from troubleshoot.scan.passage import Lines

WINDOW_BYTES = 1 << 20
SECTION_BYTES = 32 * WINDOW_BYTES
#: What is seen of the text on each side of a cut: more than any signature can reach.
MARGIN_BYTES = 16 << 10
#: The start of a document, which tells its kind.
HEAD_BYTES = 64 << 10


class Block(NamedTuple):
    """The bytes of one window. A document's last block has the remainder's too, and so holds the whole ending."""

    #: Its own bytes, with a margin on each side that has a neighbour.
    data: bytes
    is_first: bool
    is_last: bool

    @property
    def start(self) -> int:
        if self.is_first:
            return len(codecs.BOM_UTF8) if self.data.startswith(codecs.BOM_UTF8) else 0
        return MARGIN_BYTES

    @property
    def end(self) -> int:
        return len(self.data) - (0 if self.is_last else MARGIN_BYTES)


class Section(NamedTuple):
    name: str
    head: bytes
    #: A stream's are read as they are used, so they must be used up before the next section is asked for.
    blocks: Iterable[Block]


class Window(NamedTuple):
    lines: Lines
    #: The number of its first line. The line in which the section starts is 1.
    first_line: int
    #: Lines, counted from 0, whose matches this window reports. The others are context.
    owned: range
    #: Whether the first of those is a long line that the window above owns too.
    continues_a_line: bool
    line_ends: int
    starts_document: bool
    ends_document: bool


def count_sections(size: int) -> int:
    return max(0, size - WINDOW_BYTES) // SECTION_BYTES + 1


def blocks_in_section(size: int, number: int) -> list[range]:
    """Where their data lies in a document of this size."""
    last = max(0, size - WINDOW_BYTES) // WINDOW_BYTES * WINDOW_BYTES
    starts = range(number * SECTION_BYTES, min((number + 1) * SECTION_BYTES, last + 1), WINDOW_BYTES)
    return [
        range(max(0, start - MARGIN_BYTES), size if start == last else start + WINDOW_BYTES + MARGIN_BYTES)
        for start in starts
    ]


def sections(name: str, chunks: Iterable[bytes]) -> Iterator[Section]:
    blocks, head = _blocks(chunks), b""
    for first in blocks:
        head = head or first.data[:HEAD_BYTES]
        yield Section(name, head, itertools.chain([first], itertools.islice(blocks, SECTION_BYTES // WINDOW_BYTES - 1)))


def _blocks(chunks: Iterable[bytes]) -> Iterator[Block]:
    held, end, is_first = bytearray(), WINDOW_BYTES, True
    for chunk in chunks:
        held += chunk
        while len(held) >= end + WINDOW_BYTES:
            yield Block(bytes(memoryview(held)[: end + MARGIN_BYTES]), is_first, is_last=False)
            del held[: end - MARGIN_BYTES]
            end, is_first = MARGIN_BYTES + WINDOW_BYTES, False
    yield Block(bytes(held), is_first, is_last=True)


def windows(block: Block, line: int) -> Iterator[Window]:
    """A window owns the lines that start in it, and one that runs on in it for longer than a margin."""
    data = block.data
    for start in range(block.start, block.end, WINDOW_BYTES):
        end = min(start + WINDOW_BYTES, block.end)
        starts_document = block.is_first and start == block.start
        left = start if starts_document else start - MARGIN_BYTES
        lines = Lines(data[left : end + MARGIN_BYTES])
        above = data.count(b"\n", left, start)
        inside = len(lines.raw) - 1 - above - data.count(b"\n", end, end + MARGIN_BYTES)
        starts_a_line = starts_document or data[start - 1] == ord("\n")
        runs_on = data.find(b"\n", start, start + MARGIN_BYTES) < 0 and start + MARGIN_BYTES < len(data)
        owned = range(above + (not starts_a_line and not runs_on), above + inside + (data[end - 1] != ord("\n")))
        ends_document = block.is_last and end + MARGIN_BYTES >= len(data)
        yield Window(lines, line - above, owned, runs_on and not starts_a_line, inside, starts_document, ends_document)
        line += inside
