"""What goes into the intake, and what comes out."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Text:
    """Text to diagnose that is not in a file. `name` is what the evidence calls it."""

    text: str
    name: str = "<text>"


@dataclass(frozen=True)
class Upload:
    """A file's bytes in memory. They are read like a file of that name, archives included."""

    name: str
    content: bytes = field(repr=False)


Source = str | os.PathLike[str] | Text | Upload


class File(NamedTuple):
    """A file as it was when it was listed. What is added to it later is not read."""

    name: str
    #: 0 when it is not known, as for a pipe or a file under /proc.
    size: int
    inode: int
    modified: int
    #: What a relative name starts from, in a process that has another working directory.
    folder: str = ""

    @property
    def path(self) -> str:
        return os.path.join(self.folder, self.name) if self.folder else self.name


#: One thing to read.
Entry = File | Text | Upload | Literal["-"]


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str


class Document(NamedTuple):
    """Its pieces must be read before the next document is asked for."""

    name: str
    pieces: Iterator[str]


def name_order(name: str) -> str:
    """Sorts paths as a walk through sorted folders meets them."""
    return name.replace(os.sep, "\0")
