"""What needs no scheduler, and releases that the lab lacks. tests/lab asks the real ones."""

import os

import pytest

import troubleshoot
from troubleshoot import InputError
from troubleshoot.collect import usage
from troubleshoot.collect.collection import Collection, Run, current_user
from troubleshoot.collect.slurm.files import expand
from troubleshoot.collect.slurm.records import Job
from troubleshoot.collect.tasks import most_telling

RECORD = """\
JobId=812 JobName=fit it UserId=someone(9)
   UserId=owner(1500) GroupId=lab(20)
   JobState=FAILED Reason=NonZeroExitCode Dependency=(null)
   Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=3:0
   RunTime=00:10:02 TimeLimit=01:00:00 TimeMin=N/A
   NodeList=cn[07-08]
   WorkDir=/nowhere/my runs
"""


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only programs on the PATH, each a shell script that also notes how it was called."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def install(name, script):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $*" >>{tmp_path}/calls\n{script}\n')
        (tmp_path / name).chmod(0o755)

    return install


def test_no_scheduler(programs):
    with pytest.raises(InputError, match="neither Slurm's scontrol nor HTCondor's condor_q"):
        troubleshoot.diagnose(job="12")


@pytest.mark.parametrize("job", ["", "0", "--help", "1;id", "$(id)", "1 2", "1,2", "١٢", "9" * 40])
def test_only_an_id_reaches_a_command(programs, tmp_path, job):
    programs("scontrol", "")
    with pytest.raises(InputError, match="is not a job id"):
        troubleshoot.diagnose(job=job)
    assert not (tmp_path / "calls").exists()


def test_a_slow_scheduler_is_waited_for_once(programs, tmp_path, monkeypatch):
    monkeypatch.setenv("TROUBLESHOOT_TIMEOUT", "1")
    programs("scontrol", "exec /bin/sleep 600")
    with pytest.raises(InputError, match="no answer within 1 s"):
        troubleshoot.diagnose(job="12")
    assert len((tmp_path / "calls").read_text().splitlines()) == 1


@pytest.mark.parametrize(
    "damage",
    ["TRES=mem=1.2.3G", "ArrayTaskId=3", r"StdOut=/no\0where", "NumCPUs=" + "9" * 5000],
    ids=["amount", "array", "nul", "number"],
)
def test_a_damaged_record_is_still_reported(programs, damage):
    record = f"{RECORD}   {damage}"
    programs("scontrol", f"case $2 in job) printf '{record}';; *) echo 'Slurmctld(primary) at head is UP';; esac")
    assert troubleshoot.diagnose(job="812").job.state == "failed"


def test_slurm_17_is_not_asked_for_what_it_lacks(programs, tmp_path):
    programs(
        "scontrol",
        f"""case "$*" in
        --version) echo slurm 17.11.12;;
        ping) echo 'Slurmctld(primary/backup) at head/(NULL) are UP/DOWN';;
        'show job 812') echo '{RECORD}';;
        esac""",
    )
    programs("sacct", "echo 'Slurm accounting storage is disabled' >&2; exit 1")
    report = troubleshoot.diagnose(job="812")
    assert (report.job.state, report.findings[0].id) == ("failed", "job/exit-code")
    calls = (tmp_path / "calls").read_text()
    assert "batch_script" not in calls
    assert "TRESUsageInTot" not in calls


def waiting(job, owner, reason):
    return f"JobId={job} JobName=x\n   UserId={owner}(1)\n   JobState=PENDING Reason={reason}\n"


def controller(**records):
    answers = "".join(f"'show job {name[3:]}') echo '{record}';;\n" for name, record in records.items())
    return f"""case "$*" in ping) echo 'Slurmctld(primary) at head is UP';;\n{answers}esac"""


def test_a_reason_that_no_rule_knows_is_not_called_fine(programs):
    programs("scontrol", controller(job7=waiting(7, "owner", "AwaitingQuantumSlot")))
    report = troubleshoot.diagnose(job="7")
    assert (report.status, report.job.reason) == ("unexplained", "AwaitingQuantumSlot")


def test_a_dependency_does_not_open_another_users_job(programs):
    dependent = waiting(813, "nosy", "DependencyNeverSatisfied Dependency=afterok:812(failed)")
    programs("scontrol", controller(job813=dependent, job812=RECORD))
    report = troubleshoot.diagnose(job="813")
    assert [finding.id for finding in report.problems] == ["slurm/dependency-never-satisfied"]
    assert "fit it" not in report.to_json()


def test_a_jobs_name_cannot_pose_as_its_owner():
    job = Job.from_record(RECORD)
    assert (job.owner, job["WorkDir"]) == ("owner", "/nowhere/my runs")


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [("%u/%6j.%N.out", "owner/000812.cn07.out"), ("100%%-%t[a].out", "100%-*[[]a].out"), (r"a\%j", "a%j")],
)
def test_output_patterns(pattern, expected):
    assert expand(pattern, Job.from_record(RECORD)) == expected


def test_files_that_are_not_this_runs_are_left_out(tmp_path):
    path = tmp_path / "job.out"
    path.write_text("Segmentation fault\n")
    os.utime(path, (5000, 5000))

    def reason_for(run):
        collection = Collection()
        collection.add_job_file(str(path), run)
        return "".join(each.reason for each in troubleshoot.diagnose(*collection.sources).skipped)

    assert reason_for(Run("1", current_user(), 4000, 4990)) == ""
    assert "another run's" in reason_for(Run("1", current_user(), 4000, 4990, has_successor=True))
    assert "earlier run's" in reason_for(Run("1", current_user(), 6000, 7000))
    assert "not someone-else's file" in reason_for(Run("1", "someone-else"))


def test_each_way_of_going_wrong_is_looked_at_before_repeats():
    tasks = [("completed",), *[("failed", "1")] * 9, ("failed", "137"), ("running",)]
    assert most_telling(tasks, lambda task: task)[:3] == [("failed", "1"), ("failed", "137"), ("failed", "1")]
    assert most_telling([("completed",), ("running",)], lambda task: task) == [("running",)]


def plainly(amount):
    return f"{amount:.0f}", ""


@pytest.mark.parametrize(
    ("asked", "used", "ran_out", "telling", "proposed"),
    [
        (4, 4, True, False, 8),
        (4, 10, True, False, 15),
        (64, 2, False, True, 3),
        (64, 2, False, False, 0),
        (4, 3, False, True, 0),
    ],
)
def test_memory_proposals(asked, used, ran_out, telling, proposed):
    memory = usage.space("memory", asked * usage.GB, used * usage.GB, plainly, ran_out=ran_out, telling=telling)
    assert float(memory.line or 0) == proposed * usage.GB


@pytest.mark.parametrize(("asked", "most", "line"), [(600, 0, "1200"), (600, 900, "900"), (900, 900, "")])
def test_more_time_is_proposed_only_up_to_the_partitions_limit(asked, most, line):
    assert usage.wall_time(asked, asked, most, plainly, ran_out=True, telling=False).line == line
