"""Put the knowledge and its compiled index inside the wheel, so that an install never parses YAML."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KnowledgeHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout reads rules/, kb/ and scrapers/ where they are
        root = Path(self.root)
        sys.path.insert(0, str(root / "src"))
        from troubleshoot.knowledge.compiler import compile_packs

        self._scratch = tempfile.TemporaryDirectory()
        index = Path(self._scratch.name, "index.jsonl")
        index.write_bytes(compile_packs([]))
        for path in (root / "rules", root / "kb", root / "scrapers", index):
            build_data["force_include"][str(path)] = f"troubleshoot/_knowledge/{path.name}"
