"""Jobs that HTCondor puts on hold, or that fail in their sandbox."""

import pytest
from rig.fault import assert_no_alarm

# Without cgroups, limits are enforced by the site's policy.
LIMIT = """
    SYSTEM_PERIODIC_HOLD = JobStatus == 2 && {0}Usage > Request{0}
    SYSTEM_PERIODIC_HOLD_REASON = "{0} usage exceeded the job's request"
"""


def until_told(work):
    """It goes on until the limit is noticed, or the test lets it end."""
    return f"{work}\nuntil [ -e /home/user/enough ]; do sleep .2; done"


def diagnose_held(condor, commands="", script="true"):
    return condor.diagnose(condor.wait(condor.submit(commands, script), "held"))


def let_it_end(condor, usage):
    """Once the job runs again and its usage is known, the policy has had its chance."""
    condor.wait_until("1.0", f"JobStatus == 2 && NumJobStarts == 2 && {usage}")
    assert_no_alarm(condor.diagnose("1.0"), ("inconclusive",))
    condor.head.run("touch enough")
    return condor.diagnose_ended("1.0")


@pytest.mark.reproduces("htcondor/memory-request-exceeded")
def test_memory_request_too_small(condor, fault):
    condor.start(LIMIT.format("Memory"))
    work = until_told("python3 -c 'import time; held = b\"x\" * (150 << 20); time.sleep(300)' &")
    fault.ranks_first(diagnose_held(condor, "request_memory = 128MB", work))

    assert fault.fix("request_memory") == "request_memory = 300MB"
    condor.head.run(fault.fix("condor_qedit"))
    assert condor.show("1.0", "RequestMemory") == "300"
    fault.is_gone(let_it_end(condor, "MemoryUsage > 128 && MemoryUsage < RequestMemory"))


@pytest.mark.reproduces("htcondor/disk-request-exceeded")
def test_disk_request_too_small(condor, fault):
    condor.start(LIMIT.format("Disk"))
    work = until_told("mkdir work; head -c 30M /dev/zero >work/table")
    fault.ranks_first(diagnose_held(condor, "request_disk = 10MB", work))

    assert fault.fix("request_disk") == "request_disk = 100MB"
    condor.head.run(fault.fix("condor_qedit"))
    assert condor.show("1.0", "RequestDisk") == str(100 * 1024)
    fault.is_gone(let_it_end(condor, "DiskUsage < RequestDisk"))


@pytest.mark.reproduces("htcondor/input-file-missing")
def test_input_file_missing(condor, fault):
    fault.ranks_first(diagnose_held(condor.start(), "transfer_input_files = in.csv", "cat in.csv"))

    condor.head.run("touch in.csv; " + fault.fix("in place"))
    fault.is_gone(condor.diagnose_ended("1.0"))


@pytest.mark.reproduces("htcondor/output-file-missing")
def test_output_file_never_written(condor, fault):
    fault.ranks_first(diagnose_held(condor.start(), "transfer_output_files = fit.csv"))

    fault.is_gone(
        condor.diagnose(condor.run("transfer_output_files = fit.csv", fault.fix("touch", OUTPUT_FILE="fit.csv")))
    )


@pytest.mark.reproduces("htcondor/output-directory-missing")
def test_output_remapped_to_a_missing_folder(condor, fault):
    # 23.9 creates the folder of a relative path by itself.
    remap = 'transfer_output_remaps = "fit = /home/user/results/fit"'
    fault.ranks_first(diagnose_held(condor.start(), remap, "touch fit"))

    condor.head.run(fault.fix("mkdir"))
    fault.is_gone(condor.diagnose_ended("1.0"))


@pytest.mark.reproduces("htcondor/interpreter-missing")
def test_interpreter_missing(condor, fault):
    fault.ranks_first(diagnose_held(condor.start(), script="#!/opt/conda/bin/python\nprint(1)"))

    fault.is_gone(condor.diagnose(condor.run(script=fault.fix("#!") + "\nprint(1)")))


@pytest.mark.reproduces("htcondor/allowed-duration-exceeded")
def test_allowed_duration_exceeded(condor, fault):
    fault.ranks_first(diagnose_held(condor.start(), "allowed_execute_duration = 1", until_told("")))

    job = condor.submit_again(fault.fix("Raise the limit"))
    condor.wait_until(job, "JobStatus == 2 && time() - JobCurrentStartDate > 3")
    condor.head.run("touch enough")
    fault.is_gone(condor.diagnose_ended(job))


@pytest.mark.reproduces("htcondor/file-not-in-sandbox")
def test_script_not_transferred(condor, fault):
    condor.start().head.run("mkdir data; touch data/in.csv; echo 'open(\"data/in.csv\")' >fit.py")
    fault.ranks_first(condor.diagnose(condor.run(script="python3 fit.py", exit_code=2)))

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("transfer_input_files"))))
