"""Jobs that Slurm starts, and that then end badly."""

import pytest


@pytest.mark.reproduces("job/out-of-memory")
def test_memory_request_too_small(slurm, fault):
    slurm.start(accounting=True, JobAcctGatherParams="OverMemoryKill")
    work = "python3 -c 'import time; held = b\"x\" * (150 << 20); time.sleep({})'"
    job = slurm.wait(slurm.submit("#SBATCH --mem=100M\n" + work.format(100)), "FAILED|CANCELLED|OUT_OF_MEMORY")
    slurm.wait_for_accounting(job)
    fault.ranks_first(slurm.diagnose(job))

    fault.is_gone(slurm.diagnose(slurm.run(fault.fix("--mem") + "\n" + work.format(3))))


@pytest.mark.reproduces("job/time-limit")
def test_time_limit_too_short(slurm, fault):
    job = slurm.wait(slurm.start().submit("#SBATCH --time=1\nsleep 600"), "RUNNING")
    fault.ranks_first(slurm.diagnose(slurm.finish(job, "TIMEOUT")))
    line = fault.fix("--time")
    assert line == "#SBATCH --time=00:02:00"
    job = slurm.submit(line + "\ntrue")
    assert slurm.show(job, "TimeLimit") == "00:02:00"
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("job/cancelled")
def test_cancelled_by_an_admin(slurm, fault):
    job = slurm.start().submit("touch started; sleep 600")
    slurm.head.run("until [ -e started ]; do sleep .1; done")
    slurm.head.root(f"scancel {job}")
    fault.ranks_first(slurm.diagnose(slurm.finish(job, "CANCELLED")))
    assert "uid 0" in slurm.head.root(fault.fix("REQUEST_KILL_JOB"))
    fault.fix("submit it again")
    fault.is_gone(slurm.outcome(slurm.submit()))


@pytest.mark.reproduces("job/preempted")
def test_preempted(slurm, fault):
    slurm.start(PreemptType="preempt/partition_prio", PreemptMode="CANCEL")
    slurm.head.root("scontrol create PartitionName=urgent Nodes=ALL PriorityTier=9 PreemptMode=OFF")
    job = slurm.submit("touch started; sleep 600", "-c4")
    slurm.head.run("until [ -e started ]; do sleep .1; done")
    slurm.submit(options="--partition=urgent", user="other")
    fault.ranks_first(slurm.diagnose(slurm.finish(job, "PREEMPTED")))
    assert "PreemptMode=OFF" in slurm.head.run(fault.fix("cannot be preempted"))
    fault.is_gone(slurm.outcome(slurm.submit(options="--partition=urgent")))


@pytest.mark.reproduces("slurm/node-failed-under-job")
def test_node_lost_under_the_job(slurm, fault):
    job = slurm.start(nodes=2).submit("touch started; sleep 600", "--no-requeue --nodelist=node01")
    slurm.head.run("until [ -e started ]; do sleep .1; done")
    slurm.head.root("scontrol update NodeName=node01 State=DOWN Reason='power supply'")
    fault.ranks_first(slurm.diagnose(slurm.finish(job, "NODE_FAIL")))
    slurm.write_script("true")
    fault.is_gone(slurm.outcome(slurm.submit_with(fault.fix("--requeue", SCRIPT="job.sh"))))


@pytest.mark.parametrize("release", ["bookworm"])
@pytest.mark.reproduces("slurm/output-directory-missing")
def test_output_folder_missing(slurm, fault):
    """From 23.02 on, Slurm makes the folder itself."""
    job = slurm.start().run("#SBATCH --output=results/today/%j.out\ntrue", state="FAILED")
    fault.ranks_first(slurm.diagnose(job))
    fault.is_gone(slurm.outcome(slurm.submit_with(fault.fix("mkdir", SCRIPT="job.sh"))))


@pytest.mark.reproduces("slurm/output-not-writable")
def test_output_in_anothers_folder(slurm, fault):
    job = slurm.start().run("#SBATCH --output=/home/other/logs/%j.out\ntrue", state="FAILED")
    fault.ranks_first(slurm.diagnose(job))
    command = fault.fix("--output", SCRIPT="job.sh", **{"/writable/path": "/home/user"})
    fault.is_gone(slurm.outcome(slurm.submit_with(command)))


@pytest.mark.reproduces("slurm/exec-bad-interpreter")
def test_interpreter_misspelt(slurm, fault):
    fault.ranks_first(slurm.diagnose(slurm.start().run("#!bin/bash\ntrue", state="FAILED")))
    fault.is_gone(slurm.outcome(slurm.submit(fault.fix("leading slash") + "\ntrue")))


@pytest.mark.reproduces("slurm/script-runs-from-spool")
def test_script_looks_beside_itself(slurm, fault):
    slurm.start().head.write("common.sh", "true\n")
    fault.ranks_first(slurm.diagnose(slurm.run('source "$(dirname "$0")/common.sh"', state="FAILED")))
    fault.is_gone(slurm.outcome(slurm.submit(fault.fix("SLURM_SUBMIT_DIR"))))


@pytest.mark.reproduces("slurm/prolog-failed")
def test_prolog_fails(slurm, fault):
    slurm.configure(Prolog="/etc/slurm/prolog")
    slurm.node.write("/etc/slurm/prolog", "#!/bin/sh\nexit 1\n", user="root", mode="755")
    job = slurm.start_scheduler().submit()
    slurm.wait_for_node("drained")
    slurm.wait(job, "PENDING")
    fault.ranks_first(slurm.diagnose_host())
    fault.ranks_first(slurm.diagnose(job))

    fault.fix("make it exit 0")
    slurm.node.write("/etc/slurm/prolog", "#!/bin/sh\nexit 0\n", user="root", mode="755")
    slurm.head.root(fault.fix("RESUME", NODE="node01"))
    # A requeued job would sit out two minutes first.
    slurm.head.root(f"scontrol update JobId={job} StartTime=now")
    fault.is_gone(slurm.outcome(job))
    fault.is_gone(slurm.diagnose_host())


@pytest.mark.reproduces("slurm/epilog-failed")
def test_epilog_finds_nothing_to_remove(slurm, fault):
    slurm.configure(Epilog="/etc/slurm/epilog")
    slurm.node.write("/etc/slurm/epilog", "#!/bin/sh\n/bin/rm /tmp/job-$SLURM_JOB_ID\n", user="root", mode="755")
    slurm.start_scheduler().run()
    slurm.wait_for_node("drained")
    job = slurm.wait(slurm.submit(), reason="Nodes|ReqNodeNotAvail")
    fault.ranks_first(slurm.diagnose(job))
    fault.ranks_first(slurm.diagnose_host(slurm.node))

    slurm.node.root("sed -i 's/rm /rm -f /' /etc/slurm/epilog")
    slurm.head.root(fault.fix("nothing to clean up", NODE="node01"))
    fault.is_gone(slurm.outcome(job))
    fault.is_gone(slurm.diagnose_host(slurm.node))
