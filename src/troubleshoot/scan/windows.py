"""Cut a document into sections, which workers share out, and those into windows, which bound memory.

Every cut is at a fixed offset in the document. So the pieces, and the facts drawn from them, are the same whoever
reads them, and whether from a file or from a stream.
"""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from troubleshoot.scan.passage import Lines

WINDOW_BYTES = 1 << 20
SECTION_BYTES = 16 * WINDOW_BYTES
#: What is seen of the text on each side of a cut: more than any signature can reach.
MARGIN_BYTES = 16 << 10
#: The start of a document, which tells its kind.
HEAD_BYTES = 64 << 10


class Section(NamedTuple):
    name: str
    head: bytes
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


class Window(NamedTuple):
    lines: Lines
    #: The number of its first line. The line in which the section starts is 1.
    first_line: int
    #: Lines, counted from 0, whose matches this window reports. The others are context.
    owned: range
    line_ends: int
    starts_document: bool
    ends_document: bool


def count_sections(size: int) -> int:
    """The last takes a short remainder too, so that it holds the document's whole ending."""
    return max(0, size - WINDOW_BYTES) // SECTION_BYTES + 1


def section_bytes(size: int, number: int) -> range:
    """Where a section's data lies in a document of this size."""
    is_last = number == count_sections(size) - 1
    start = number * SECTION_BYTES
    return range(max(0, start - MARGIN_BYTES), size if is_last else start + SECTION_BYTES + MARGIN_BYTES)


def sections(name: str, chunks: Iterable[bytes]) -> Iterator[Section]:
    held = io.BytesIO()  # gives its bytes up without copying them
    head = b""
    end = SECTION_BYTES
    for chunk in chunks:
        held.write(chunk)
        while held.tell() >= end + WINDOW_BYTES:
            full, held, is_first = held, io.BytesIO(), not head
            held.write(full.getbuffer()[end - MARGIN_BYTES :])
            head = head or full.getbuffer()[:HEAD_BYTES].tobytes()
            full.truncate(end + MARGIN_BYTES)
            end = MARGIN_BYTES + SECTION_BYTES
            yield Section(name, head, full.getvalue(), is_first, is_last=False)
            full.close()
    data = held.getvalue()
    yield Section(name, head or data[:HEAD_BYTES], data, not head, is_last=True)


def windows(section: Section) -> Iterator[Window]:
    """A window owns the lines that start in it, and one that runs on in it for longer than a margin."""
    data, line = section.data, 1
    for start in range(section.start, section.end, WINDOW_BYTES):
        end = min(start + WINDOW_BYTES, section.end)
        starts_document = section.is_first and start == section.start
        left = start if starts_document else start - MARGIN_BYTES
        lines = Lines(data[left : end + MARGIN_BYTES])
        above = data.count(b"\n", left, start)
        inside = len(lines.raw) - 1 - above - data.count(b"\n", end, end + MARGIN_BYTES)
        owns_open_line = (
            starts_document
            or data[start - 1] == ord("\n")
            or (data.find(b"\n", start, start + MARGIN_BYTES) < 0 and start + MARGIN_BYTES < len(data))
        )
        owned = range(above + (not owns_open_line), above + inside + (data[end - 1] != ord("\n")))
        ends_document = section.is_last and end + MARGIN_BYTES >= len(data)
        yield Window(lines, line - above, owned, inside, starts_document, ends_document)
        line += inside
