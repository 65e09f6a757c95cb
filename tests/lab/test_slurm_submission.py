"""Jobs that sbatch refuses. No job exists, so its message is pasted."""

import pytest


def resubmitted(slurm, command):
    return slurm.outcome(slurm.submit_with(command))


@pytest.mark.reproduces("slurm/partition-does-not-exist")
def test_partition_from_another_site(slurm, fault):
    fault.ranks_first(slurm.start().refusal("#SBATCH --partition=compute\ntrue"))
    fault.is_gone(resubmitted(slurm, fault.fix("--partition", PARTITION="batch", SCRIPT="job.sh")))


@pytest.mark.reproduces("slurm/no-default-partition")
def test_no_default_partition(slurm, fault):
    fault.ranks_first(slurm.start(PartitionName="batch Nodes=ALL").refusal())
    fault.is_gone(resubmitted(slurm, fault.fix("--partition", PARTITION="batch", SCRIPT="job.sh")))


@pytest.mark.reproduces("slurm/memory-request-exceeds-nodes")
def test_more_memory_than_any_node_has(slurm, fault):
    fault.ranks_first(slurm.start().refusal("#SBATCH --mem=2G\ntrue"))
    fault.is_gone(resubmitted(slurm, fault.fix("--mem", SIZE="1900M", SCRIPT="job.sh")))


@pytest.mark.reproduces("slurm/cpu-request-exceeds-nodes")
def test_more_cpus_than_any_node_has(slurm, fault):
    fault.ranks_first(slurm.start().refusal(options="--cpus-per-task=16"))
    fault.fix("Lower --cpus-per-task")
    fault.is_gone(resubmitted(slurm, "sbatch --cpus-per-task=4 job.sh"))


@pytest.mark.reproduces("slurm/time-request-exceeds-partition")
def test_more_time_than_the_partition_allows(slurm, fault):
    slurm.start(EnforcePartLimits="ALL")
    fault.ranks_first(slurm.refusal("#SBATCH --time=2-00:00:00\ntrue"))
    fault.is_gone(resubmitted(slurm, fault.fix("sbatch --time", SCRIPT="job.sh", **{"HH:MM:SS": "01:00:00"})))


@pytest.mark.reproduces("slurm/script-dos-line-breaks")
def test_script_saved_on_windows(slurm, fault):
    fault.ranks_first(slurm.start().refusal("#!/bin/bash\r\nhostname\r\ntrue"))
    slurm.head.run(fault.fix("sed", SCRIPT="job.sh"))
    fault.is_gone(resubmitted(slurm, "sbatch job.sh"))


@pytest.mark.reproduces("slurm/script-no-shebang")
def test_script_names_no_interpreter(slurm, fault):
    slurm.start().head.write("job.sh", "hostname\n")
    fault.ranks_first(slurm.head.diagnose(text=slurm.head.fail("sbatch job.sh")))
    fault.is_gone(slurm.outcome(slurm.submit(fault.fix("first line") + "\nhostname")))


@pytest.mark.reproduces("slurm/gres-request-unknown")
def test_gpu_on_a_cluster_with_none(slurm, fault):
    fault.ranks_first(slurm.start().refusal(options="--gres=gpu:1"))
    fault.fix("remove it if the job needs no GPU")
    fault.is_gone(slurm.outcome(slurm.submit()))


@pytest.mark.reproduces("slurm/feature-unknown")
def test_feature_that_no_node_has(slurm, fault):
    slurm.start(NodeName="node01 CPUs=4 RealMemory=2000 Features=zen3")
    fault.ranks_first(slurm.refusal("#SBATCH --constraint=skylake\ntrue"))
    fault.is_gone(resubmitted(slurm, fault.fix("--constraint", FEATURE="zen3", SCRIPT="job.sh")))


@pytest.mark.reproduces("slurm/array-index-too-large")
def test_array_index_past_the_limit(slurm, fault):
    fault.ranks_first(slurm.start().refusal(options="--array=5000"))
    fault.fix("Raise MaxArraySize")
    slurm.set(MaxArraySize=5001)
    slurm.restart_daemon(slurm.head, "slurmctld")
    fault.is_gone(resubmitted(slurm, "sbatch --array=5000 job.sh"))


@pytest.mark.reproduces("slurm/directive-malformed")
def test_space_in_a_directive(slurm, fault):
    fault.ranks_first(slurm.start().refusal("#SBATCH --job-name=my run\ntrue"))
    fault.is_gone(slurm.outcome(slurm.submit(fault.fix("Quote") + "\ntrue")))


@pytest.mark.reproduces("slurm/dependency-job-id-invalid")
def test_dependency_on_the_whole_message(slurm, fault):
    slurm.start().write_script("true")
    slurm.head.run("cp job.sh first.sh; cp job.sh second.sh")
    said = slurm.head.fail('id=$(sbatch first.sh); sbatch --dependency="afterok:$id" second.sh')
    fault.ranks_first(slurm.head.diagnose(text=said))
    fault.is_gone(resubmitted(slurm, fault.fix("--parsable")))
