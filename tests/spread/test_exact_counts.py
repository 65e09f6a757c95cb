"""What the fleet report needs from facts, up to the limits and beyond them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spread_logs import cut_finely

from troubleshoot import Text
from troubleshoot.histogram import MOST_BINS, Histogram
from troubleshoot.intake import Intake
from troubleshoot.scan import tallies
from troubleshoot.spread import census
from troubleshoot.spread.scanning import scan_sources


@pytest.fixture
def scan(pack):
    pack.symptoms(
        r"""
        xid: 'Xid (?P<code>\d+), pid=(?P<pid>\d+)'
        started: {match: 'job started', role: start}
        error: {match: 'error: \S', role: error}
        """
    )
    pack.rule("bus", "t.xid where code == 79")

    def run(*texts):
        intake = Intake()
        files = scan_sources(pack.compile(), [Text(text, f"{n:04}.log") for n, text in enumerate(texts)], intake)
        return [fact for file in files for fact in file.facts if fact.kind != "file"], intake.skipped

    return run


def xid(second, host, code=13, pid=1, job=""):
    stamp = f"Mar  1 {second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"
    return f"{stamp} {host} kernel: {job and f'JobId={job} '}Xid {code}, pid={pid}\n"


def test_each_host_has_its_own_count_and_times_and_a_rare_code_is_kept(scan, monkeypatch):
    cut_finely(monkeypatch, 150_000, 1)
    facts, notes = scan("".join(xid(n, f"n{n % 200}", 79 if n == 7000 else 13, pid=n) for n in range(12_000)))
    counts = Counter()
    for fact in facts:
        counts[fact.host] += fact.count
        assert sum(each.total for each in fact.counts_by_time()) == fact.count
    assert counts == {f"n{n}": 60 for n in range(200)}
    of_one = [fact for fact in facts if fact.host == "n150"]
    assert max(fact.last_time for fact in of_one) - min(fact.time for fact in of_one) == 11_800
    assert [(fact.line, fact.count) for fact in facts if fact.values["code"] == "79"] == [(7001, 1)]
    assert len(facts) < 300
    assert not notes


def test_beyond_the_room_for_jobs_lines_are_still_counted_by_host(scan, monkeypatch):
    monkeypatch.setattr(tallies, "ROOM_FOR_JOBS", 400)
    facts, (note,) = scan("".join(xid(n, f"n{n % 3}", job=n + 1) for n in range(3000)))
    assert sum(fact.count for fact in facts if fact.host == "n1") == 1000
    assert len(facts) == 403
    assert "not all their jobs" in note.reason


def test_beyond_the_room_for_files_lines_are_still_counted_and_a_new_fault_is_kept(scan, monkeypatch):
    monkeypatch.setattr(census, "ROOM_FOR_JOBS", 100)
    facts, (note,) = scan(*(xid(n, "n1", 79 if n == 290 else 13, pid=n, job=n + 1) for n in range(300)))
    assert sum(fact.count for fact in facts) == 300
    assert len(facts) < 110
    assert [fact.job for fact in facts if fact.values["code"] == "79"] == ["291"]
    assert max(fact.last_time for fact in facts) - facts[0].time == 299
    assert "not all their jobs" in note.reason


def test_nodes_that_there_is_no_room_for_are_not_counted_as_another(scan, monkeypatch):
    monkeypatch.setattr(census, "ROOM_FOR_JOBS", 50)
    facts, _ = scan(*(xid(n, f"n{n % 100}") for n in range(200)))
    assert sum(fact.count for fact in facts) == 200
    assert {fact.count for fact in facts if fact.host} == {2}


def test_endless_different_errors_do_not_hide_a_new_one(scan):
    flood = "".join(f"error: lock {n * 2654435761:x} of /data/{n:x} is held\n" for n in range(5000))
    facts, _ = scan(f"{flood}error: the mesh has no faces\n{flood}")
    assert sum(fact.count for fact in facts) == 10_001
    assert [fact.line for fact in facts if "mesh" in fact.text] == [5001]
    assert len(facts) < 300


def test_attempts_are_counted_across_sections(scan, monkeypatch):
    cut_finely(monkeypatch, 3000, 1)
    facts, _ = scan(("JobId=7 job started\n" + "working\n" * 600 + "JobId=7 Xid 13, pid=1\n") * 3)
    assert [fact.attempt for fact in facts if fact.kind == "t.xid"] == [1, 2, 3]


@given(st.lists(st.integers(0, 40 * 86_400), min_size=1, max_size=200), st.integers(0, 200))
def test_a_histogram_is_the_same_however_it_is_merged(moments, cut):
    whole, first, second = Histogram(), Histogram(), Histogram()
    for position, moment in enumerate(moments):
        (first if position < cut else second).add(moment)
    for moment in sorted(moments):
        whole.add(moment)
    second.update(first)
    assert second.bins() == whole.bins()
    assert len(whole.bins()) <= MOST_BINS
    assert all(total == sum(0 <= m - start < seconds for m in moments) for start, seconds, total in whole.bins())
