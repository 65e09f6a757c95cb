"""Daemons, MUNGE, clocks and nodes, as an admin sees them with --host."""

import pytest


def assert_mended(slurm, fault, machine):
    slurm.wait_until_idle()
    fault.is_gone(slurm.outcome(slurm.submit()))
    fault.is_gone(slurm.diagnose_host(machine))


@pytest.mark.reproduces("slurm/slurmctld-not-running")
def test_controller_stopped(slurm, fault):
    slurm.start().stop_daemon(slurm.head, "slurmctld")
    fault.ranks_first(slurm.diagnose_host())
    slurm.head.root(fault.fix("enable --now"))
    assert_mended(slurm, fault, slurm.head)


@pytest.mark.reproduces("slurm/slurmd-not-running")
def test_slurmd_stopped(slurm, fault):
    slurm.start(SlurmdTimeout=6, MessageTimeout=3).stop_daemon(slurm.node, "slurmd")
    slurm.wait_for_node("down")
    fault.ranks_first(slurm.diagnose_host())
    fault.ranks_first(slurm.diagnose_host(slurm.node))

    slurm.node.root(fault.fix("enable --now"))
    slurm.head.root(fault.fix("RESUME", NODE="node01"))
    assert_mended(slurm, fault, slurm.head)


@pytest.mark.reproduces("slurm/munged-not-running")
def test_munged_stopped(slurm, fault):
    slurm.start().stop_daemon(slurm.node, "munged")
    fault.ranks_first(slurm.diagnose_host(slurm.node))
    slurm.node.root(fault.fix("enable --now"))
    assert_mended(slurm, fault, slurm.node)


@pytest.mark.reproduces("slurm/munge-key-mismatch")
def test_node_has_its_own_munge_key(slurm, fault):
    slurm.configure().node.root("mungekey --create --force; chown munge: /etc/munge/munge.key; systemctl restart munge")
    slurm.start_daemon(slurm.head, "slurmctld")
    slurm.start_daemon(slurm.node, "slurmd")
    slurm.wait_for_log(slurm.head, "slurmctld", "Munge decode failed")
    fault.ranks_first(slurm.diagnose_host())

    # The machines have no ssh, so the key goes by the shared /home.
    on_node = fault.fix("scp").partition("ssh NODE ")[2]
    slurm.head.root("cp -p /etc/munge/munge.key /home/")
    slurm.node.root(f"mv /home/munge.key /etc/munge/; bash -ec {on_node}")
    assert_mended(slurm, fault, slurm.head)


@pytest.mark.reproduces("slurm/munge-permissions")
def test_munge_key_readable_by_all(slurm, fault):
    slurm.start().node.root("chmod 644 /etc/munge/munge.key")
    fault.ranks_first(slurm.node.diagnose(text=slurm.node.fail("systemctl restart munge", user="root")))
    fault.ranks_first(slurm.diagnose_host(slurm.node))
    slurm.node.root(fault.fix("chmod"))
    assert_mended(slurm, fault, slurm.node)


@pytest.mark.reproduces("slurm/clock-skew")
def test_node_clock_is_behind(slurm, fault):
    slurm.configure().start_daemon(slurm.head, "slurmctld")
    slurm.node.root("""
        export LD_PRELOAD=$(echo /usr/lib/*/faketime/libfaketimeMT.so.1) FAKETIME=-11m FAKETIME_DISABLE_SHM=1
        systemctl restart munge slurmd
    """)
    slurm.wait_for_log(slurm.head, "slurmctld", "Munge decode failed")
    fault.ranks_first(slurm.diagnose_host())

    # The machines share a kernel, so the clock is stepped by dropping the false one.
    fault.fix("step the wrong clock")
    slurm.node.root("systemctl restart munge slurmd")
    assert_mended(slurm, fault, slurm.head)


@pytest.mark.reproduces("slurm/node-memory-too-low")
def test_node_has_less_memory_than_declared(slurm, fault):
    hardware = slurm.configure().node.root("slurmd -C | head -1 | grep -o 'node01.*RealMemory=[0-9]*'")
    layout, _, memory = hardware.rpartition("=")
    slurm.set(SlurmdParameters=None, NodeName=f"{layout}={2 * int(memory)}")
    slurm.restart()
    slurm.wait_for_node("inval|drain")
    fault.ranks_first(slurm.diagnose_host())
    fault.ranks_first(slurm.diagnose_host(slurm.node))

    fault.fix("Set RealMemory a few percent below")
    slurm.set(NodeName=f"{layout}={int(memory) * 97 // 100}")
    slurm.restart()
    slurm.wait_for_node("drained\n")
    slurm.head.root(fault.fix("RESUME", NODE="node01"))
    assert_mended(slurm, fault, slurm.head)


@pytest.mark.reproduces("slurm/node-cpus-differ")
def test_node_has_fewer_cpus_than_declared(slurm, fault):
    slurm.configure(SlurmdParameters=None, NodeName="node01 CPUs=1024 RealMemory=500").restart()
    slurm.wait_for_node("inval|drain")
    fault.ranks_first(slurm.diagnose_host())
    fault.ranks_first(slurm.diagnose_host(slurm.node))

    fault.fix("Copy the CPU figures from slurmd -C")
    slurm.set(NodeName=slurm.node.root("slurmd -C | grep -o 'node01.*RealMemory='") + "500")
    slurm.restart()
    slurm.wait_for_node("drained\n")
    slurm.head.root(fault.fix("RESUME", NODE="node01"))
    assert_mended(slurm, fault, slurm.node)


@pytest.mark.reproduces("slurm/config-syntax-error")
def test_misspelt_setting(slurm, fault):
    slurm.configure(SchedularType="sched/backfill").head.fail("systemctl start slurmctld", user="root")
    fault.ranks_first(slurm.diagnose_host())
    fault.fix("Correct or remove the line")
    slurm.set(SchedularType=None, SchedulerType="sched/backfill")
    assert_mended(slurm.start_scheduler(), fault, slurm.head)


@pytest.mark.reproduces("slurm/state-directory-unwritable")
def test_state_folder_belongs_to_root(slurm, fault):
    slurm.configure().head.root("chown root: /var/lib/slurm/slurmctld")
    slurm.head.attempt("systemctl start slurmctld", user="root")
    slurm.wait_for_log(slurm.head, "slurmctld", "fatal")
    fault.ranks_first(slurm.diagnose_host())
    slurm.head.root(fault.fix("chown", STATE_DIRECTORY="/var/lib/slurm/slurmctld"))
    assert_mended(slurm.start_scheduler(), fault, slurm.head)
