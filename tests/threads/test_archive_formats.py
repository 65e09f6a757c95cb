import codecs
import gzip
import shutil
from email.message import EmailMessage

import pytest
from archive_pages import hypermail_page, pipermail_page, pipermail_threads
from hypothesis import given
from hypothesis import strategies as st
from list_mail import MUNGE_ERROR, bodies_in, mail, scrape, solved_thread, store_of, threads_in

from troubleshoot import InputError
from troubleshoot.threads.fetch.lists import known_lists
from troubleshoot.threads.formats.indexes import period_of
from troubleshoot.threads.formats.mail import read_mail
from troubleshoot.threads.formats.markup import text_of
from troubleshoot.threads.privacy import author_key, without_addresses

MBOX = "".join(solved_thread("munge", MUNGE_ERROR)).encode()
POST = "Re: [slurm-users] Jobs hang\n\n[Asker]\n\nThey hang.\n\nOn 14 Mar 2019, Helper wrote:\n> Which release?\n"


@pytest.mark.parametrize(
    "data", [gzip.compress(MBOX), MBOX.replace(b"\n", b"\r\n"), codecs.BOM_UTF8 + MBOX, b"\n\n" + MBOX, MBOX + MBOX]
)
def test_an_mbox_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "saved").write_bytes(data)
    scrape(tmp_path / "saved", tmp_path / "saved.db")
    assert bodies_in(tmp_path / "saved.db") == bodies_in(store_of(tmp_path, [MBOX.decode()]))


@pytest.mark.parametrize("kind", ["gztar", "zip"])
def test_a_packed_folder(tmp_path, kind):
    (tmp_path / "raw").mkdir()
    (tmp_path / "raw" / "2024-January.txt.gz").write_bytes(gzip.compress(MBOX))
    packed = shutil.make_archive(tmp_path / "packed", kind, tmp_path / "raw")
    assert scrape(packed, tmp_path / "store.db", site="r-sig-hpc")[0].messages == 3
    assert threads_in(tmp_path / "store.db")[0].url.endswith("/pipermail/r-sig-hpc/2024-January/thread.html")


def test_from_in_a_body_starts_no_message(tmp_path):
    body = "See the log.\n\nFrom what I see, it began on Tue Jan 30 09:00:00 2024\nand never stopped."
    assert bodies_in(store_of(tmp_path, [mail("one", body)])) == {"one": body}


def test_mime_gives_the_text_and_attached_logs():
    message = EmailMessage()
    message["From"], message["Subject"] = "asker@example.org", "Größe"
    message.set_content("Zu groß: " + "x" * 90, charset="latin-1", cte="quoted-printable")
    message.add_alternative("<p>the same as HTML</p>", subtype="html")
    message.add_attachment("error: no space", filename="job.log")
    message.add_attachment(b"\x89PNG", maintype="image", subtype="png")
    read = read_mail(message.as_bytes())
    assert (read.subject, read.body.split()) == ("Größe", ["Zu", "groß:", "x" * 90, "error:", "no", "space"])


def test_html_keeps_lines_and_quote_depth():
    page = "<div>Try\nthis:</div><pre>  a &lt; b\n</pre><blockquote>Why?<br><blockquote>It fails."
    assert text_of(page).split("\n") == ["Try this:", "  a < b", "> Why?", "> > It fails."]
    assert text_of("<div>" * 5000 + "deep") == "deep"


def test_hypermail_pages_are_threaded_by_id_or_by_subject(tmp_path):
    (tmp_path / "0001.html").write_bytes(hypermail_page("1", "<p>Größe\n<br>\n&nbsp;&nbsp;two", charset="ISO-8859-1"))
    (tmp_path / "0002.html").write_bytes(hypermail_page("2", "By id.", "1_at_id.example.org"))
    (tmp_path / "0003.html").write_bytes(hypermail_page("3", "By subject.", "[site-users] Slow start"))
    scrape(tmp_path, tmp_path / "store.db")
    assert [len(thread.message_ids) for thread in threads_in(tmp_path / "store.db")] == [3]
    assert bodies_in(tmp_path / "store.db")["1"] == "Größe\n  two"


def test_pipermail_pages_and_text_are_the_same_messages(tmp_path):
    (month := tmp_path / "2024-January").mkdir()
    (month / "000001.html").write_text(pipermail_page("one", "Disks", "Asker", "Is 1 < 2?"))
    (month / "000002.html").write_text(pipermail_page("two", "Renamed", "Helper", "> Is 1 < 2?\nYes."))
    (month / "thread.html").write_text(pipermail_threads(([1], "Disks"), ([1, 2], "Renamed")))
    scrape(month, tmp_path / "pages.db")
    text = store_of(tmp_path, [mail("one", "Is 1 < 2?"), mail("two", "> Is 1 < 2?\nYes.", parent="one")])
    assert bodies_in(tmp_path / "pages.db") == bodies_in(text)
    assert [each.message_ids for each in threads_in(tmp_path / "pages.db")] == [threads_in(text)[0].message_ids]
    assert scrape(month, text)[0].new_messages == 0


