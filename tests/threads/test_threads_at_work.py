import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from list_mail import MUNGE_ERROR, json_lines, mail, scrape, solved_thread, store_of, threads_in

from troubleshoot import InputError, RuleError, diagnose
from troubleshoot.authoring.draft import draft
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.knowledge.packs import BUILT_IN
from troubleshoot.report.markdown import render_markdown
from troubleshoot.report.text import render_text
from troubleshoot.threads.citing import similar_threads, threads_for
from troubleshoot.threads.facts import workers
from troubleshoot.threads.gaps import find_gaps
from troubleshoot.threads.store.database import updating

MESH_ERROR = "meshtool: error: boundary patch '{}' has no faces in /scratch/run{}/mesh"
SITE = "https://lists.example.org/users/"
LUA_ERROR = "hooks.c:9:3: error: 'LUA_GLOBALSINDEX' undeclared (first use in this function)"


@pytest.fixture
def store(tmp_path):
    loud = "".join(f"gridsync: error: lease {n} was not renewed\n" for n in range(9))
    mails = [
        *solved_thread("munge", MUNGE_ERROR),
        mail("munge-again", f"We see this too:\n\n{MUNGE_ERROR}", "[site-users] Nodes down", day=40),
        *solved_thread("mesh", MESH_ERROR.format("inlet", 1)),
        *(mail(f"mesh-{n}x", MESH_ERROR.format(f"wall{n}", n), f"[site-users] Case {n}") for n in (2, 3)),
        *(mail(f"lease-{n}", loud, f"[site-users] Leases {n}") for n in (1, 2)),
    ]
    return store_of(tmp_path, mails, site=SITE)


def test_export_has_exactly_the_documented_keys(store, cli):
    threads = {thread["root"]: thread for thread in json_lines(cli("threads", "export", "--store", store).stdout)}
    thread = threads["munge-1@id.example.org"]
    assert thread.pop("symptoms")
    assert thread == {
        "root": "munge-1@id.example.org",
        "message_ids": [f"munge-{n}@id.example.org" for n in (1, 2, 3)],
        "url": f"{SITE}list.mbox",
        "problem": True,
        "outcome": "solved",
        "fix_message": "munge-2@id.example.org",
        "errors": [MUNGE_ERROR],
        "software": {},
        "diagnoses": [diagnose(text=MUNGE_ERROR).findings[0].id],
        "tried": [],
    }


def test_a_finding_cites_its_threads_solved_first(store, cli):
    report = diagnose(text=MUNGE_ERROR, store=store)
    finding = report.findings[0]
    assert [(each.outcome, each.date) for each in finding.threads] == [("solved", "2024-01-30"), ("open", "2024-03-10")]
    assert finding.threads == threads_for(load_knowledge(), store, finding.id)
    assert "thread (solved, 2024-01-30): [site-users] Trouble with munge" in render_text(report)
    assert f"<{SITE}list.mbox> (solved, 2024-01-30)" in cli("explain", finding.id, "--store", store).stdout


def test_a_broad_diagnosis_cites_only_threads_with_a_like_error(tmp_path, cli):
    error = "Error in read_mesh(path) : {}\nExecution halted"
    store = store_of(tmp_path, solved_thread("mesh", error.format("the boundary patch has no faces")), site=SITE)
    alike = diagnose(text=error.format("the boundary patch has no faces"), store=store).findings[0]
    other = diagnose(text="Error in fit(y) : weights must be positive\nExecution halted", store=store).findings[0]
    assert (other.id, len(alike.threads), other.threads) == (alike.id, 1, ())
    assert cli("threads", "facts", "--store", store).stdout == ""


def test_a_thread_is_not_about_an_error_that_a_helper_mentions(tmp_path):
    question = mail("slow", "My jobs hang on one node.")
    answer = mail("aside", f"Long ago we had this:\n\n{MUNGE_ERROR}", sender="Helper", parent="slow")
    (thread,) = threads_in(store_of(tmp_path, [question, answer]))
    assert (len(thread.diagnoses), thread.topics) == (1, ())


