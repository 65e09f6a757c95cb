"""Jobs that do not start."""

import pytest

HALF_AN_HOUR = {"HH:MM:SS": "00:30:00"}


@pytest.mark.reproduces("slurm/job-held")
def test_job_submitted_on_hold(slurm, fault):
    job = slurm.start().submit(options="--hold")
    fault.ranks_first(slurm.diagnose(job))
    slurm.head.run(fault.fix("release"))
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/dependency-never-satisfied")
def test_earlier_job_failed(slurm, fault):
    first = slurm.start().submit("python3 -c 'import absent_package'")
    second = slurm.wait(slurm.submit(options=f"--dependency=afterok:{first}"), reason="DependencyNeverSatisfied")
    report = slurm.diagnose(second)
    fault.ranks_first(report)
    assert (report["findings"][1]["id"], report["findings"][1]["jobs"]) == ("env/python-package-missing", [first])
    slurm.head.run(fault.fix("Dependency=", NEW_JOBID=slurm.submit()))
    fault.is_gone(slurm.outcome(second))


@pytest.mark.reproduces("slurm/partition-not-up")
def test_partition_down(slurm, fault):
    slurm.start().head.root("scontrol update PartitionName=batch State=DOWN")
    job = slurm.wait(slurm.submit(), reason="PartitionDown")
    fault.ranks_first(slurm.diagnose(job))
    slurm.head.root(fault.fix("State=UP", PARTITION="batch"))
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/node-drained")
def test_only_node_drained(slurm, fault):
    slurm.start().head.root("scontrol update NodeName=node01 State=DRAIN Reason='fan swap'")
    job = slurm.wait(slurm.submit(), reason="Nodes|ReqNodeNotAvail")
    fault.ranks_first(slurm.diagnose_host())
    report = slurm.diagnose(job)
    assert report["findings"][0]["id"] in ("slurm/node-drained", "slurm/pending-nodes-unavailable")
    assert any("fan swap" in each for each in report["job"]["details"])

    slurm.head.root(fault.fix("RESUME", NODE="node01"))
    fault.is_gone(slurm.outcome(job))
    fault.is_gone(slurm.diagnose_host())


@pytest.mark.reproduces("slurm/pending-maintenance")
def test_job_would_run_into_maintenance(slurm, fault):
    slurm.start().head.root(
        "scontrol create reservation start=now+45minutes duration=60 user=root flags=maint nodes=ALL"
    )
    job = slurm.wait(slurm.submit(options="--time=60"), reason="ReqNodeNotAvail")
    fault.ranks_first(slurm.diagnose(job))
    slurm.head.run(fault.fix("TimeLimit", **HALF_AN_HOUR))
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/pending-behind-other-jobs")
def test_node_is_busy(slurm, fault):
    slurm.start().wait(slurm.submit("until [ -e /home/user/done ]; do sleep .2; done", "-c4", "other"), "RUNNING")
    job = slurm.wait(slurm.submit(), reason="Resources")
    fault.ranks_first(slurm.diagnose(job))
    fault.fix("Wait")
    slurm.head.run("touch done")
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/time-request-exceeds-partition")
def test_queued_with_more_time_than_the_partition_allows(slurm, fault):
    job = slurm.wait(slurm.start().submit(options="--time=2:00:00"), reason="PartitionTimeLimit")
    report = slurm.diagnose(job)
    fault.ranks_first(report)
    assert "#SBATCH --time=01:00:00" in [each["line"] for each in report["job"]["resources"]]
    slurm.head.run(fault.fix("TimeLimit", **HALF_AN_HOUR))
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/node-count-outside-limits")
def test_more_nodes_than_the_partition_allows(slurm, fault):
    slurm.start(nodes=2, PartitionName="batch Nodes=ALL Default=YES MaxNodes=1")
    fault.ranks_first(slurm.diagnose(slurm.wait(slurm.submit(options="--nodes=2"), reason="PartitionNodeLimit")))
    command = fault.fix("--nodes", PARTITION="batch", SCRIPT="job.sh", **{"=N": "=1"})
    fault.is_gone(slurm.outcome(slurm.submit_with(command)))


@pytest.mark.reproduces("slurm/partition-group-denied")
def test_partition_of_another_group(slurm, fault):
    slurm.start().head.root("scontrol create PartitionName=owned Nodes=ALL AllowGroups=other")
    fault.ranks_first(slurm.diagnose(slurm.wait(slurm.submit("#SBATCH --partition=owned\ntrue"), reason="uid")))
    fault.is_gone(slurm.outcome(slurm.submit_with(fault.fix("--partition", PARTITION="batch", SCRIPT="job.sh"))))
