"""Gives a plain `mkdocs build` or `mkdocs serve` in a checkout the generated pages too."""

from __future__ import annotations

import tempfile
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from troubleshoot.cli import build_app
from troubleshoot.knowledge.packs import extra_packs
from troubleshoot.publish.build import Plan, write_draft
from troubleshoot.publish.reference import command_reference


def on_config(config: MkDocsConfig) -> None:
    scratch = tempfile.TemporaryDirectory()  # it goes with the config, after a failed build too
    plan = Plan(extra_packs(()), url=config.site_url or "", commands=command_reference(build_app()))
    draft = write_draft(plan, Path(scratch.name))
    config.update(docs_dir=scratch.name, nav=draft.navigation, site_url=draft.url or None, draft=(draft, scratch))


def on_post_build(config: MkDocsConfig) -> None:
    draft, scratch = config.pop("draft")
    with scratch:
        draft.finish(Path(config.site_dir))