@pytest.mark.parametrize("data", [POST.encode(), POST.replace("\n", "\r\n").encode("utf-16")])
def test_a_saved_post_links_to_its_month(tmp_path, data):
    (tmp_path / "post.txt").write_bytes(data)
    scrape(tmp_path / "post.txt", tmp_path / "store.db")
    (thread,) = threads_in(tmp_path / "store.db")
    assert (thread.date, thread.url) == ("2019-03-14", known_lists([])["slurm-users-old"].url + "2019-March/")


def test_a_damaged_file_does_not_stop_the_rest(tmp_path):
    (tmp_path / "a.mbox.gz").write_bytes(gzip.compress(mail("lost", "Gone.").encode())[:-20])
    (tmp_path / "b.html").write_bytes(hypermail_page("1", "Cut short.")[:-30])
    (tmp_path / "c.mbox").write_bytes(MBOX)
    summary, warnings = scrape(tmp_path, tmp_path / "store.db")
    assert (summary.messages, len(warnings)) == (3, 2)


@pytest.mark.parametrize("data", [b"", b"\x00\xff" * 999, b"[2024-01-30] error: a log\n\nnot mail\n"])
def test_other_files_are_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match="found no mbox"):
        scrape(tmp_path / "file", tmp_path / "store.db")


def test_threads_join_when_the_missing_link_arrives(tmp_path):
    first, second, third = solved_thread("munge", MUNGE_ERROR)
    store = store_of(tmp_path, [first, third, mail("same-subject", "Mine too.", "[site-users] Trouble with munge")])
    assert len(threads_in(store)) == 3
    assert sorted(len(thread.message_ids) for thread in threads_in(store_of(tmp_path, [second]))) == [1, 3]


def test_a_wrong_clock_or_a_loop_of_replies_breaks_no_thread(tmp_path):
    mails = [mail("q", "?", day=9), mail("a", "!", parent="q"), mail("x", "x", parent="y"), mail("y", "y", parent="x")]
    threads = [thread.message_ids for thread in threads_in(store_of(tmp_path, mails))]
    assert (len(threads), threads[1]) == (2, ("q@id.example.org", "a@id.example.org"))


@pytest.mark.parametrize(
    ("path", "period"),
    [
        ("2018-May.txt.gz", (2018, 5)),
        ("2009/08/", (2009, 8)),
        ("2018q1/", (2018, 3)),
        ("2018/", (2018,)),
        ("2018.html", ()),
    ],
)
def test_periods(path, period):
    assert period_of(path) == period


@pytest.mark.parametrize(
    "address",
    [
        "first.last+hpc@example.org", "asker at example.org", "asker at\n> mail.example.org", "asker_at_example.org",
        "asker_at_[hidden]", "asker(a)example.org", "asker [at] example [dot] org", "asker AT example DOT org",
        "asker@xxxxxxxxxxx", "asker＠example.org", "asker%40example.org", "asker using example.org",
        "@@ker @end|ng |rom ex@mp|e@org", "asker @ example.org", "asker-at-example.org", "asker{at}example.org",
    ],
)  # fmt: skip
def test_addresses_are_removed(address):
    assert without_addresses(f"Mail <{address}> or {address} today") == "Mail <user@host> or user@host today"


@pytest.mark.parametrize(
    "text",
    [
        "[root at node1 ~]$ ls",
        "root@node01",
        "died at main.cc:12",
        "look at sshd.sh",
        "Oops\n\tat java.io.File.open(F.java)",
    ],
)
def test_what_only_looks_like_an_address_stays(text):
    assert without_addresses(text) == text


def test_the_store_holds_no_address(tmp_path):
    body = "Ask helper at example.org\n-- \nAsker <asker@example.org>"
    stored = store_of(tmp_path, [mail("one", body, "Mail from asker@example.org bounces")]).read_bytes()
    assert b"one@id.example.org" in stored
    assert b"example.org" not in stored.replace(b"@id.example.org", b"")


def test_a_sender_is_known_in_any_spelling():
    spellings = [
        "Person, First <a@example.org>",
        "a at example.org (First Person)",
        "On Tue, 30 Jan 2024, First Person wrote:",
    ]
    assert len(set(map(author_key, spellings))) == 1
    assert author_key("Second Person <a@example.org>") != author_key(spellings[0])


@given(
    st.lists(
        st.sampled_from([*MBOX.split(b"\n"), b"\xff\xfe", b"Content-Type: multipart/mixed", b"Subject: =?x?b?!?="])
    )
)
def test_any_mail_can_be_read_and_stored(lines):
    message = read_mail(b"\n".join(lines))
    assert message.message_id
    assert (message.subject + message.body).encode().count(b"asker@") == 0


def test_the_shipped_lists_are_named(cli):
    names = {line.split()[0] for line in cli("scrape", "--lists").stdout.splitlines()}
    assert names >= {"htcondor-users", "condor-users", "slurm-users", "slurm-users-old", "openmpi-users", "beowulf"}
