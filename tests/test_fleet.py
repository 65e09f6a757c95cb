import datetime
import itertools
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sick_fleet import BAD_MOMENT, write_fleet

import troubleshoot
from troubleshoot import InputError, Text
from troubleshoot.fleet.hostlists import host_list
from troubleshoot.report.html import render_html
from troubleshoot.report.markdown import render_markdown
from troubleshoot.report.model import OTHER_WORDINGS
from troubleshoot.values import members

MUNGE = "slurm/munge-key-mismatch"
REFUSED = "error: Munge decode failed: Invalid credential"


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    return write_fleet(tmp_path_factory.mktemp("fleet"))


@pytest.fixture(scope="module")
def report(logs):
    return troubleshoot.diagnose(logs)


def spreads(report):
    return {finding.id: finding.spread for finding in report.problems if not finding.alternative_to}


def test_causes_are_grouped_with_counts_times_and_hosts(report):
    assert list(spreads(report)) == ["job/time-limit", MUNGE, "job/segmentation-fault"]
    munge = spreads(report)[MUNGE]
    assert (munge.lines, munge.host_list) == (240, "node[01-24]")
    assert (munge.first_seen, munge.last_seen) == ("2025-03-05T03:12:00", "2025-03-05T21:13:55")
    assert sum(period.count for period in munge.over_time) == 240
    assert (report.fleet.jobs, report.fleet.nodes) == (300, 40)


