import html
import re
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from chromium import MARKUP

import troubleshoot

MAIN_PAGES = [
    "",
    "diagnose/",
    "slurm/munge-key-mismatch/",
    "browse/symptoms/held/",
    "browse/software/slurm/",
    "browse/codes/hold-codes/",
    "browse/codes/pending-reasons/",
    "options/",
    "rule-format/",
]


def test_no_link_is_broken_and_nothing_is_loaded_from_elsewhere(site):
    pages = {path: path.read_text() for path in site.folder.rglob("*.html")}
    assert len(pages) > len(site.catalogue.diagnoses)
    links = set()
    for path, text in pages.items():
        origin = site.url + path.relative_to(site.folder).as_posix()
        for tag, target in set(re.findall(r'<(\w+)[^<>]*\s(?:href|src)="([^"]*)"', text)):
            address = urljoin(origin, html.unescape(target))
            if tag != "a" or not target.startswith(("http://", "https://")):
                links.add(address)

    def works(address):
        name, anchor = urldefrag(unquote(address.removeprefix(site.url)))
        file = site.folder / name / "index.html" if (site.folder / name).is_dir() else site.folder / name
        return address.startswith(site.url) and file.is_file() and (not anchor or f'id="{anchor}"' in pages[file])

    assert [address for address in links if not works(address)] == []


def test_every_diagnosis_has_a_light_page_that_a_list_leads_to(site):
    listed = "".join(path.read_text() for path in site.folder.glob("browse/software/*/index.html"))
    for diagnosis in site.catalogue.diagnoses.values():
        page = (site.folder / diagnosis.id / "index.html").read_text()
        assert all(f'<h2 id="{name}"' in page for name in ("cause", "look-alikes", "versions", "sources")), diagnosis.id
        shown = " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())
        assert all(" ".join(each.split()) in shown for each in diagnosis.messages if each.isprintable()), diagnosis.id
        assert "```" not in shown and len(page) < 70_000, diagnosis.id
        assert f'/{diagnosis.id}/"' in listed


def test_a_reports_address_opens_the_article_whose_command_can_be_copied(site, open_page):
    (finding,) = troubleshoot.diagnose(text="quokkafs reaper took /scratch/a", rules=[site.pack]).findings
    page = open_page(finding.url.removeprefix(site.url))
    page.locator("#fix ~ .highlight").get_by_title("Copy to clipboard").click()
    assert page.evaluate("navigator.clipboard.readText()").strip() == "restore-file PATH && echo '<done>'"
    assert "help@example.org" in page.inner_text("article")


@pytest.mark.parametrize("path", ["centre/purged/", "browse/software/centre/"])
def test_markup_in_a_rule_stays_text(open_page, path):
    page = open_page(path)
    assert MARKUP in page.inner_text("article")
    assert page.locator(".injected").count() == 0


def test_a_reader_gets_from_the_front_page_to_a_fix_without_loading_anything_heavy(open_page):
    page = open_page("")
    for name in ("The job was killed", "The job ran out of wall time"):
        page.locator("article").get_by_role("link", name=name).click()
    page.wait_for_url("**/job/time-limit/")
    page.get_by_role("link", name="Diagnose a log").first.click()
    page.wait_for_url("**/diagnose/")
    assert not [each.url for each in page.requests if re.search(r"search_index|pyodide|\.zip", each.url)]


def test_pages_fit_a_phone_and_follow_dark_mode(site, open_page):
    page = open_page("", viewport={"width": 360, "height": 740}, color_scheme="dark")
    for path in MAIN_PAGES:
        page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        page.wait_for_selector("body[data-md-color-scheme=slate]")
