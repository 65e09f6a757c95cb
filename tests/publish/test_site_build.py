"""Real MkDocs builds of a few made-up rules. `tests/browser` builds the real ones."""

import html
import re
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config

from troubleshoot import TroubleshootError
from troubleshoot.knowledge import compiler
from troubleshoot.publish.build import Plan, build_site
from troubleshoot.publish.catalogue import CONFIG, load_catalogue
from troubleshoot.publish.pastebox import _RUNTIME, add_paste_box

MARKUP = "<script>alert(1)</script> <img src=//example.org/x> ![a](//example.org/y) &lt; *a* {{ b }} ` | [c](d.md)"
WITH_FEW_RULES = """
import pathlib, sys
from troubleshoot.knowledge import articles, compiler
articles.BUILT_IN = compiler.BUILT_IN = pathlib.Path(sys.argv.pop(1))
from troubleshoot.__main__ import main
main()
"""


@pytest.fixture(autouse=True)
def few_rules(pack, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))  # or other tests would find these rules there
    pack.symptoms("{disk: disk broke, write: cannot write results}")
    pack.rule("disk", "t.disk", explains=["t/index"], examples=["disk broke", "then the disk broke again"])
    pack.rule("index", "t.write")
    monkeypatch.setattr(compiler, "BUILT_IN", pack.root)
    monkeypatch.setattr("troubleshoot.knowledge.articles.BUILT_IN", pack.root)


def command(pack, *arguments):
    return [sys.executable, "-c", WITH_FEW_RULES, pack.root, *map(str, arguments)]


def article(site, name):
    return re.search("<article.*</article>", (site / name / "index.html").read_text(), re.S)[0]


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def test_mkdocs_itself_builds_the_generated_pages_and_their_search_entries(tmp_path):
    run_mkdocs(load_config(str(CONFIG), site_dir=str(tmp_path / "site"), strict=True))
    assert "then the disk broke again" in article(tmp_path / "site", "t/disk")
    assert '"location":"t/disk/"' in (tmp_path / "site/search/search_index.json").read_text()


def test_a_site_without_the_box_says_how_to_add_it(pack, tmp_path):
    done = subprocess.run(command(pack, "site", "build"), cwd=tmp_path, capture_output=True, text=True)
    site = tmp_path / "build" / "site"
    assert (done.returncode, done.stderr) == (0, "") and "--pyodide" in done.stdout
    assert "--pyodide" in article(site, "diagnose") and "<textarea" not in article(site, "diagnose")
    assert "diagnose/" not in (site / "index.html").read_text()
    assert not (site / "data").exists() and not (site / "theme").exists()

    cause, consequence = article(site, "t/disk"), article(site, "t/index")
    assert "then the disk broke again" in cause
    assert re.search('Leads to.*href="../index/"', cause, re.S)
    assert re.search('Can follow from.*href="../disk/"', consequence, re.S)
    assert all(words in text_of(article(site, "options")) for words in ("site build", "--exit-zero", "text|json"))


def test_markup_in_logs_steps_and_threads_stays_text(pack, tmp_path):
    log = f"disk broke {MARKUP}\n```\n</div>\n<script>alert(2)</script>\n\n````\n# {MARKUP}"
    fix = {"text": MARKUP, "command": MARKUP, "who": "user"}
    pack.rule("disk", "t.disk", cause=f'"> {MARKUP}', examples=[log], fixes=[fix], sources=[{"run": MARKUP}])
    prose = "<script>alert(3)</script>\n\nSee `t/index`, <PLACEHOLDER> and ![a](https://example.org/y)."
    pack.write("kb/t/disk.md", f"# {MARKUP}\n\n## Cause\n{prose}\n\n## Look-alikes\nNone.\n\n## Versions\nAll.\n")
    headers = (
        f"From: a@example.org\nMessage-ID: <1@example.org>\nDate: Tue, 4 Mar 2025 10:00:00 +0000\nSubject: {MARKUP}"
    )
    mail = pack.write("list.mbox", f"From a@example.org Tue Mar  4 10:00:00 2025\n{headers}\n\nHelp:\n\ndisk broke\n")
    store = tmp_path / "threads.sqlite"
    subprocess.run(command(pack, "scrape", mail, "--store", store), check=True)
    build_site(Plan(store=str(store)), site := tmp_path / "site")
    for name in ("t/disk", "browse/software/t"):
        assert not re.search("<script>alert|<img", (site / name / "index.html").read_text())
    shown = text_of(article(site, "t/disk"))
    assert log in shown and "<PLACEHOLDER>" in shown
    assert all(
        MARKUP in shown.partition(heading)[2].partition("¶")[2].partition("¶")[0] for heading in ("Fix", "Threads")
    )
    assert 'href="../index/"' in article(site, "t/disk")


def test_a_broken_link_stops_the_build_and_keeps_the_last_site(pack, tmp_path):
    build_site(Plan(), site := tmp_path / "site")
    before = article(site, "t/disk")
    pack.write("kb/t/disk.md", "# A\n\n## Cause\nSee [this](gone.md).\n\n## Look-alikes\nNone.\n\n## Versions\nAll.\n")
    with pytest.raises(TroubleshootError, match=r"t/disk\.md.*gone\.md"):
        build_site(Plan(), site)
    assert article(site, "t/disk") == before


@pytest.mark.parametrize(
    ("plan", "message"),
    [(Plan(url="docs.example.org"), "must start with https"), (Plan(store="no.sqlite"), "no.sqlite")],
)
def test_a_wrong_address_or_store_is_refused(tmp_path, plan, message):
    with pytest.raises(TroubleshootError, match=message):
        build_site(plan, tmp_path / "site")


def test_the_box_does_not_publish_where_a_pack_is_kept(pack, tmp_path):
    own = type(pack)(tmp_path / "private-place")
    own.rule("own", "t.disk")
    (tmp_path / "diagnose").mkdir()
    for name in _RUNTIME:
        (tmp_path / name).touch()
    add_paste_box(tmp_path, tmp_path, load_catalogue([own.root]))
    with zipfile.ZipFile(tmp_path / "diagnose" / "troubleshoot.zip") as archive:
        index = archive.read("troubleshoot/_knowledge/index.jsonl")
    assert b"t/own" in index and b"private-place" not in index


def test_serve_listens_on_loopback_and_cleans_up(pack, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    with subprocess.Popen(command(pack, "site", "serve", "--port", 0), stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", next(each for each in server.stdout if "Serving" in each))[
                0
            ]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"disk broke" in direct.open(f"{address}t/disk/").read()
        finally:
            server.terminate()
    assert server.returncode == 0 and not list(scratch.iterdir())


def test_a_port_in_use_is_reported_before_building(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("site", "serve", "--port", taken.getsockname()[1])
    assert done.returncode == 2 and "choose another --port" in done.stderr
