"""Put a built site in its folder, removing nothing but the files of an earlier build."""

from __future__ import annotations

import contextlib
import json
import shutil
from collections.abc import Set
from pathlib import Path, PurePosixPath

from troubleshoot.errors import InputError

MANIFEST = ".troubleshoot-site.json"
_FORMAT = 1


def earlier_files(out: Path) -> set[str]:
    """The files of the last build. Raises InputError for a folder that is neither empty nor a site of ours."""
    if out.exists() and not out.is_dir():
        raise InputError(f"--out {out}: not a folder")
    if not (out / MANIFEST).exists():
        if out.exists() and any(not entry.name.startswith(".") for entry in out.iterdir()):
            raise InputError(f"--out {out}: it holds files and is not a site built here; name a new or empty folder")
        return set()
    with contextlib.suppress(ValueError, KeyError, TypeError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        if manifest["format"] == _FORMAT and all(map(_stays_inside, manifest["files"])):
            return set(manifest["files"])
    raise InputError(f"--out {out}: its {MANIFEST} is damaged or from a newer release; name a new or empty folder")


def install(built: Path, out: Path) -> None:
    earlier = earlier_files(out)
    files = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    out.mkdir(parents=True, exist_ok=True)
    _record(out, earlier | files)  # first, so that an interrupted copy can be run again
    for name in files:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, out / name)
    for name in earlier - files:
        (out / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # a folder that holds something stays
            for folder in PurePosixPath(name).parents[:-1]:
                (out / folder).rmdir()
    _record(out, files)


def _record(out: Path, files: Set[str]) -> None:
    (out / MANIFEST).write_text(json.dumps({"format": _FORMAT, "files": sorted(files)}), encoding="utf-8")


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts
