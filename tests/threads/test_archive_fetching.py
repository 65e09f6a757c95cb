import gzip
import itertools
import shutil
import subprocess
import sys
import threading

import pytest
from archive_pages import hypermail_page, pipermail_page, pipermail_threads
from list_mail import MUNGE_ERROR, bodies_in, mail, scrape, solved_thread, threads_in
from list_server import cut, index, serving, status

from troubleshoot import InputError
from troubleshoot.threads.fetch import crawl
from troubleshoot.threads.fetch.robots import Robots

JANUARY, FEBRUARY = "/list/2024-January/", "/list/2024-February/"
FIRST, SECOND, THIRD = solved_thread("munge", MUNGE_ERROR)
OTHERS = [mail(f"note-{n}", f"Note {n}. Write to help@example.org.", f"[site-users] Note {n}", day=2) for n in range(4)]
EVERY_MESSAGE = {"munge-1", "munge-2", "munge-3", *(f"note-{n}" for n in range(4))}


@pytest.fixture
def site():
    with serving() as site:
        yield site


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture(scope="module")
def mhonarc(require, tmp_path_factory):
    require(shutil.which("mhonarc"), "mhonarc")

    def pages(month, mails):
        folder = tmp_path_factory.mktemp("month")
        (source := folder / "in.mbox").write_text("".join(mails))
        command = ["mhonarc", "-quiet", "-spammode", "-htmlext", "shtml", "-outdir", folder, source]
        subprocess.run(command, check=True)
        made = {month + page.name: page.read_bytes() for page in folder.glob("*html")}
        return {**made, month: made[f"{month}maillist.shtml"]}

    return pages


@pytest.fixture(scope="module")
def two_months(mhonarc):
    front = {"/list/": index("2024-January/", "2024-February/")}
    return front | mhonarc(JANUARY, [FIRST, SECOND, *OTHERS]) | mhonarc(FEBRUARY, [THIRD])


@pytest.fixture
def archive(site, two_months):
    site.pages.update(two_months)
    return site


def test_a_troubled_site_and_a_kill_lose_and_double_nothing(archive, store, cli):
    reached, released = threading.Event(), threading.Event()
    busy = f"{JANUARY}msg00000.shtml"
    archive.faults[busy] = [status(429, Retry_After=1)]
    archive.faults[f"{JANUARY}msg00001.shtml"] = [status(500), cut(with_length=True)]
    archive.faults[f"{JANUARY}msg00002.shtml"] = [cut(with_length=False)]
    archive.faults[f"{JANUARY}msg00004.shtml"] = [lambda _: (reached.set(), released.wait(60))]
    arguments = ["scrape", f"{archive.url}/list/", "--store", str(store), "--delay", "0"]
    with subprocess.Popen([sys.executable, "-m", "troubleshoot", *arguments], stderr=subprocess.DEVNULL) as first:
        try:
            assert reached.wait(60)
            kept = bodies_in(store)  # read while the scrape has the store open
        finally:
            first.kill()
            released.set()
    assert kept.keys() == EVERY_MESSAGE - {"note-2", "note-3"}
    refused, again = (request.time for request in archive.requests if request.path == busy)
    assert again - refused >= 1
    assert all(request.agent.startswith("troubleshoot/") for request in archive.requests)

    archive.requests.clear()
    second = cli(*arguments)
    assert second.stdout.startswith("2 new messages.")
    assert "reading: pages" in second.stderr
    assert [path for path in archive.paths() if "msg" in path] == [f"{JANUARY}msg0000{n}.shtml" for n in (4, 5)]
    assert bodies_in(store).keys() == EVERY_MESSAGE
    assert bodies_in(store)["note-0"] == "Note 0. Write to user@host."
    (thread,) = (each for each in threads_in(store) if each.problem)
    assert (len(thread.message_ids), thread.outcome, thread.url) == (3, "solved", archive.url + busy)


