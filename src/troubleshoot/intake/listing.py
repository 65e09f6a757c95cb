"""Find the files under the paths that the user named."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable, Iterator

from troubleshoot.errors import InputError
from troubleshoot.intake.model import Entry, File, Source, Text, Upload, name_order

_TOOL_FOLDERS = (".git", ".hg", ".svn", "__pycache__", "__MACOSX")


def list_entries(sources: Iterable[Source], skip: Callable[[str, str], None]) -> Iterator[Entry]:
    """In order of name, so that the order of the arguments changes nothing. A missing path raises InputError."""
    listed = [source if isinstance(source, Text | Upload) else os.fspath(source) for source in sources]
    for source in listed:
        if isinstance(source, str) and source != "-":
            _require(source)
    seen: set[int] = set()
    for source in sorted(listed, key=lambda source: name_order(source if isinstance(source, str) else source.name)):
        if source == "-":
            yield "-"
        elif isinstance(source, str):
            yield from _walk(source, seen, skip)
        else:
            yield source


def _require(path: str) -> None:
    try:
        os.stat(path)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None


def _walk(root: str, seen: set[int], skip: Callable[[str, str], None]) -> Iterator[File]:
    waiting = [root]
    while waiting:
        path = waiting.pop()
        try:
            status = os.stat(path)
            identity = status.st_dev << 128 | status.st_ino
            if status.st_ino and identity in seen:
                skip(path, "already read")
                continue
            seen.add(identity)
            if stat.S_ISDIR(status.st_mode):
                waiting += reversed(list(_children(path, skip)))
            elif stat.S_ISREG(status.st_mode):
                yield File(path, status.st_size, status.st_ino, int(status.st_mtime))
            elif path == root and stat.S_ISFIFO(status.st_mode):
                yield File(path, 0, status.st_ino, 0)
            else:
                skip(path, "not a regular file")
        except OSError as error:
            skip(path, f"cannot be read: {error.strerror}")


def _children(folder: str, skip: Callable[[str, str], None]) -> Iterator[str]:
    for name in sorted(os.listdir(folder)):
        child = name if folder == "." else os.path.join(folder, name)
        if name in _TOOL_FOLDERS:
            skip(child, "a tool's own folder")
        elif name.startswith("README"):
            skip(child, "documentation; name it to have it read")
        else:
            yield child
