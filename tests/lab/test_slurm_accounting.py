"""Accounts, limits, slurmdbd and its database."""

import pytest
from rig.machine import wait_for

ENFORCED = {"accounting": True, "AccountingStorageEnforce": "associations,limits,qos"}


def change(slurm, command, shows):
    """slurmdbd passes a change on to the controller in its own time."""
    slurm.head.root(command)
    wait_for(lambda: shows in slurm.head.root("scontrol show assoc_mgr"), f"the controller to know {shows}")


@pytest.mark.reproduces("slurm/account-not-associated")
def test_account_of_another_project(slurm, fault):
    fault.ranks_first(slurm.start(**ENFORCED).refusal("#SBATCH --account=physics\ntrue"))
    command = fault.fix("--account", ACCOUNT="science", PARTITION="batch", SCRIPT="job.sh")
    fault.is_gone(slurm.outcome(slurm.submit_with(command)))


@pytest.mark.reproduces("slurm/qos-not-permitted")
def test_qos_not_granted(slurm, fault):
    change(slurm.start(**ENFORCED), "sacctmgr -i add qos long", "QOS=long")
    fault.ranks_first(slurm.refusal(options="--qos=long"))
    slurm.head.root(fault.fix("qos+=", USER="user", QOS="long"), stdin="y\n")
    wait_for(lambda: slurm.head.attempt("sbatch --test-only --qos=long job.sh").returncode == 0, "the grant")
    fault.is_gone(slurm.outcome(slurm.submit(options="--qos=long")))


@pytest.mark.reproduces("slurm/limit-wall-time")
def test_longer_than_the_qos_allows(slurm, fault):
    change(slurm.start(**ENFORCED), "sacctmgr -i modify qos normal set MaxWall=10", "MaxWallPJ=10")
    job = slurm.wait(slurm.submit(options="--time=30"), reason="QOSMaxWall")
    fault.ranks_first(slurm.diagnose(job))
    slurm.head.run(fault.fix("TimeLimit", **{"HH:MM:SS": "00:10:00"}))
    fault.is_gone(slurm.outcome(job))


@pytest.mark.reproduces("slurm/limit-submitted-jobs")
def test_too_many_jobs_queued(slurm, fault):
    change(slurm.start(**ENFORCED), "sacctmgr -i modify user user set MaxSubmitJobs=2", "MaxSubmitJobs=2")
    fault.ranks_first(slurm.refusal(options="--array=1-3"))
    fault.fix("smaller batches")
    fault.is_gone(slurm.outcome(slurm.submit(options="--array=1")))


@pytest.mark.reproduces("slurm/slurmdbd-not-running")
def test_slurmdbd_stopped(slurm, fault):
    slurm.start(accounting=True).stop_daemon(slurm.head, "slurmdbd")
    fault.ranks_first(slurm.head.diagnose(text=slurm.head.fail("sacct")))
    fault.ranks_first(slurm.diagnose_host())

    slurm.head.root(fault.fix("enable --now"))
    slurm.wait_for_slurmdbd()
    fault.is_gone(slurm.outcome(slurm.submit()))
    fault.is_gone(slurm.diagnose_host())


@pytest.mark.reproduces("slurm/dbd-database-access-denied")
def test_database_password_differs(slurm, fault):
    slurm.configure(accounting=True).start_database()
    slurm.head.root("""mariadb -e "alter user slurm@localhost identified by 'another'" """)
    slurm.start_daemon(slurm.head, "slurmdbd")
    slurm.wait_for_log(slurm.head, "slurmdbd", "Access denied")
    fault.ranks_first(slurm.diagnose_host())

    slurm.head.root("mariadb", stdin=fault.fix("ALTER USER", PASSWORD="lab-only"))
    slurm.start_accounting()
    fault.is_gone(slurm.start_scheduler().outcome(slurm.submit()))
    fault.is_gone(slurm.diagnose_host())


@pytest.mark.reproduces("slurm/dbd-dies-after-reconnecting")
def test_slurmdbd_must_create_its_database(slurm, fault):
    slurm.configure(accounting=True).start_database(create=False)
    slurm.head.attempt("systemctl start slurmdbd", user="root")
    slurm.wait_for_log(slurm.head, "slurmdbd", "fatal")
    fault.ranks_first(slurm.diagnose_host())

    slurm.head.root(fault.fix("Start slurmdbd again"))
    slurm.start_accounting()
    fault.is_gone(slurm.start_scheduler().outcome(slurm.submit()))
    fault.is_gone(slurm.diagnose_host())
