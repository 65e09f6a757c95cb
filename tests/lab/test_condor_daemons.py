"""Faults of the daemons and their security, as the admin sees them with `--host`."""

import pytest
from rig.machine import wait_for


def check_that_it_works(condor, fault):
    condor.run()
    fault.is_gone(condor.diagnose_host())


@pytest.mark.reproduces("htcondor/valgrind-traces-procd")
def test_master_under_valgrind(condor, fault):
    # Tracing every daemon with memcheck would take minutes. Any tool prints the banner.
    others = "*condor_shared_port,*condor_collector,*condor_negotiator,*condor_schedd,*condor_startd"
    quick = "valgrind --tool=none"
    condor.start_master(f"{quick} --trace-children=yes --trace-children-skip='/usr/bin/*,/bin/*,{others}'")
    condor.wait_for_log("MasterLog", "unable to spawn the ProcD")
    fault.ranks_first(condor.diagnose_host())

    condor.stop()
    mended = fault.fix("untraced").replace("*condor_procd", f"*condor_procd,{others}")
    condor.head.root(f"{mended.replace('valgrind', quick)} </dev/null &>/dev/null &")
    condor.wait_until_up()
    check_that_it_works(condor, fault)


@pytest.mark.reproduces("htcondor/config-syntax-error")
def test_continuation_line_without_a_backslash(condor, fault):
    condor.configure("START = RequestCpus < 4 &&\n  (RequestMemory < 4096)")
    condor.head.fail("condor_master", user="root")
    assert "20-scenario.config" in fault.ranks_first(condor.diagnose_host())["title"]

    condor.configure("START = RequestCpus < 4 && \\\n  (RequestMemory < 4096)")
    condor.head.root(fault.fix("backslash").replace("systemctl start condor", "condor_master"))
    condor.wait_until_up()
    check_that_it_works(condor, fault)


@pytest.mark.reproduces("htcondor/schedd-not-running")
def test_submit_role_missing(condor, fault):
    roles = "DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR STARTD\n"
    condor.configure(roles)
    condor.start_master()
    wait_for(lambda: "slot" in condor.head.attempt("condor_status").stdout, "the slots")
    condor.describe()
    fault.ranks_first(condor.diagnose_refusal())

    check_that_it_works(condor.restart(roles + fault.fix("ROLE")), fault)


@pytest.mark.reproduces("htcondor/slots-exceed-machine")
def test_slots_larger_than_the_machine(condor, fault):
    slots = "SLOT_TYPE_1 = cpus=6\nNUM_SLOTS_TYPE_1 = 2\n"
    condor.configure(slots + "MASTER_BACKOFF_CONSTANT = 600")
    condor.start_master()
    condor.wait_for_log("MasterLog", "restarting")
    fault.ranks_first(condor.diagnose_host())

    check_that_it_works(condor.restart(slots + fault.fix("partitionable")), fault)


@pytest.mark.reproduces("htcondor/allow-write-denied")
def test_user_not_in_allow_write(condor, fault):
    allowed = "ALLOW_WRITE = condor@* other@example.org\n"
    condor.start(allowed).describe()
    condor.head.fail("condor_submit job.sub")
    fault.ranks_first(condor.diagnose_host())

    check_that_it_works(condor.restart(allowed + fault.fix("ALLOW_WRITE")), fault)
