"""Load the compiled knowledge. YAML is parsed only when a pack has changed."""

from __future__ import annotations

import contextlib
import functools
import os
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from troubleshoot.knowledge.indexfile import read_index
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.knowledge.packs import BUILT_IN, extra_packs

#: Written when a wheel is built, and absent from a checkout.
SHIPPED_INDEX = BUILT_IN / "index.jsonl"


def load_knowledge(rules: Iterable[str | os.PathLike[str]] = ()) -> Knowledge:
    packs = tuple(extra_packs(rules))
    if not packs and SHIPPED_INDEX.exists():
        return _shipped()
    return _cached(packs, _fingerprint([BUILT_IN, *packs]))


@functools.cache
def _shipped() -> Knowledge:
    return read_index(SHIPPED_INDEX.read_bytes())


@functools.lru_cache(maxsize=4)
def _cached(packs: tuple[Path, ...], fingerprint: bytes) -> Knowledge:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "troubleshoot")
    cache = folder / f"index-{zlib.crc32(ascii((BUILT_IN, packs)).encode()):08x}.jsonl"
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError), cache.open("rb") as stored:
        if stored.readline() == fingerprint:
            return read_index(stored.read(), packs)

    from troubleshoot.knowledge.compiler import compile_packs

    index = compile_packs(packs)
    # A full or read-only home only costs time: it is often the very fault being diagnosed.
    draft = cache.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(fingerprint + index)
            draft.replace(cache)
        finally:
            draft.unlink(missing_ok=True)
    return read_index(index, packs)


def _fingerprint(packs: Sequence[Path]) -> bytes:
    """Changes with any file of the packs, and with the code that compiles them and shapes their literals."""
    stamps = []
    for pack in packs:
        with contextlib.suppress(OSError):
            stamps.append(f"{(pack / 'pack.yaml').read_bytes()!r}")
    code = [str(Path(__file__).parent.parent / part) for part in ("knowledge", "scan")]
    folders = [*code, *(str(pack / part) for pack in packs for part in ("rules", "kb"))]
    for folder in folders:
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_file():
                    status = entry.stat()
                    stamps.append(f"{entry.path} {status.st_mtime_ns} {status.st_size}")
                elif entry.name != "__pycache__":
                    folders.append(entry.path)
    return b"%d %d\n" % (len(stamps), zlib.crc32(os.fsencode(" ".join(sorted(stamps)))))