def test_the_sick_node_and_the_bad_moment_are_pointed_out(report):
    assert [(each.kind, each.about, each.node, each.time) for each in report.fleet.remarks] == [
        ("one-node", ("job/segmentation-fault",), "node17", ""),
        ("one-moment", (MUNGE,), "", BAD_MOMENT.isoformat()),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_failures_that_are_spread_evenly_get_no_remark(tmp_path, seed):
    assert troubleshoot.diagnose(write_fleet(tmp_path, seed, sick=None, bad_moment=None)).fleet.remarks == ()


def outputs(endings):
    return [
        Text(f"Running on host {node}\n{ending}\n", f"slurm-{n}.out") for n, (node, ending) in enumerate(endings, 100)
    ]


def test_a_node_that_runs_most_jobs_is_not_blamed_for_most_failures():
    nodes = ["big1"] * 16 + ["cn1", "cn2", "cn3", "cn4"]
    endings = [(node, ending) for node in nodes for ending in ("Job finished", "Job finished", "Bus error")]
    assert troubleshoot.diagnose(*outputs(endings)).fleet.remarks == ()


def test_a_node_that_fails_jobs_in_several_ways_is_pointed_out():
    endings = [("cn7", ending) for ending in ("Bus error", "Segmentation fault", "Killed") * 2]
    endings += [(f"cn{number % 6}", "Job finished") for number in range(30)]
    (remark,) = troubleshoot.diagnose(*outputs(endings)).fleet.remarks
    assert (remark.node, len(remark.about)) == ("cn7", 3)


def test_unexplained_errors_are_clustered_by_template(report):
    (error,) = report.unexplained
    assert (error.template, error.count, error.spread.jobs) == ("ERROR: flux table * has * ragged rows", 11, 11)


def test_one_job_gets_no_summary():
    assert troubleshoot.diagnose(text="Segmentation fault\n").fleet is None


@pytest.mark.parametrize("workers", [1, 2])
def test_since_and_until_count_exactly(logs, workers):
    narrowed = troubleshoot.diagnose(logs, since="2025-03-05 05:00", until="2025-03-05T09:00", workers=workers)
    munge = spreads(narrowed)[MUNGE]
    assert (munge.lines, munge.first_seen) == (48, "2025-03-05T05:12:00")
    assert "job/time-limit" not in spreads(narrowed) or spreads(narrowed)["job/time-limit"].jobs < 3
    assert "no time stamps" in narrowed.skipped[0].reason


def test_a_file_with_no_stamps_goes_by_its_own_date(tmp_path):
    (tmp_path / "slurm-7.out").write_text("Segmentation fault\n")
    assert troubleshoot.diagnose(tmp_path, since="1d").problems
    os.utime(tmp_path / "slurm-7.out", (1e9, 1e9))
    assert not troubleshoot.diagnose(tmp_path, since="1d").problems


def test_syslog_without_years_runs_over_the_new_year():
    stamps = ["Dec 30 10:00:00", "Dec 31 23:00:00", "Jan  1 01:00:00", "Jan  2 02:00:00", "Jan  3 03:00:00"]
    text = "".join(f"{stamp} cn{n} slurmd[7]: {REFUSED}\n" for n, stamp in enumerate(stamps))
    report = troubleshoot.diagnose(text=text)
    assert (report.fleet.first_seen, report.fleet.last_seen) == ("--12-30T10:00:00", "--01-03T03:00:00")
    assert "<rect" in render_html(report)
    narrowed = troubleshoot.diagnose(text=text, since="2025-12-31", until="2026-01-02")
    assert spreads(narrowed)[MUNGE].host_list == "cn[1-2]"


def test_node_keeps_its_logs_and_its_jobs(logs):
    narrowed = spreads(troubleshoot.diagnose(logs, nodes=["node[17-18].example.org"]))
    assert (narrowed[MUNGE].host_list, narrowed["job/segmentation-fault"].jobs) == ("node[17-18]", 23)
    assert "they name node[01-40]" in troubleshoot.diagnose(logs, nodes="gpu3").skipped[0].reason


@pytest.mark.parametrize(
    "scope", [{"since": "last tuesday"}, {"since": "2025-03-05", "until": "2025-03-05"}, {"nodes": ["a b"]}]
)
def test_a_scope_that_cannot_be_read_is_refused(scope):
    with pytest.raises(InputError):
        troubleshoot.diagnose(text="x", **scope)


def test_what_a_good_run_also_prints_is_subtracted():
    def run(pid, last):
        noise = f"ERROR: telemetry sink {pid} refused /srv/sink\nModuleNotFoundError: No module named 'plots'\n"
        return f"{noise}\n\n\n{last}\n"

    bad, good = run(4411, "ERROR: telemetry sink 4411 refused /srv/other"), Text(run(97, "saved"))
    assert troubleshoot.diagnose(text=bad).status == "problem"
    report = troubleshoot.diagnose(text=bad, good=good)
    assert (report.status, [error.line for error in report.unexplained]) == ("unexplained", [6])


def test_every_format_shows_the_summary(cli, logs, report, snapshot):
    text = cli("diagnose", ".", cwd=logs).stdout
    snapshot("fleet-summary.txt", text[: text.index("error[")])
    assert "Failures cluster on node17" in render_markdown(report)
    page = render_html(report)
    assert page.count("<svg") == 3
    assert "Causes by node" in page


@pytest.mark.parametrize("stamp", ["%b %e %T", "%FT%T.123456+01:00"])
def test_a_steady_fault_has_no_beginning(stamp):
    chance, start = random.Random(3), datetime.datetime(2025, 3, 1)
    times = sorted(start + datetime.timedelta(seconds=chance.randrange(30 * 86400)) for _ in range(3000))
    text = "".join(f"{time:{stamp}} cn{chance.randrange(200)} slurmd[7]: {REFUSED}\n" for time in times)
    fleet = troubleshoot.diagnose(text=text).fleet
    assert (fleet.nodes, fleet.remarks) == (200, ())


@given(st.sets(st.from_regex(r"(cn|gpu|r1n)0{0,2}[0-9]{1,2}(-ib)?|login", fullmatch=True), max_size=30))
def test_a_host_list_expands_to_the_same_hosts(names):
    assert sorted(members(host_list(names))) == sorted(names)


def syslog(*faults):
    """Each fault is a message, a number of lines, the nodes that log it, and its first and last day."""
    chance, start, lines = random.Random(5), datetime.datetime(2025, 3, 1), []
    for message, count, nodes, first, last in faults:
        for _ in range(count):
            time = start + datetime.timedelta(days=chance.uniform(first, last))
            lines.append(f"{time:%FT%T} cn{chance.choice(nodes):02} slurmd[7]: {message}\n")
    return "".join(sorted(lines))


def test_a_fault_that_rises_from_a_low_background_has_a_beginning():
    text = syslog((REFUSED, 200, range(60), 0, 20), (REFUSED, 900, range(60), 20, 22))
    (remark,) = troubleshoot.diagnose(text=text).fleet.remarks
    assert "2025-03-20T23" <= remark.time < "2025-03-21T01"


def test_a_daemons_unknown_errors_all_count_though_it_went_on():
    text = syslog(("error: flux table is ragged", 300, range(60), 0, 20), (REFUSED, 600, range(60), 0, 30))
    report = troubleshoot.diagnose(text=text)
    assert ([error.count for error in report.unexplained], report.fleet.remarks) == ([300], ())
    assert not troubleshoot.diagnose(text=text, good=Text("error: flux table is ragged\n")).unexplained


def names(count):
    return ["".join(letters) for letters in itertools.islice(itertools.product("bcdfghjk", repeat=4), count)]


@pytest.mark.parametrize(("forms", "templates"), [(3, 3), (8, 1)])
def test_a_word_that_takes_many_forms_is_a_value(forms, templates):
    text = syslog(*((f"error: ledger of {name} is ragged", 20, range(60), 0, 20) for name in names(forms)))
    errors = troubleshoot.diagnose(text=text).unexplained
    assert [error.count for error in errors] == [20 * forms // templates] * templates
    assert (errors[0].template == "error: ledger of * is ragged") == (templates == 1)


def test_errors_that_open_alike_keep_their_own_counts_and_nodes():
    servers = ((f"error: Unable to reach {name} server", 400, range(9), 0, 20) for name in ("ledger", "widget"))
    errors = troubleshoot.diagnose(text=syslog(*servers, (REFUSED, 50, range(60), 0, 20))).unexplained
    assert [(error.count, error.spread.host_list) for error in errors] == [(400, "cn[00-08]")] * 2


def test_short_errors_that_differ_in_a_word_stay_apart():
    text = syslog(*((f"error: {name} ragged", 20, range(60), 0, 20) for name in names(8)))
    assert len(troubleshoot.diagnose(text=text).unexplained) == 8


def test_errors_beyond_the_limit_of_wordings_are_not_counted_as_the_first_of_them():
    faults = (
        (f"error: {name} {name[::-1]} is ragged", 1, range(20), n / 100, n / 100) for n, name in enumerate(names(2000))
    )
    report = troubleshoot.diagnose(text=syslog(*faults))
    assert [error.template for error in report.unexplained if error.count > 1] == [OTHER_WORDINGS]
    assert "of many wordings" in render_markdown(report)
    assert not report.fleet.remarks


def test_the_only_node_with_a_fault_is_pointed_out():
    logs = [Text(f"{REFUSED}\n" * 30 if n == 7 else "all is well\n", f"cn{n:02}/slurmd.log") for n in range(12)]
    assert [remark.node for remark in troubleshoot.diagnose(*logs).fleet.remarks] == ["cn07"]


def test_sacct_rows_are_dated_by_their_end():
    rows = (f"{day}|OUT_OF_MEMORY|2025-03-{day:02}T10:00:00|cn{day}\n" for day in range(1, 21))
    report = troubleshoot.diagnose(text="JobID|State|End|NodeList\n" + "".join(rows), since="2025-03-11")
    (spread,) = spreads(report).values()
    assert (spread.jobs, spread.lines, spread.first_seen) == (10, 10, "2025-03-11T10:00:00")


def test_the_controllers_log_names_the_nodes():
    text = "".join(f"[2025-03-04T10:0{n}:00] error: Nodes cn0{n} not responding\n" for n in range(6))
    assert troubleshoot.diagnose(text=text).problems[0].spread.host_list == "cn[00-05]"


def test_one_runs_ranks_and_numbered_files_are_no_fleet():
    ranks = "".join(f"srun: error: cn{n}: task {n}: Segmentation fault\n" for n in range(16))
    assert troubleshoot.diagnose(text=ranks).fleet is None
    assert troubleshoot.diagnose(*(Text("Bus error\n", f"sample{n}.log") for n in range(12))).fleet is None


def test_a_fault_that_fills_the_log_from_its_top_has_no_beginning():
    lines = (f"2025-03-{day:02}T00:00:0{n} cn{n} slurmd[7]: {REFUSED}\n" for day in range(1, 9) for n in range(8))
    assert troubleshoot.diagnose(text="".join(lines)).fleet.remarks == ()


@pytest.mark.parametrize("lines", [1, 3000])
def test_slurms_last_word_gives_a_jobs_output_its_time(lines):
    killed = "slurmstepd: error: *** JOB {} ON cn1 CANCELLED AT 2025-03-04T10:15:02 DUE TO TIME LIMIT ***\n"
    report = troubleshoot.diagnose(text="".join(map(killed.format, range(1000, 1000 + lines))))
    assert sum(period.count for period in report.problems[0].spread.over_time) == lines
    assert report.problems[0].spread.first_seen == "2025-03-04T10:15:02"


def gpu_faults(*faults):
    lines = (f"Mar  1 10:00:00 {node} kernel: NVRM: Xid (PCI:0000:3b:00): {code}, pid=1\n" for node, code in faults)
    return {finding.id for finding in troubleshoot.diagnose(Text("".join(lines))).problems}


def test_one_nodes_fault_explains_its_own_errors_but_not_those_of_its_siblings():
    assert gpu_faults(("cn07", 48), ("cn07", 31)) == {"gpu/ecc-uncorrectable"}
    everywhere = [(f"cn{n:02}", 31) for n in range(20)]
    assert gpu_faults(("cn07", 48), *everywhere) == {"gpu/ecc-uncorrectable", "gpu/illegal-memory-access"}


def test_of_two_readings_of_a_daemons_line_one_leads_however_many_jobs_failed():
    quota = Text("OSError: [Errno 122] Disk quota exceeded: '/home/ada/x.ckpt'\n", "daemon.log")
    kills = "".join(f"slurmstepd: error: Detected 1 oom_kill event in StepId={n}.batch.\n" for n in range(1, 400))
    alone, among_jobs = (troubleshoot.diagnose(quota, *others) for others in ((), [Text(kills)]))
    assert {each.id for each in among_jobs.problems} == {each.id for each in alone.problems} | {"job/out-of-memory"}


def test_counts_over_time_are_no_finer_than_they_were_kept():
    lines = (
        f"Mar  1 {n // 60:02}:{n % 60:02}:00 cn0{node} slurmd[1]: {REFUSED}\n" for n in range(100) for node in range(5)
    )
    periods = spreads(troubleshoot.diagnose(Text("".join(lines))))[MUNGE].over_time
    assert {(period.seconds, period.count) for period in periods} == {(600, 50)}


def test_a_stamp_in_the_last_year_that_there_is_is_no_crash():
    text = f"[9999-12-31T23:59:59] {REFUSED}\nMar  1 10:00:00 cn01 slurmd[1]: {REFUSED}\n"
    assert troubleshoot.diagnose(Text(text)).findings[0].id == MUNGE
