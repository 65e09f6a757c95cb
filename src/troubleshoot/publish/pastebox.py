"""The paste box's files: Pyodide, and this very package with its knowledge."""

from __future__ import annotations

import json
import shutil
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import webencodings

import troubleshoot
from troubleshoot.errors import InputError
from troubleshoot.publish.catalogue import Catalogue
from troubleshoot.report.html import STYLESHEET

PYODIDE_VERSION = "314.0.8"
HOW_TO_GET_PYODIDE = (
    f"run 'npm pack pyodide@{PYODIDE_VERSION}', unpack the archive with tar, and give --pyodide its 'package' folder"
)
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def find_pyodide(folder: Path) -> Path:
    """The unpacked package, or the folder that it was unpacked in."""
    for candidate in (folder, folder / "package"):
        if all((candidate / name).is_file() for name in _RUNTIME):
            return candidate
    missing = next(name for name in _RUNTIME if not (folder / name).is_file())
    problem = f"it holds no {missing}" if folder.is_dir() else "not a folder"
    raise InputError(f"--pyodide {folder}: {problem}; {HOW_TO_GET_PYODIDE}")


def add_paste_box(site: Path, pyodide: Path, catalogue: Catalogue) -> None:
    folder = site / "diagnose"
    (folder / "pyodide").mkdir(exist_ok=True)
    for name in _RUNTIME:
        shutil.copyfile(pyodide / name, folder / "pyodide" / name)
    shutil.copyfile(STYLESHEET, folder / STYLESHEET.name)
    with zipfile.ZipFile(folder / "troubleshoot.zip", "w") as archive:
        for name, content in _contents(catalogue):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _contents(catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
    for package in (Path(troubleshoot.__file__).parent, Path(webencodings.__file__).parent):
        for path in sorted(package.rglob("*")):
            if path.suffix == ".py" or path == STYLESHEET:
                yield path.relative_to(package.parent).as_posix(), path.read_bytes()
    for file in metadata.files("webencodings") or ():
        if file.name.startswith("LICENSE"):
            yield f"webencodings/{file.name}", file.read_binary()
    index = catalogue.index
    for pack in catalogue.packs:  # where the builder keeps a pack is not for the public
        index = index.replace(json.dumps(str(pack)).encode(), b'"pack"')
    yield "troubleshoot/_knowledge/index.jsonl", index
