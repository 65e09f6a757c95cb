"""Where knowledge lives: a pack is a folder with `rules/`, `kb/` and an optional `pack.yaml`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from troubleshoot.errors import InputError

PACK_FORMAT = "1"
PACKS_VARIABLE = "TROUBLESHOOT_RULES"
#: A rule is a draft while it, or its article, holds this word.
UNFINISHED = "FILL-IN"

_PACKAGE = Path(__file__).parent.parent
#: A wheel carries the knowledge inside the package; a checkout has it at the top level.
BUILT_IN = _PACKAGE / "_knowledge" if (_PACKAGE / "_knowledge").is_dir() else _PACKAGE.parent.parent


def extra_packs(given: Iterable[str | os.PathLike[str]] = ()) -> list[Path]:
    """The packs named in the environment and then those given. A later one overrides an earlier."""
    named = [*filter(None, os.environ.get(PACKS_VARIABLE, "").split(os.pathsep)), *given]
    packs = dict.fromkeys(_pack_root(Path(path)) for path in named)
    return [pack for pack in packs if pack != BUILT_IN.resolve()]


def article_path(pack: Path, rule_id: str) -> Path:
    return pack / "kb" / f"{rule_id}.md"


def rule_path(pack: Path, rule_id: str) -> Path:
    return pack / "rules" / f"{rule_id}.yaml"


def _pack_root(path: Path) -> Path:
    if not os.path.isdir(path):
        raise InputError(f"rule pack {path}: no such folder")
    if any(os.path.exists(path / part) for part in ("rules", "pack.yaml", "scrapers", "kb/threads")):
        return path.resolve()
    if path.resolve().name == "rules":
        return path.resolve().parent
    raise InputError(f"rule pack {path}: it holds neither rules/ nor pack.yaml")
