"""What the fleet report needs from facts, up to the limits and beyond them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spread_logs import cut_finely

from troubleshoot import Text
from troubleshoot.histogram import MOST_BINS, Histogram
from troubleshoot.intake import Intake
from troubleshoot.pipeline import Observation, state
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
        daemon: {match: 'meshd: ', role: context}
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


@pytest.mark.parametrize("files", [1, 280])
def test_context_on_their_lines_does_not_make_two_errors_one(scan, monkeypatch, files):
    monkeypatch.setattr(census, "ROOM_FOR_JOBS", 100)
    lines = [f"meshd: error: lock {n * 2654435761:x}0 is held\n" for n in range(280)]
    lines[-1] = "meshd: error: the mesh has no faces\n"
    facts, _ = scan(*("".join(lines[n::files]) for n in range(files)))
    assert [fact.count for fact in facts if fact.kind == "t.error" and "faces" in fact.text] == [1]


def test_an_error_that_a_rule_explains_takes_no_room_for_its_job(scan, pack):
    pack.rule("any", "t.xid")
    facts, notes = scan("".join(f"JobId={n + 1} error: Xid 13, pid=1\n" for n in range(1000)))
    errors = [fact for fact in facts if fact.kind == "t.error"]
    assert len({fact.job for fact in facts if fact.kind == "t.xid"}) == 1000
    assert sum(fact.count for fact in errors) == 1000
    assert len(errors) == 301
    assert not notes


def test_an_error_keeps_its_job_where_something_in_the_file_can_stop_its_rule(scan, pack):
    pack.rule("any", "t.xid", case={"none": ["t.started"]})
    facts, _ = scan("job started\n" + "".join(f"JobId={n + 1} error: Xid 13, pid=1\n" for n in range(1000)))
    assert len({fact.job for fact in facts if fact.kind == "t.error"}) == 1000


@pytest.mark.parametrize("windows_in_a_section", [1, 9])
def test_a_long_line_across_a_cut_counts_once_and_moves_no_times(scan, monkeypatch, windows_in_a_section):
    cut_finely(monkeypatch, 6000, windows_in_a_section)
    long_line = xid(1, "n1").replace("\n", " 50%|###| 3/6" * 600 + "\n")
    facts, _ = scan("working\n" * 300 + long_line + xid(2, "n2") + xid(3, "n3") + "working\n" * 2000)
    assert [(fact.host, fact.count, fact.time % 60) for fact in facts] == [("n1", 1, 1), ("n2", 1, 2), ("n3", 1, 3)]


def test_a_match_that_both_windows_see_on_a_long_line_counts_once(scan, monkeypatch):
    cut_finely(monkeypatch, 6000, 9)
    facts, _ = scan("working\n" * 700 + "#" * 500 + " Xid 13, pid=1 " + "#" * 3000 + "\n" + "working\n" * 2000)
    assert [(fact.line, fact.count) for fact in facts] == [(701, 1)]


@pytest.mark.parametrize("files", [1, 900])
def test_lines_of_jobs_that_there_is_no_room_for_are_not_one_jobs_repeats(scan, pack, monkeypatch, files):
    monkeypatch.setattr(tallies, "ROOM_FOR_JOBS", 400)
    monkeypatch.setattr(census, "ROOM_FOR_JOBS", 500)
    pack.rule("again", "t.xid where count >= 3")
    lines = [f"JobId={n + 1} Xid 13, pid=1\n" for n in range(900)]
    texts = [Text("".join(lines[n::files]), f"{n}.log") for n in range(files)]
    knowledge = pack.compile()
    report = Observation(knowledge, texts).report(state(knowledge, {}, ()))
    assert "not all their jobs" in report.skipped[0].reason
    assert not report.findings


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