def test_workers_draw_the_same_facts(store, monkeypatch):
    monkeypatch.setattr(workers, "THREADS_FOR_A_WORKER", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    scrape(store.with_name("list.mbox"), store.with_name("shared.db"), site=SITE)
    assert threads_in(store.with_name("shared.db")) == threads_in(store)


def test_an_unexplained_error_gets_similar_threads_and_the_fix(store, monkeypatch):
    monkeypatch.setenv("TROUBLESHOOT_STORE", str(store))
    report = diagnose(text=MESH_ERROR.format("outlet", 77))
    best = report.unexplained[0].threads[0]
    assert (best.outcome, best.passage) == ("solved", "You need to set mesh_mode to strict on all nodes.")
    assert best.passage in render_text(report)
    assert best.passage in render_markdown(report)
    assert diagnose(text="flowsolver: error: the boundary layer has diverged").unexplained[0].threads == ()
    assert diagnose(text="error: no mesh on faces, patch has boundary").unexplained[0].threads == ()  # the same words


def test_search(store, cli):
    found = cli("threads", "search", "leases not renewed", "--store", store, "--format", "json")
    assert {each["subject"] for each in json.loads(found.stdout)} == {"[site-users] Leases 1", "[site-users] Leases 2"}
    assert cli("threads", "search", "zebra", "--store", store).returncode == 1


@pytest.mark.parametrize("text", ["", '" OR *', "NEAR(a b) AND -x: {y}", "'; DROP TABLE threads; --", "_", "\0\ud800"])
def test_search_text_is_never_a_query(store, text):
    assert len(similar_threads(load_knowledge(), store, text)) < 3
    assert similar_threads(load_knowledge(), store, f"{text} gridsync lease renewed", least_share=0.2)


def test_a_mail_cannot_drive_the_terminal_or_the_page(tmp_path):
    mails = [each.replace("Trouble", "\x1b[2J<b>Trouble") for each in solved_thread("munge", MUNGE_ERROR)]
    report = diagnose(text=MUNGE_ERROR, store=store_of(tmp_path, mails))
    assert "Trouble with munge" in render_text(report)
    assert "\x1b" not in render_text(report)
    assert r"\<b\>Trouble" in render_markdown(report)


def test_from_a_gap_to_a_rule(store, cli, tmp_path):
    def gaps(*options):
        listed = json.loads(cli("threads", "gaps", "--store", store, "--format", "json", *options).stdout)
        return [(gap["template"], gap["count"]) for gap in listed]

    both = [("meshtool: error: boundary patch … has no faces in …", 3), ("gridsync: error: lease … was not renewed", 2)]
    assert gaps() == both
    pack, error = tmp_path / "pack", MESH_ERROR.format("roof", 5)
    assert (
        cli("threads", "draft", "no faces", "--id", "site/empty-patch", "--store", store, "--out", pack).returncode == 0
    )
    assert f"report: '{SITE}list.mbox'" in (pack / "rules/site/empty-patch.yaml").read_text()
    for path in pack.rglob("empty-patch.*"):
        path.write_text(path.read_text().replace("FILL-IN", "Done"))
    assert gaps("--rules", pack) == both[1:]
    finding = diagnose(text=error, rules=pack, store=store).findings[0]
    assert (finding.id, len(finding.threads)) == ("site/empty-patch", 3)


def test_a_draft_stays_out_of_diagnoses_until_it_is_complete(store, pack):
    _, (rule, article) = draft(pack.root, find_gaps(threads_in(store))[0], "t/empty-patch")
    for path in (rule, article):
        assert pack.causes(MESH_ERROR.format("roof", 5)) == []
        path.write_text(path.read_text().replace("FILL-IN", "Done"))
    assert pack.causes(MESH_ERROR.format("roof", 5)) == ["empty-patch"]


def test_a_pack_can_carry_thread_facts(store, pack, cli):
    pack.write("kb/threads/ours.jsonl", cli("threads", "facts", "--store", store).stdout)
    cited = threads_for(pack.compile(), None, diagnose(text=MUNGE_ERROR).findings[0].id)
    assert [(each.outcome, each.subject) for each in cited] == [("solved", ""), ("open", "")]
    pack.write("kb/threads/ours.jsonl", '\n{"format": 2}')
    with pytest.raises(RuleError, match="2: this release reads thread facts of format 1"):
        pack.compile()


def test_shipped_facts_are_cited_without_sqlite():
    script = (
        f"import sys, troubleshoot; print(troubleshoot.diagnose(text={LUA_ERROR!r}).findings[0].threads[0].url);"
        "assert not {'sqlite3', 'bs4', 'httpx'} & set(sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.endswith("/slurm-users/2018-January/\n")


def test_shipped_facts_name_real_diagnoses_and_hold_no_sentences():
    threads = [thread for path in (BUILT_IN / "kb/threads").glob("*.jsonl") for thread in json_lines(path.read_text())]
    assert {each for thread in threads for each in thread["diagnoses"]} <= load_knowledge()["rules"].keys()
    assert threads
    for thread in threads:
        assert not {" ", "@"} & set(json.dumps(thread, separators=(",", ":")))


def test_a_store_is_read_while_a_scrape_writes(store):
    with closing(sqlite3.connect(store)) as scraper:
        scraper.execute("DELETE FROM threads")
        assert len(diagnose(text=MUNGE_ERROR, store=store).findings[0].threads) == 2


def test_a_store_that_cannot_be_written_is_updated_in_a_copy(store, monkeypatch):
    before = store.read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    with updating(str(store)) as database, database:
        assert database.execute("DELETE FROM threads").rowcount == 7
    assert store.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("PRAGMA user_version = 99", "format 99"),
        ("PRAGMA application_id = 7", "not a thread store"),
        ("", "not a thread store"),
    ],
)
def test_a_newer_or_foreign_store_is_refused_and_left_alone(store, monkeypatch, change, said):
    with closing(sqlite3.connect(store)) as database:
        database.execute(change)
    if not change:
        store.write_text("my notes\n")
    before = store.read_bytes()
    with pytest.raises(InputError, match=said):
        scrape(store.with_name("list.mbox"), store)
    with pytest.raises(InputError, match=said):
        diagnose(text="all is well", store=store)
    monkeypatch.setenv("TROUBLESHOOT_STORE", str(store))
    report = diagnose(text=MUNGE_ERROR)
    assert (report.status, said in report.skipped[0].reason) == ("problem", True)
    assert store.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["threads", "export"], "no thread store here"), (["scrape", "no-such-list"], "no such file, folder or list")],
)
def test_mistakes_get_one_line(cli, tmp_path, arguments, said):
    run = cli(*arguments, "--store", tmp_path / "none.db")
    assert (run.returncode, run.stderr.count("\n"), said in run.stderr) == (2, 1, True)
    assert not (tmp_path / "none.db").exists()
