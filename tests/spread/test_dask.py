"""A real Dask cluster of processes on loopback."""

import os
import signal
import socket

import pytest
from spread_logs import controller_log

from troubleshoot import InputError, Text, diagnose
from troubleshoot.scan import windows
from troubleshoot.spread import cluster as spread_cluster
from troubleshoot.spread import remote


@pytest.fixture(scope="module")
def client(require):
    from importlib.util import find_spec

    require(find_spec("distributed"), "the 'cluster' extra")
    from distributed import Client, LocalCluster

    diagnose(text="compile the rules once, for all the workers")
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        yield client


@pytest.fixture
def logs(tmp_path, monkeypatch):
    """One file of two sections, and enough small ones for several tasks."""
    padding = ("." * 999 + "\n") * (windows.SECTION_BYTES // 1000 + 1100)
    (tmp_path / "slurmctld.log").write_text(controller_log(0, 100) + padding + controller_log(1, 100))
    for job in range(300):
        (tmp_path / f"slurm-{job}.out").write_text("Disk quota exceeded\n" if job % 7 else "")
    monkeypatch.chdir(tmp_path)
    return "."


def test_the_report_is_that_of_one_process(client, logs):
    sources = logs, Text(controller_log(2, 50))
    alone = diagnose(*sources)
    assert len(alone.findings) > 2
    assert diagnose(*sources, scheduler=client.scheduler.address) == alone


def test_a_worker_that_is_killed_in_mid_run_changes_nothing(client, logs, monkeypatch):
    victim, pid = min(client.run(os.getpid).items())
    take_result = spread_cluster._Cluster._result
    killed = []

    def kill_first(self, future):
        if not killed:
            # Each worker was given some of the tasks, and no result has been taken yet.
            while not (client.processing()[victim] or client.has_what()[victim]):
                pass
            os.kill(pid, signal.SIGKILL)
            killed.append(pid)
        return take_result(self, future)

    monkeypatch.setattr(spread_cluster._Cluster, "_result", kill_first)
    assert diagnose(logs, scheduler=client.scheduler.address) == diagnose(logs)
    assert killed
    client.wait_for_workers(2)


def test_a_worker_with_other_rules_is_an_error(client, logs, pack):
    pack.symptoms("extra: 'only this worker knows'")
    odd = min(client.nthreads())

    def use_pack(path):
        os.environ["TROUBLESHOOT_RULES"] = path
        remote._knowledge.cache_clear()

    client.run(use_pack, str(pack.root), workers=[odd])
    try:
        with pytest.raises(InputError, match=f"worker {odd}: it has other rules"):
            diagnose(logs, scheduler=client.scheduler.address)
    finally:
        client.run(use_pack, "", workers=[odd])


def test_a_worker_without_the_files_is_an_error(client, tmp_path, require):
    require(os.path.isdir("/proc/self/fd"), "Linux's /proc")
    (tmp_path / "job.err").write_text("Disk quota exceeded\n")
    # Only this process has anything at this path, as with a disk that is not shared.
    folder = os.open(tmp_path, os.O_RDONLY)
    try:
        with pytest.raises(InputError, match=r"cannot read /proc/self/fd/\d+/job.err.*every worker shares"):
            diagnose(f"/proc/self/fd/{folder}/job.err", scheduler=client.scheduler.address)
    finally:
        os.close(folder)


def test_a_scheduler_that_does_not_answer_is_an_error(client, monkeypatch):
    monkeypatch.setattr(spread_cluster, "SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="no Dask scheduler answers at"):
            diagnose(text="x", scheduler=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
