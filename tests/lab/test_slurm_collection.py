"""What --job and --host gather from a real Slurm, and that healthy runs raise no alarm."""

import json
import tarfile

import pytest
from rig.fault import assert_no_alarm
from rig.machine import wait_for

both_releases = pytest.mark.parametrize("release", ["trixie", "bookworm"])
BROKEN = "python3 -c 'import absent_package'"
ITS_CAUSE = "env/python-package-missing"


def leader(report):
    return report["findings"][0]["id"] if report["findings"] else report["status"]


def skipped(report):
    return json.dumps(report["skipped"])


def assert_fine(report, state="completed"):
    assert_no_alarm(report, ("healthy" if state == "completed" else "inconclusive",))
    assert (report["job"]["state"], report["findings"]) == (state, [])


def diagnose_after(slurm, preparation, job):
    return json.loads(slurm.head.run(f"{preparation}\ntroubleshoot diagnose --format json --exit-zero --job {job}"))


def refusal(slurm, job, preparation=""):
    done = slurm.head.attempt(f"{preparation}\ntroubleshoot diagnose --job {job}")
    assert done.returncode == 2 and "Traceback" not in done.stdout, done.stdout
    return " ".join(done.stdout.split())


def wait_until_purged(slurm, job):
    """With a short MinJobAge, the controller purges every 10 s."""
    wait_for(lambda: not slurm.show(job, "JobId"), f"job {job} to be purged")


@both_releases
def test_healthy_cluster_raises_no_alarm(slurm):
    slurm.start(nodes=2)
    wide = slurm.run("srun hostname", "--nodes=2")
    array = slurm.submit("echo $SLURM_ARRAY_TASK_ID", "--array=1-3")
    for task in "123":
        slurm.finish(f"{array}_{task}")
    slurm.run(BROKEN, state="FAILED")
    slurm.run("true", "--output=/absent/job.out", state="FAILED")
    slurm.run("srun absent-program", "--nodelist=node01", state="FAILED")
    for machine in (slurm.head, slurm.node):
        assert_no_alarm(slurm.diagnose_host(machine))

    running = slurm.wait(slurm.submit("srun sleep 600", "--nodelist=node01"), "RUNNING")
    slurm.head.root("scontrol update NodeName=node02 State=DRAIN Reason='bad DIMM'")
    assert_fine(slurm.diagnose(running), "running")
    assert_fine(slurm.diagnose(wide))
    assert_fine(slurm.diagnose(wide, user="root"))
    assert_fine(slurm.node.diagnose("--job", wide, user="root"))
    report = slurm.diagnose(array)
    assert_fine(report)
    assert "3 completed" in report["job"]["details"][0]


@both_releases
def test_every_form_of_id(slurm):
    slurm.start(nodes=2)
    array = slurm.submit(f"[ $SLURM_ARRAY_TASK_ID != 7 ] || {BROKEN}", "--array=6-8")
    for task, state in ((6, "COMPLETED"), (7, "FAILED"), (8, "COMPLETED")):
        slurm.finish(f"{array}_{task}", state)
    assert leader(slurm.diagnose(f"{array}_7")) == ITS_CAUSE
    assert_fine(slurm.diagnose(f"{array}_8"))
    whole = slurm.diagnose("last")
    assert (leader(whole), whole["job"]["id"]) == (ITS_CAUSE, array)
    assert "2 completed, 1 failed" in whole["job"]["details"][0]
    assert f"no job {array}_9" in refusal(slurm, f"{array}_9")
    assert "no job 999" in refusal(slurm, "999")

    held = slurm.diagnose(slurm.submit(options="--array=1-20%2 --hold"))
    assert leader(held) == "slurm/job-held" and "20 held" in held["job"]["details"][0]


@both_releases
def test_heterogeneous_job(slurm):
    slurm.start(nodes=2, SchedulerParameters="bf_interval=1")
    job = slurm.submit(f"#SBATCH --ntasks=1\n#SBATCH hetjob\n#SBATCH --ntasks=2\n{BROKEN}")
    slurm.finish(job, "FAILED")
    slurm.wait(f"{job}+1", "FAILED|COMPLETED|CANCELLED")
    for name in (job, f"{job}+0"):
        assert [each["id"] for each in slurm.diagnose(name)["findings"]] == [ITS_CAUSE]
    assert f"{job}+1" in slurm.diagnose(f"{job}+1")["job"]["headline"]


@both_releases
def test_output_files_are_found(slurm):
    slurm.start().head.run("mkdir 'my runs'")
    for options in (
        "--job-name='first try' --chdir='/home/user/my runs' --output='%x [%u] %4j.out'",
        "--output=%N-%j.out --error=%N-%j.err",
        "--output=/dev/null --error=%A-%a.err --array=3",
    ):
        assert leader(slurm.diagnose(slurm.run(BROKEN, options, state="FAILED"))) == ITS_CAUSE, options

    good = slurm.run("true", "--output=same.out")
    bad = slurm.run(f"sleep 2; {BROKEN}", "--output=same.out", state="FAILED")
    assert leader(slurm.diagnose(bad)) == ITS_CAUSE
    report = slurm.diagnose(good)
    assert_fine(report)
    assert "another run's" in skipped(report)


