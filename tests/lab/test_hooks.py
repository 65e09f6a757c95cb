"""The epilog and the POST script that the manual gives."""

import pytest
from rig.image import CHECKOUT

HOOKS = CHECKOUT / "examples" / "hooks"
FAILING = "python3 -c 'import no_such_package'"


@pytest.mark.parametrize("release", ["trixie", "bookworm"])
def test_epilog_writes_as_the_owner_and_leaves_the_node_up(slurm):
    slurm.head.write("/home/epilog.sh", (HOOKS / "epilog.sh").read_text(), user="root", mode="755")
    slurm.start(Epilog="/home/epilog.sh")

    failed = slurm.run(FAILING, "--output='my run.out'", state="FAILED")
    diagnosis = slurm.head.run("cat 'my run.out.diagnosis'")
    assert f"Job {failed} (job.sh) failed with exit code 1" in diagnosis
    assert "error[env/python-package-missing]" in diagnosis
    assert slurm.head.run("stat -c %U 'my run.out.diagnosis'") == "user"

    slurm.head.fail(f"ls slurm-{slurm.run()}*.diagnosis")

    # Neither a link to a file of root's nor a broken install may do harm.
    slurm.head.run("ln -s /etc/hosts linked.out.diagnosis")
    slurm.run(FAILING, "--output=linked.out", state="FAILED")
    assert slurm.node.run("head -1 /etc/hosts") == "127.0.0.1 localhost"
    slurm.node.root("rm /usr/local/bin/troubleshoot")
    slurm.run(FAILING, state="FAILED")
    slurm.wait_until_idle()


def test_post_script_leaves_the_failed_node_failed(condor):
    condor.start()
    condor.head.write("post.sh", (HOOKS / "post.sh").read_text(), mode="755")
    condor.describe(name="good")
    condor.describe(script=FAILING, name="bad")
    condor.describe(script="kill -SEGV $$", name="crash")
    nodes = "".join(f"JOB {name} {name}.sub\n" for name in ("good", "bad", "crash"))
    dag = condor.submit_dag(nodes + "SCRIPT POST ALL_NODES post.sh $JOB $JOBID $RETURN\n")

    condor.finish(dag, exit_code=1)
    assert condor.head.run("grep ^DONE flow.dag.rescue001") == "DONE good"
    assert condor.head.run("ls *.diagnosis").split() == ["bad.diagnosis", "crash.diagnosis"]
    assert "error[env/python-package-missing]" in condor.head.run("cat bad.diagnosis")
    assert "error[job/segmentation-fault]" in condor.head.run("cat crash.diagnosis")
    leader = condor.diagnose(dag)["findings"][0]["id"]
    assert leader in ("env/python-package-missing", "job/segmentation-fault")
