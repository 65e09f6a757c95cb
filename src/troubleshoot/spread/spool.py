"""Hand a stream's sections to local workers in temporary files. A pipe would cost several copies in memory."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from troubleshoot.errors import TroubleshootError
from troubleshoot.scan.windows import Block, Section


class Spooled(NamedTuple):
    name: str
    head: bytes
    path: str
    #: Each block's length, and whether it is the document's first and last.
    blocks: list[tuple[int, bool, bool]]

    def take(self) -> Section:
        """Its file is removed once it has been read."""
        return Section(self.name, self.head, self._blocks())

    def _blocks(self) -> Iterator[Block]:
        with open(self.path, "rb") as file:
            for length, is_first, is_last in self.blocks:
                yield Block(file.read(length), is_first, is_last)
        os.remove(self.path)


class Spool:
    """Its folder is made on first use, and only the user can read it."""

    def __init__(self) -> None:
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def put(self, section: Section) -> Spooled:
        try:
            self._folder = self._folder or tempfile.TemporaryDirectory(prefix="troubleshoot-")
            with tempfile.NamedTemporaryFile(dir=self._folder.name, delete=False) as file:
                blocks = [(file.write(block.data), block.is_first, block.is_last) for block in section.blocks]
        except OSError as error:
            raise TroubleshootError(
                f"cannot write a temporary file for the workers: {error.strerror}; set TMPDIR, or leave out --workers"
            ) from None
        return Spooled(section.name, section.head, file.name, blocks)

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()
