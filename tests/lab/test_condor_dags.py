"""DAGs that fail. `--job` is given DAGMan's own job."""

import pytest


@pytest.mark.reproduces("htcondor/dag-node-failed")
def test_node_fails_without_a_word(condor, fault):
    condor.start().describe(script="test -e /home/user/mended")
    fault.ranks_first(condor.diagnose_ended(condor.submit_dag("JOB fit job.sub\n"), 1))

    condor.head.run("touch mended")
    fault.is_gone(condor.diagnose_ended(condor.submit_dag(command=fault.fix("rescue", FILE="flow"))))


@pytest.mark.reproduces("htcondor/dag-submit-file-missing")
def test_submit_file_in_another_folder(condor, fault):
    condor.start().head.write("subdir/a.sub", "executable = /bin/true\nqueue\n")
    fault.ranks_first(condor.diagnose_ended(condor.submit_dag("JOB A a.sub\n"), 1))

    fault.is_gone(condor.diagnose_ended(condor.submit_dag(fault.fix("DIR") + "\n")))
