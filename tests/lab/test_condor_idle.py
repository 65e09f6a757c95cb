"""Jobs that never start."""

import pytest


@pytest.mark.reproduces("htcondor/idle-memory-too-large")
def test_memory_in_the_wrong_unit(condor, fault):
    job = condor.start().submit("request_memory = 4000000")
    fault.ranks_first(condor.diagnose(job))

    condor.head.run(fault.fix("condor_qedit"))
    fault.is_gone(condor.diagnose_ended(job))


@pytest.mark.reproduces("htcondor/idle-cpus-too-many")
def test_more_cpus_than_any_machine(condor, fault):
    job = condor.start().submit("request_cpus = 64")
    fault.ranks_first(condor.diagnose(job))

    condor.head.run(fault.fix("condor_qedit"))
    fault.is_gone(condor.diagnose_ended(job))


@pytest.mark.reproduces("htcondor/requirements-match-nothing")
def test_attribute_that_no_machine_has(condor, fault):
    job = condor.start().submit("requirements = TARGET.HasMatlab")
    assert "HasMatlab" in fault.ranks_first(condor.diagnose(job))["title"]

    condor.restart("HasMatlab = true\n" + fault.fix("STARTD_ATTRS", ATTRIBUTE="HasMatlab"))
    fault.is_gone(condor.diagnose_ended(job))


@pytest.mark.reproduces("htcondor/idle-start-refuses")
def test_start_policy_wants_an_attribute(condor, fault):
    job = condor.start('START = TARGET.ProjectName =?= "physics"').submit()
    fault.ranks_first(condor.diagnose(job))

    condor.head.run(fault.fix("condor_qedit", ATTRIBUTE="ProjectName", VALUE="physics"))
    fault.is_gone(condor.diagnose_ended(job))