def test_a_second_run_fetches_only_what_is_new(archive, store, mhonarc):
    scrape(f"{archive.url}/list/", store)
    archive.pages.update(mhonarc(FEBRUARY, [THIRD, mail("late", "One more.", day=5)]))
    archive.requests.clear()
    summary, _ = scrape(f"{archive.url}/list/", store)
    assert summary.new_messages == 1
    assert [path for path in archive.paths() if "msg" in path or "January" in path] == [f"{FEBRUARY}msg00001.shtml"]
    archive.pages.update(mhonarc(JANUARY, [FIRST, SECOND, *OTHERS, mail("delayed", "Held for approval.")]))
    assert scrape(f"{archive.url}/list/", store, recheck=True)[0].new_messages == 1


def test_a_bad_page_is_reported_and_tried_again_next_time(archive, store):
    archive.faults[f"{JANUARY}msg00003.shtml"] = [status(500)] * 4
    summary, warnings = scrape(f"{archive.url}/list/", store)
    assert (summary.new_messages, summary.skipped) == (6, 1)
    assert warnings == [f"skipped {archive.url}{JANUARY}msg00003.shtml: the server answered 500 Internal Server Error"]
    assert scrape(f"{archive.url}/list/", store)[0].new_messages == 1


def test_robots_txt_sets_the_pages_and_the_pace(archive, store):
    archive.pages["/robots.txt"] = "User-agent: *\nCrawl-delay: 0.05\nDisallow: /*January/\n"
    _, warnings = scrape(f"{archive.url}/list/", store)
    assert bodies_in(store).keys() == {"munge-3"}
    assert not any("January" in path for path in archive.paths())
    assert "robots.txt forbids" in warnings[0]
    assert min(after.time - before.time for before, after in itertools.pairwise(archive.requests)) >= 0.05


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("User-agent: *\nDisallow:", True),
        ("User-agent: *\nDisallow: /\nAllow: /list/", True),
        ("User-agent: *\nAllow: /\nDisallow: /*.gz$", False),
        ("User-agent: other\nDisallow: /", True),
        ("User-agent: other\r\nUser-agent: Troubleshoot\r\nDisallow: /li # old\r\nUser-agent: *\r\nAllow: /", False),
    ],
)
def test_robots_rules(text, allowed):
    assert Robots(text, "troubleshoot").allows("/list/2024-May.txt.gz") is allowed


