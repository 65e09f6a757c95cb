title: srun asks for more memory than the job has on the node
cause: >-
  The step's --mem or --mem-per-cpu is more than the job's allocation. The value is on the srun line, or was
  inherited as SLURM_MEM_PER_NODE or SLURM_MEM_PER_CPU from the job that submitted this one.
symptoms:
  refused: 'Memory required by task is not available'
when:
  - all: [refused, slurm.step-refused]
    confidence: high
  - all: [refused]
    none: [slurm.submission-refused]
    confidence: medium
checks:
  - text: Inside the job, compare the variables with the allocation.
    command: env | grep ^SLURM_MEM; scontrol show job $SLURM_JOB_ID | grep -i mem
fixes:
  - text: Remove the memory option from srun, or raise the job's own request to cover it.
    who: user
  - text: In a job submitted from another job, clear the inherited values before srun.
    command: unset SLURM_MEM_PER_NODE SLURM_MEM_PER_CPU
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/eth-cscs/DLA-Future/issues/337
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    srun: error: Unable to create step for job 38: Memory required by task is not available
near_misses:
  - |
    sbatch: error: Batch job submission failed: Memory required by task is not available
