"""Jobs that condor_submit refuses. There is no job yet, so its message is pasted."""

import pytest


@pytest.mark.reproduces("htcondor/submit-executable-not-found")
def test_interpreter_named_without_its_path(condor, fault):
    condor.start().head.write("fit.py", "print('fitted')\n")
    condor.describe("executable = python3\narguments = fit.py\ntransfer_input_files = fit.py")
    fault.ranks_first(condor.diagnose_refusal())

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("full path"))))


@pytest.mark.reproduces("htcondor/submit-arguments-quoting")
def test_arguments_quoted_as_for_a_shell(condor, fault):
    condor.start().describe('arguments = --title "two words"', script='test "$2" = "two words"')
    fault.ranks_first(condor.diagnose_refusal())

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("new syntax"))))


@pytest.mark.reproduces("htcondor/submit-no-queue")
def test_no_queue_line(condor, fault):
    condor.start().describe()
    condor.head.run("sed -i /^queue/d job.sub")
    fault.ranks_first(condor.head.diagnose(text=condor.head.attempt("condor_submit job.sub").stdout))

    condor.head.run("cat >>job.sub", stdin=fault.fix("last line") + "\n")
    fault.is_gone(condor.diagnose_ended(condor.submit_again()))


@pytest.mark.reproduces("htcondor/submit-as-root")
def test_submitted_by_root(condor, fault):
    condor.start().describe()
    fault.ranks_first(condor.diagnose_refusal(user="root"))

    condor.head.root("cd ~user; " + fault.fix("runuser", USER="user"))
    job = condor.head.run("condor_q -af ClusterId | grep . || condor_history -af ClusterId")
    fault.is_gone(condor.diagnose_ended(job))
