import random

import pytest
from changed_lines import queries
from chromium import MARKUP, search


@pytest.fixture(scope="module")
def page(open_page):
    return open_page("slurm/clock-skew/")


def test_error_lines_with_other_values_find_their_articles(site, page):
    missed = [
        (rule_id, line)
        for rule_id, line in queries(site.catalogue, random.Random(6), 100)
        if f"{site.url}{rule_id}/" not in search(page, line)[:3]
    ]
    assert len(missed) <= 10, missed


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("error: ‘LUA_GLOBALSINDEX’ undeclared", "build/lua-globalsindex-removed/"),
        ("./a: error while loading shared libraries: libzq.so.2: cannot open shared object", "env/library-not-found/"),
        ("exit code 137", "job/killed/"),
        ("Xid 79", "gpu/fallen-off-bus/"),
        ("Code 12 Subcode 2", "htcondor/output-file-missing/"),
        ("AssocGrpBillingMinutes", "slurm/limit-allocation-used-up/"),
        ("slurm/clock-skew", "slurm/clock-skew/"),
        ("quokk", "centre/purged/"),
        ("how do I write a rule", "writing-rules/"),
    ],
)
def test_codes_names_and_plain_words_are_found(site, page, query, expected):
    assert site.url + expected in search(page, query)[:3]


@pytest.mark.parametrize("query", ["qzxwvk", "+-:*^~ (("])
def test_nonsense_finds_nothing_and_breaks_nothing(page, query):
    assert search(page, query) == []


def test_markup_in_a_result_stays_text(page):
    search(page, f"quokkafs reaper took {MARKUP}")
    assert MARKUP in page.locator(".md-search-result__item").first.inner_text()
    assert page.locator(".injected").count() == 0


def test_on_a_phone_the_front_page_opens_search_and_enter_opens_the_best_result(open_page):
    page = open_page("", viewport={"width": 360, "height": 740})
    page.get_by_role("button", name="Search for the error line").click()
    page.keyboard.type("sbatch: error: invalid partition specified: long9")
    page.wait_for_selector(".md-search-result__item:first-child a[href$='partition-does-not-exist/']")
    page.keyboard.press("Enter")
    page.wait_for_url("**/slurm/partition-does-not-exist/")
