"""One build of the whole site, with a centre's pack, served under a sub-path."""

import importlib.util
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from chromium import CHROMIUM, MARKUP, PATIENCE_MS, launched, served
from every_example import EveryExample

from troubleshoot.publish.catalogue import load_catalogue
from troubleshoot.publish.pastebox import PYODIDE_VERSION

PYODIDE = Path(__file__).parents[2] / "build" / f"pyodide-{PYODIDE_VERSION}"
RULE = {
    "title": "{path|A file} was purged from scratch",
    "cause": f"Unused files are deleted. {MARKUP}",
    "symptoms": {"purged": "quokkafs reaper took (?P<path>.+)"},
    "when": [{"all": ["purged"], "confidence": "high"}],
    "fixes": [{"text": "Copy it back.", "command": "restore-file {path|PATH} && echo '<done>'", "who": "user"}],
    "sources": [{"run": "a test"}],
    "verified": "inferred",
    "examples": [f"quokkafs reaper took /scratch/{MARKUP}"],
    "near_misses": ["quokkafs reaper is idle"],
}
ARTICLE = f"# Purged from scratch {MARKUP}\n\n## Cause\n{MARKUP}\n\n## Look-alikes\nNone.\n\n## Versions\nAll.\n"


@pytest.fixture(scope="session")
def browser(require):
    require(CHROMIUM and importlib.util.find_spec("playwright"), "chromium and playwright")
    with launched() as running:
        yield running


@pytest.fixture(scope="session")
def site(browser, require, tmp_path_factory):
    require(PYODIDE.is_dir(), "Pyodide, which 'make test-site' fetches")
    host, pack = tmp_path_factory.mktemp("host"), tmp_path_factory.mktemp("pack")
    with served(host) as address:
        url, folder = f"{address}docs/help/", host / "docs" / "help"
        files = {
            "pack.yaml": yaml.safe_dump({"site_url": url, "help_desk": "help@example.org"}),
            "rules/centre/purged.yaml": yaml.safe_dump(RULE),
            "kb/centre/purged.md": ARTICLE,
        }
        for name, text in files.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_text(text)
        build = ["site", "build", "--rules", pack, "--out", folder, "--pyodide", PYODIDE]
        with subprocess.Popen([sys.executable, "-m", "troubleshoot", *build]) as building:
            catalogue = load_catalogue([pack])
        assert building.returncode == 0
        yield SimpleNamespace(url=url, folder=folder, pack=pack, catalogue=catalogue)


@pytest.fixture(scope="session")
def open_page(browser, site):
    """open_page(path, **options): a page with its `requests`. None may go elsewhere, and no script may fail."""
    mistakes = []

    def watch(page, request):
        page.requests.append(request)
        if not request.url.startswith((site.url, "data:", "blob:")) or request.method != "GET":
            mistakes.append(f"{request.method} {request.url}")

    def open_(path, **options):
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.requests = []
        context.on("request", lambda request: watch(page, request))
        page.on("pageerror", mistakes.append)
        page.goto(site.url + path)
        return page

    open_.mistakes = mistakes
    return open_


@pytest.fixture(scope="session")
def every_example(site, open_page):
    return EveryExample(open_page("diagnose/"), site.catalogue)


@pytest.fixture(scope="session", autouse=True)
def longest_work_first(request):
    if any("every_example" in item.fixturenames for item in request.session.items):
        request.getfixturevalue("every_example")


@pytest.fixture(autouse=True)
def no_stray_request_or_script_error(open_page):
    yield
    mistakes, open_page.mistakes[:] = open_page.mistakes[:], []
    assert not mistakes
