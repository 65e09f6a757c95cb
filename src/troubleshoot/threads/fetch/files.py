"""Read an archive that is on this machine: a file, a folder, or a tar or zip of one."""

from __future__ import annotations

import functools
import io
import os
import tarfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import quote

from troubleshoot.threads.fetch.lists import MailingList, hyperkitty_link, hyperkitty_root, link_to_saved_post
from troubleshoot.threads.fetch.run import Run
from troubleshoot.threads.formats.contents import Mailbox, OtherPage, SavedPost, read_content
from troubleshoot.threads.formats.headers import UnreadableError
from troubleshoot.threads.formats.indexes import period_of, thread_entries
from troubleshoot.threads.model import Message

_DAMAGE = (UnreadableError, OSError, EOFError, tarfile.TarError, zipfile.BadZipFile, zlib.error, RuntimeError)


class FileReader:
    """`site` is the address at which the same archive is published. Links then lead there, not to the files."""

    def __init__(self, run: Run, lists: Collection[MailingList], site: str = "") -> None:
        self._run = run
        self._lists = lists
        self._site = site and site.rstrip("/") + "/"

    def read(self, path: Path) -> None:
        top = path if path.is_dir() else path.parent
        for file in self._files(path) if path.is_dir() else [path]:
            try:
                self._read_if_changed(file, file.relative_to(top).as_posix())
            except _DAMAGE as error:
                self._run.skip(str(file), getattr(error, "strerror", None) or str(error))

    def _files(self, top: Path) -> Iterator[Path]:
        def unlisted(error: OSError) -> None:
            self._run.skip(error.filename, error.strerror or "cannot be listed")

        for folder, folders, names in os.walk(top, onerror=unlisted):
            folders[:] = sorted(name for name in folders if _may_hold_mail(name))
            yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names) if _may_hold_mail(name)))

    def _read_if_changed(self, file: Path, name: str) -> None:
        status, location = file.stat(), file.resolve().as_uri()
        version = f"{status.st_size} {status.st_mtime_ns} {quote(self._site)}"
        if file.is_file() and self._run.store.version(location) == version:
            self._run.found_mail = True
            return
        with file.open("rb") as opened:
            stream: IO[bytes] = opened if opened.seekable() else io.BytesIO(opened.read())
            members = _members(stream)
            if members is None:
                complete = self._read_stream(stream, str(file), name, location)
            else:
                skipped = self._run.skipped
                found = [self._read_member(*member, file, location) for member in members]
                complete = any(found) and skipped == self._run.skipped
        if complete:
            self._run.store.record(location, version, final=False)

    def _read_member(self, name: str, stream: IO[bytes], file: Path, location: str) -> bool:
        if not all(map(_may_hold_mail, PurePosixPath(name).parts)):
            return False
        try:
            return self._read_stream(stream, f"{file}/{name}", name, f"{location}/{quote(os.fsencode(name))}")
        except UnreadableError as error:
            self._run.skip(f"{file}/{name}", str(error))
            return False

    def _read_stream(self, stream: IO[bytes], shown: str, name: str, location: str) -> bool:
        """Whether it held mail."""
        content = read_content(stream)
        self._run.count_page()
        url = self._site + quote(os.fsencode(name)) if self._site else location
        if isinstance(content, Mailbox):
            self._run.add_mailbox(content, shown, functools.partial(self._link_into_mailbox, name, url))
        elif isinstance(content, SavedPost):
            link = self._site or link_to_saved_post(content.message, self._lists) or location
            self._run.add(content.message, link, has_own_page=False)
        elif isinstance(content, Message):
            self._run.add(content, url, has_own_page=True)
        else:
            self._run.store.add_parents(thread_entries(content.text, url))
        return not isinstance(content, OtherPage)

    def _link_into_mailbox(self, name: str, url: str, message: Message) -> tuple[str, bool]:
        if root := hyperkitty_root(self._site):
            return hyperkitty_link(root, message.message_id), True
        volume = PurePosixPath(name).name.partition(".")[0]
        if "/pipermail/" in self._site and period_of(f"{volume}/"):
            return f"{self._site}{volume}/thread.html", False
        return url, False


def _may_hold_mail(name: str) -> bool:
    return not name.startswith(".") and name not in ("attachments", "__MACOSX")


def _members(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]] | None:
    """None for a file that is neither a tar nor a zip."""
    start = stream.read(4)
    stream.seek(0)
    if start == b"PK\x03\x04":
        return _zip_members(stream)
    try:
        return _tar_members(tarfile.open(fileobj=stream))
    except (tarfile.TarError, EOFError, zlib.error):
        stream.seek(0)
        return None


def _zip_members(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(stream) as archive:
        yield from ((member.filename, archive.open(member)) for member in archive.infolist() if not member.is_dir())


def _tar_members(archive: tarfile.TarFile) -> Iterator[tuple[str, IO[bytes]]]:
    for member in archive:
        if member.isfile() and (content := archive.extractfile(member)):
            yield member.name.removeprefix("./"), content
