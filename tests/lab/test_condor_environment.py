"""A job's environment is not that of the shell that submitted it."""

import pytest

TOOL = "#!/bin/sh\necho aligned\n"


@pytest.mark.reproduces("htcondor/getenv-forbidden")
def test_getenv_forbidden(condor, fault):
    condor.start("SUBMIT_ALLOW_GETENV = false").describe("getenv = true", script='test "$HOME" = /home/user')
    fault.ranks_first(condor.diagnose_refusal())

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("Name the variables"))))


@pytest.mark.reproduces("htcondor/path-not-inherited")
def test_path_not_inherited(condor, fault):
    condor.start().head.write("bin/align", TOOL, mode="755")
    condor.describe(script="align")
    shell = "export PATH=~/bin:$PATH; align >/dev/null; condor_submit job.sub"
    condor.head.run(shell)
    fault.ranks_first(condor.diagnose_ended("1.0", 127))

    condor.describe(fault.fix("getenv"), script="align")
    condor.head.run(shell)
    fault.is_gone(condor.diagnose_ended("2.0"))


@pytest.mark.reproduces("htcondor/home-not-set")
def test_home_not_set(condor, fault):
    work = "python3 -c 'import os; print(os.environ[\"HOME\"])'"
    fault.ranks_first(condor.diagnose(condor.start().run(script=work, exit_code=1)))

    fault.is_gone(condor.diagnose(condor.run(script=fault.fix("export") + "\n" + work)))


@pytest.mark.reproduces("htcondor/threads-limited-by-request-cpus")
def test_one_thread_in_batch(condor, fault):
    condor.start().head.run("OMP_NUM_THREADS=8 env >shell.env")
    condor.run(script="env >job.env")
    fault.ranks_first(condor.head.diagnose("--good", "shell.env", "job.env"))

    condor.finish(condor.submit_again(fault.fix("request_cpus")))
    assert "OMP_NUM_THREADS=8" in condor.head.run("cat job.env").splitlines()
    fault.is_gone(condor.head.diagnose("--good", "shell.env", "job.env"))


@pytest.mark.reproduces("env/batch-differs-from-interactive")
def test_getenv_does_not_read_the_profile(condor, fault):
    head = condor.start().head
    head.write("/opt/align/bin/align", TOOL, user="root", mode="755")
    head.write("/opt/modules/align.lua", 'prepend_path("PATH", "/opt/align/bin")\n', user="root")
    head.write("/etc/profile.d/site.sh", "module use /opt/modules\nmodule load align\n", user="root")
    head.run("bash -lc 'align; env >login.env'")
    condor.run("getenv = true", script="env >job.env; align", exit_code=127)
    fault.ranks_first(head.diagnose("job.err", "job.sub", "--good", "login.env", "job.env"))

    wrapper = fault.fix("wrapper", NAME="align").replace("./program", "align")
    fault.is_gone(condor.diagnose(condor.run("getenv = true", script=wrapper)))