@both_releases
def test_accounting_outlives_the_controllers_memory(slurm):
    slurm.start(accounting=True)
    job = slurm.run(BROKEN, "--output=run-%j.log", state="FAILED")
    slurm.wait_for_accounting(job)
    plain = slurm.diagnose(job)
    assert leader(plain) == ITS_CAUSE and "sacct" not in skipped(plain)
    assert f"ask the admin for the lines about job {job} in slurmctld's log on head" in skipped(plain)
    profile = "export SQUEUE_FORMAT=%u SQUEUE_STATES=R SACCT_FORMAT=user SLURM_TIME_FORMAT=relative"
    again = diagnose_after(slurm, profile, "last")
    assert (again["job"], again["findings"]) == (plain["job"], plain["findings"])
    assert "in its queue or its accounting" in refusal(slurm, "999")

    slurm.stop_daemon(slurm.head, "slurmdbd")
    report = slurm.diagnose(job)
    assert leader(report) == ITS_CAUSE and "'sacct' failed" in skipped(report)
    slurm.start_daemon(slurm.head, "slurmdbd")
    slurm.wait_for_slurmdbd()

    slurm.stop_daemon(slurm.head, "slurmctld")
    report = slurm.diagnose(job)
    assert leader(report) == ITS_CAUSE and "only accounting was read" in skipped(report)

    slurm.set(MinJobAge=2)
    slurm.start_daemon(slurm.head, "slurmctld")
    wait_until_purged(slurm, job)
    report = slurm.diagnose("last")
    assert (leader(report), report["job"]["headline"]) == (ITS_CAUSE, plain["job"]["headline"])


@both_releases
def test_proposed_lines_are_accepted(slurm):
    slurm.start(accounting=True, JobAcctGatherParams="OverMemoryKill")
    greedy = "python3 -c 'import time; held = b\"x\" * (150 << 20); time.sleep(100)'"
    job = slurm.wait(slurm.submit(greedy, "--cpus-per-task=2 --mem-per-cpu=50M"), "FAILED|CANCELLED|OUT_OF_MEMORY")
    slurm.wait_for_accounting(job)
    overlong = slurm.wait(slurm.submit(options="--time=3:00:00"), reason="PartitionTimeLimit")
    resources = [each for name in (job, overlong) for each in slurm.diagnose(name)["job"]["resources"]]
    memory, time = [each["line"] for each in resources if each["line"]]
    assert memory.startswith("#SBATCH --mem-per-cpu=") and time == "#SBATCH --time=01:00:00"
    slurm.run(f"{memory}\n{time}\n{greedy.replace('100', '3')}", "--cpus-per-task=2")


@both_releases
def test_controller_slow_down_or_forgetful(slurm):
    job = slurm.start().run(BROKEN, state="FAILED")
    elsewhere = "cd /tmp; export TROUBLESHOOT_TIMEOUT=2"
    slurm.head.root("pkill -STOP -x slurmctld")
    assert "no answer within 2 s" in refusal(slurm, job, elsewhere)
    slurm.head.root("pkill -CONT -x slurmctld")

    slurm.stop_daemon(slurm.head, "slurmctld")
    assert "controller does not answer" in refusal(slurm, "last")
    assert leader(slurm.diagnose(job)) == ITS_CAUSE

    slurm.set(MinJobAge=2)
    slurm.start_daemon(slurm.head, "slurmctld")
    wait_until_purged(slurm, job)
    assert "forgets a job 2 sec after its end" in refusal(slurm, job, "cd /tmp")
    report = slurm.diagnose(job)
    assert (leader(report), report["job"]["state"]) == (ITS_CAUSE, "unknown")


@both_releases
def test_collecting_changes_and_reveals_nothing(slurm):
    job = slurm.start().run(f"hostname; {BROKEN}", state="FAILED")
    listing = "find /home /etc/slurm /var/tmp -printf '%p %s %T@\\n' | sort; find /tmp -user user"
    before = slurm.head.root(listing)
    report = slurm.diagnose(job)
    slurm.diagnose_host()
    assert slurm.head.root(listing) == before

    post = slurm.head.run(f"troubleshoot bundle --job {job} 2>/dev/null")
    with tarfile.open(f"/proc/{slurm.head.pid}/root/home/user/evidence.tar.gz") as archive:
        packed = "".join(each.name + archive.extractfile(each).read().decode() for each in archive if each.isfile())
    assert "absent_package" in packed and "node01" not in packed + post
    unpacked = slurm.head.diagnose("evidence.tar.gz")
    assert [each["id"] for each in unpacked["findings"]] == [each["id"] for each in report["findings"]]
    assert (leader(unpacked), unpacked["job"]["state"]) == (ITS_CAUSE, "failed")

    slurm.head.run(f"chmod 600 slurm-{job}.out")
    others = slurm.diagnose(job, user="other")
    assert others["job"]["state"] == "failed" and "absent_package" not in json.dumps(others)
    assert "ask user to run" in skipped(others)
    assert leader(slurm.diagnose(job, user="root")) == ITS_CAUSE