@pytest.mark.parametrize(
    ("path", "faults", "said"),
    [
        ("/robots.txt", [status(503)] * 4, "whose rules cannot be read"),
        ("/list/", [status(429, Retry_After=7200)], "a pause of 120 minutes"),
        ("/list/", [status(429, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT")], "asks for a pause"),
        ("/list/", [status(403)], "answered 403"),
    ],
)
def test_a_site_that_says_no_is_left_alone(archive, store, path, faults, said):
    archive.faults[path] = list(faults)
    with pytest.raises(InputError, match=said):
        scrape(f"{archive.url}/list/", store)
    assert archive.paths()[-1] == path
    assert archive.paths().count(path) == len(faults)


def test_links_and_redirects_stay_in_the_archive(site, store):
    with serving() as elsewhere:
        outside = [f"{elsewhere.url}/list/0001.html", "../other/0001.html", "/list-two/0001.html", "%2e%2e/0001.html"]
        site.pages["/list/"] = index(*outside, "mailto:x", "http://[", "0001.html", "0002.html", "0003.html")
        site.faults["/list/0001.html"] = [status(302, Location=outside[0])]
        site.faults["/list/0002.html"] = [status(302, Location="/private/0002.html")]
        site.faults["/list/0003.html"] = [status(301, Location="moved/0003.html")]
        site.pages["/list/moved/0003.html"] = hypermail_page("3", "Still here.")
        summary, warnings = scrape(f"{site.url}/list/", store)
    assert elsewhere.requests == []
    assert site.paths() == [
        "/robots.txt",
        "/list/",
        *(f"/list/000{n}.html" for n in (1, 2, 3)),
        "/list/moved/0003.html",
    ]
    assert (summary.new_messages, sum("leads out of the archive" in warning for warning in warnings)) == (1, 2)


def test_sizes_are_capped(site, store, monkeypatch):
    monkeypatch.setattr(crawl, "LARGEST_PAGE", 1 << 20)
    site.pages["/list/"] = index("0001.html", "0002.html", "0003.html")
    site.pages["/list/0001.html"] = hypermail_page("1", "x" * (2 << 20))
    site.pages["/list/0002.html"] = gzip.compress(hypermail_page("2", "x" * (6 << 20)))
    site.pages["/list/0003.html"] = hypermail_page("3", "Small.")
    _, warnings = scrape(f"{site.url}/list/", store)
    assert [warning.partition("html: ")[2] for warning in warnings] == [
        "it is larger than 1 MB",
        "it expands to more than 4 MB",
    ]
    assert bodies_in(store).keys() == {"3"}


def test_pipermail_takes_mail_from_the_text_and_links_from_the_index(site, store):
    subject = "[site-users] Trouble with munge"
    site.pages["/list/"] = index("2024-January/thread.html", "2024-January/author.html", "2024-January.txt.gz")
    site.pages["/list/2024-January.txt.gz"] = gzip.compress((FIRST + SECOND).encode())
    site.faults["/list/2024-January.txt.gz"] = [cut(with_length=False)]
    site.pages[f"{JANUARY}thread.html"] = pipermail_threads(([7], subject), ([7, 8], subject), ([7, 8, 9], subject))
    site.pages[f"{JANUARY}000009.html"] = pipermail_page("munge-3", subject, "Asker", "Thanks, it works now.")
    _, warnings = scrape(f"{site.url}/list/", store)
    (thread,) = threads_in(store)
    assert (len(thread.message_ids), thread.url, warnings) == (3, f"{site.url}{JANUARY}000007.html", [])
    assert [path for path in site.paths() if "/0000" in path] == [f"{JANUARY}000009.html"]  # the text lags behind
    site.requests.clear()
    scrape(f"{site.url}/list/", store)
    assert site.paths() == ["/robots.txt", "/list/", f"{JANUARY}thread.html"]


def test_hyperkitty_is_read_through_its_export(site, store):
    root = "/archives/list/users@example.org/"
    january = f"{root}export/users@example.org-2024-01.mbox.gz?start=2024-01-01&end=2024-02-01"
    december = f"{root}export/users@example.org-2023-12.mbox.gz?start=2023-12-01&end=2024-01-01"
    site.pages[root] = index(f"{root}2023/12/", f"{root}2024/1/", f"{root}latest")
    site.pages |= {january: gzip.compress((FIRST + SECOND).encode()), december: gzip.compress(b"")}
    assert scrape(site.url + root, store)[1] == []
    (thread,) = threads_in(store)
    assert thread.url == f"{site.url}/archives/list/users%40example.org/message/KEVJRLL4HOTQKFNZDDSEJBGJLERUMCIK/"
    site.requests.clear()
    assert scrape(site.url + root, store)[0].new_messages == 0
    assert site.paths() == ["/robots.txt", root, january]
    site.faults[january] = [status(400)]
    with pytest.raises(InputError, match="switched its mbox export off"):
        scrape(site.url + root, store)


def test_a_list_is_one_file_in_a_pack(archive, store, pack):
    definition = pack.write("scrapers/ours.yaml", f"url: {archive.url}/list/\nformat: mhonarc\n")
    assert scrape("ours", store, packs=[pack.root])[0].new_messages == 7
    assert scrape(definition, store.with_name("other.db"))[0].new_messages == 7


def test_a_page_that_is_no_archive_is_refused(site, store):
    site.pages["/blog/"] = index("about.html")
    site.pages["/blog/about.html"] = index()
    with pytest.raises(InputError, match="found no mbox"):
        scrape(f"{site.url}/blog/", store)
