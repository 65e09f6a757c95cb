"""Jobs that Slurm starts, and that then end badly."""

import pytest


@pytest.mark.reproduces("job/out-of-memory")
def test_memory_request_too_small(slurm, fault):
    slurm.start(accounting=True, JobAcctGatherParams="OverMemoryKill")
    work = "python3 -c 'import time; held = b\"x\" * (150 << 20); time.sleep({})'"
    job = slurm.wait(slurm.submit("#SBATCH --mem=100M\n" + work.format(100)), "FAILED|CANCELLED|OUT_OF_MEMORY")
    slurm.wait_for_accounting(job)
    fault.ranks_first(slurm.diagnose(job))

    fault.is_gone(slurm.diagnose(slurm.run(fault.fix("--mem") + "\n" + work.format(3))))
