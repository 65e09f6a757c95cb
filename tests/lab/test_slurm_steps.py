"""Jobs whose srun fails."""

import pytest


@pytest.mark.reproduces("slurm/exec-program-not-found")
def test_program_only_on_the_login_node(slurm, fault):
    slurm.start().head.root("cp /bin/true /usr/local/bin/solver")
    fault.ranks_first(slurm.diagnose(slurm.run("srun /usr/local/bin/solver", state="FAILED")))
    fault.fix("a file system that every node mounts")
    slurm.head.run("cp /usr/local/bin/solver .")
    fault.is_gone(slurm.outcome(slurm.submit("srun /home/user/solver")))


@pytest.mark.reproduces("slurm/exec-not-executable")
def test_program_not_executable(slurm, fault):
    slurm.start().head.write("solve.sh", "#!/bin/bash\ntrue\n")
    fault.ranks_first(slurm.diagnose(slurm.run("srun ./solve.sh", state="FAILED")))
    slurm.head.run(fault.fix("chmod"))
    fault.is_gone(slurm.outcome(slurm.submit("srun ./solve.sh")))


@pytest.mark.reproduces("slurm/step-cpus-exceed-allocation")
def test_step_wants_more_tasks(slurm, fault):
    fault.ranks_first(slurm.diagnose(slurm.start().run("srun --ntasks=4 true", "--ntasks=1", state="FAILED")))
    command = fault.fix("--ntasks", SCRIPT="job.sh", **{"=N": "=4", "=C": "=1"})
    fault.is_gone(slurm.outcome(slurm.submit_with(command)))


@pytest.mark.reproduces("slurm/step-memory-exceeds-allocation")
def test_step_wants_more_memory(slurm, fault):
    fault.ranks_first(slurm.diagnose(slurm.start().run("srun --mem=1G true", "--mem=500M", state="FAILED")))
    fault.fix("Remove the memory option from srun")
    fault.is_gone(slurm.outcome(slurm.submit("srun true", "--mem=500M")))


@pytest.mark.reproduces("slurm/step-nodes-not-in-allocation")
def test_step_wants_more_nodes(slurm, fault):
    fault.ranks_first(slurm.diagnose(slurm.start(nodes=2).run("srun --nodes=2 true", state="FAILED")))
    command = fault.fix("--nodes", SCRIPT="job.sh", **{"=N": "=2", "=T": "=1", "=C": "=1"})
    fault.is_gone(slurm.outcome(slurm.submit_with(command)))


@pytest.mark.reproduces("slurm/export-drops-path")
def test_step_gets_no_environment(slurm, fault):
    script = "srun hostname"
    fault.ranks_first(slurm.diagnose(slurm.start().run(script, "--export=NONE", state="FAILED")))
    fault.is_gone(slurm.outcome(slurm.submit(f"{fault.fix('SLURM_EXPORT_ENV')}\n{script}", "--export=NONE")))
