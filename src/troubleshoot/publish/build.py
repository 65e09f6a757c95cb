"""Build the site: generate its Markdown beside a copy of the manual, and run MkDocs on both."""

from __future__ import annotations

import logging
import logging.handlers
import re
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from troubleshoot.errors import InputError, TroubleshootError
from troubleshoot.publish.articles import article_page
from troubleshoot.publish.catalogue import CONFIG, MANUAL, Catalogue, load_catalogue
from troubleshoot.publish.codes import CodeTables
from troubleshoot.publish.output import earlier_files, install
from troubleshoot.publish.pages import Page, Section, text
from troubleshoot.publish.pastebox import add_paste_box, find_pyodide
from troubleshoot.publish.search import extend_search_index
from troubleshoot.publish.ways_in import WaysIn
from troubleshoot.threads.citing import threads_for

_GENERATED = re.compile(r"<!-- generated: ([\w ]+) -->")
_IF_PASTE_BOX = re.compile(r"<!-- if paste box -->\n(.*?)(?:<!-- else -->\n(.*?))?<!-- end -->\n", re.DOTALL)


@dataclass(frozen=True)
class Plan:
    """What to build a site from."""

    packs: Sequence[Path] = ()
    store: str | None = None
    pyodide: Path | None = None
    #: Where it will be published; by default, the packs' `site_url`.
    url: str = ""
    #: The reference of the command line, in Markdown.
    commands: str = ""


@dataclass(frozen=True)
class Draft:
    """The site's Markdown, ready for MkDocs."""

    docs: Path
    navigation: list[Any]
    url: str
    pyodide: Path | None
    catalogue: Catalogue
    ways_in: WaysIn
    tables: CodeTables

    def finish(self, site: Path) -> None:
        """Add what MkDocs does not make."""
        extend_search_index(site, self.catalogue, self.ways_in.sections, self.tables.phrases)
        if self.pyodide:
            add_paste_box(site, self.pyodide, self.catalogue)
        if not self.url:
            (site / "404.html").unlink()  # its links would work only at the top of a host


def build_site(plan: Plan, out: Path) -> int:
    """Gives the number of diagnoses. `out` is not touched unless the whole build succeeds."""
    earlier_files(out)
    with tempfile.TemporaryDirectory() as scratch:
        draft, site = write_draft(plan, Path(scratch, "docs")), Path(scratch, "site")
        _render(draft, site)
        draft.finish(site)
        install(site, out)
    return len(draft.catalogue.diagnoses)


def write_draft(plan: Plan, docs: Path) -> Draft:
    pyodide = find_pyodide(plan.pyodide) if plan.pyodide else None
    catalogue = load_catalogue(plan.packs)
    url = plan.url or catalogue.knowledge["site_url"]
    if url and not re.match(r"https?://[^/\s]", url):
        raise InputError(f"the site's address must start with https:// or http://, and '{url}' does not")
    ways_in, tables = WaysIn(catalogue), CodeTables(catalogue)
    sections = [*ways_in.sections, tables.section]
    pages = [page for section in sections for page in (section.overview(), *(page for page, _ in section.entries))]
    for diagnosis in catalogue.diagnoses.values():
        threads = threads_for(catalogue.knowledge, plan.store, diagnosis.id)
        pages.append(article_page(diagnosis, catalogue, threads, ways_in.listing(diagnosis.id)))
    _copy_manual(docs, _generated_parts(catalogue, sections, plan.commands), has_paste_box=bool(pyodide))
    _write_pages(docs, pages)
    return Draft(docs, _navigation(sections, has_paste_box=bool(pyodide)), url, pyodide, catalogue, ways_in, tables)


def _generated_parts(catalogue: Catalogue, sections: Sequence[Section], commands: str) -> dict[str, str]:
    help_desk = catalogue.knowledge["help_desk"]
    rules = catalogue.knowledge["rules"].values()
    faults = sum(rule["severity"] != "info" and rule["level"] != "wrapper" for rule in rules)
    return {
        **{section.name: section.cards("index.md") for section in sections},
        "count": f"{faults:,}",
        "commands": commands,
        "help desk": f"Still stuck? Ask the help desk: {text(help_desk)}" if help_desk else "",
    }


def _copy_manual(docs: Path, parts: Mapping[str, str], has_paste_box: bool) -> None:
    """File by file, because an installed package may be read-only and `copytree` would keep that."""
    for source in (path for path in MANUAL.rglob("*") if path.is_file()):
        target = docs / source.relative_to(MANUAL)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".md":
            markdown = _IF_PASTE_BOX.sub(r"\1" if has_paste_box else r"\2", source.read_text(encoding="utf-8"))
            target.write_text(_GENERATED.sub(lambda found: parts[found[1]], markdown), encoding="utf-8")
        else:
            shutil.copyfile(source, target)


def _write_pages(docs: Path, pages: Sequence[Page]) -> None:
    for page in pages:
        path = docs / page.path
        if (path.with_suffix("") / "index.md").exists() and not page.path.endswith("index.md"):
            raise InputError(f"the site has a page of its own at {page.path.removesuffix('.md')}/: rename that rule")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page.markdown, encoding="utf-8")


def _navigation(sections: Sequence[Section], has_paste_box: bool) -> list[Any]:
    """Articles stay out of it, because it is repeated on every page."""
    *front, manual = yaml.safe_load(CONFIG.read_text(encoding="utf-8"))["nav"]
    ways_in = [
        {section.title: [section.overview().path, *({page.title: page.path} for page, _ in section.entries)]}
        for section in sections
    ]
    return [*(entry for entry in front if has_paste_box or "diagnose.md" not in entry.values()), *ways_in, manual]


def _render(draft: Draft, site: Path) -> None:
    """A strict build: any warning, such as a broken link, stops it."""
    warnings = logging.handlers.BufferingHandler(sys.maxsize)
    warnings.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(warnings)
    try:
        settings: dict[str, Any] = {"docs_dir": str(draft.docs), "site_dir": str(site), "nav": draft.navigation}
        run_mkdocs(load_config(str(CONFIG), site_url=draft.url or None, strict=True, hooks=[], **settings))
    except MkDocsException as error:
        reason = warnings.buffer[0].getMessage() if warnings.buffer else str(error)
        raise TroubleshootError(f"the site was not built: {' '.join(reason.split())}") from None
    finally:
        logger.removeHandler(warnings)
