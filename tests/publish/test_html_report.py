import dataclasses
import re
from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from troubleshoot.report.html import render_html
from troubleshoot.report.html_tags import tag
from troubleshoot.report.model import ThreadLink

MARKUP = '<script>alert(1)</script><img src="x">&amp;'


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def links(self):
        return [attributes["href"] for _, attributes in self.tags if "href" in attributes]


def broken_disk(pack):
    pack.symptoms("{disk: 'disk (?P<name>.+) broke', write: cannot write results, noise: cache is cold}")
    pack.rule("disk", "t.disk", title="Disk {name|X} broke", explains=["t/write"])
    pack.rule("write", "t.write", title="Nothing can be written")
    pack.rule("noise", "t.noise", severity="info")


def timeline_of(report):
    return re.findall("<samp>(.*?)</samp>", render_html(report).partition("<h2>Timeline")[2])


def test_the_command_writes_one_file_that_needs_nothing_else(cli):
    done = cli("diagnose", "examples/parallel-job", "--format", "html", env={"PYTHONIOENCODING": "ascii"})
    page = Parsed(done.stdout)
    assert done.returncode == 1 and done.stdout.startswith("<!doctype html>")
    assert not {"script", "link", "img", "iframe"} & {name for name, _ in page.tags}
    assert not re.search(r"url\(|@import", done.stdout)
    for words in ("wave.sub:6", "+JobRequiresSandbox = false", "troubleshoot explain htcondor/chirp-job-has-no-spool"):
        assert words in page.text


def test_articles_are_linked_only_when_there_is_a_site(pack):
    broken_disk(pack)
    assert Parsed(render_html(pack.diagnose("disk a broke"))).links == []
    pack.write("pack.yaml", "site_url: https://example.org/kb")
    assert set(Parsed(render_html(pack.diagnose("disk a broke"))).links) == {"https://example.org/kb/t/disk/"}


def test_the_timeline_orders_files_by_time_and_puts_untimed_lines_last(pack):
    broken_disk(pack)
    files = {
        "a.log": "2025-03-04 10:00:09 cannot write results",
        "b.log": "cache is cold",
        "c.log": "Mar  4 10:00:05 n1 kernel: disk sda broke",
    }
    shown = timeline_of(pack.diagnose(files))
    assert shown == [" ".join(files[name].split()) for name in ("c.log", "a.log", "b.log")]


def test_repeats_show_when_they_ended(pack):
    broken_disk(pack)
    log = "2025-03-04 10:00:05 disk sda broke\n2025-03-04 11:30:00 disk sda broke\n"
    assert "2 times until 2025-03-04 11:30:00" in Parsed(render_html(pack.diagnose(log))).text


def test_rivals_questions_and_notes_are_shown(pack):
    pack.symptoms("{stuck: it is stuck}")
    for name in "abc":
        pack.rule(name, "t.stuck", confidence="low", title=f"Cause {name}", question=f"Is it {name}?")
    report = pack.diagnose("it is stuck", facts={"t/c": "no"})
    text = Parsed(render_html(report)).text
    assert all(words in text for words in ("Cause a", "Cause b", report.question.ask, "Ruled out: t/c"))


def test_every_status_says_what_it_means(cli):
    cases = {"meshtool: error: no faces": "No known cause", "step 1": "how the run ended", "all done": "ended well"}
    for log, words in cases.items():
        assert words in Parsed(cli("diagnose", "--format", "html", stdin=log).stdout).text


def test_text_from_logs_and_threads_stays_text(pack):
    broken_disk(pack)
    report = pack.diagnose({f"{MARKUP}.log": f"disk {MARKUP} é broke"})
    threads = (
        ThreadLink("javascript:alert(1)", "2020-01-02", "solved", MARKUP, MARKUP),
        ThreadLink('https://example.org/"><img src=x>', "", "open"),
    )
    report = dataclasses.replace(report, findings=(dataclasses.replace(report.findings[0], threads=threads),))
    page = Parsed(render_html(report))
    assert not {"script", "img"} & {name for name, _ in page.tags}
    assert f"disk {MARKUP} é broke" in page.text
    assert page.links == [threads[1].url]


@given(st.text(alphabet="<>&\"'/ ab=;#!-"))
def test_any_string_is_text_in_content_and_attributes(words):
    page = Parsed(tag("p", words, title=words))
    assert (page.tags, page.text) == ([("p", {"title": words})], words)
