title: srun asks for more tasks or CPUs than the job was allocated
cause: >-
  The step's --ntasks times --cpus-per-task is larger than the allocation from the #SBATCH or salloc options. The
  numbers may be on the srun line, set by a launcher, or inherited through SLURM_* variables.
symptoms:
  refused: 'Unable to create (?:job )?step(?: for job \S+)?: More proc'
  bare: 'More processors requested than permitted'
  exceeds: '--cpus-per-task value exceeds that of job'
when:
  - all: [refused]
    confidence: high
  - all: [bare]
    none: [slurm.submission-refused]
    confidence: medium
  - all: [exceeds]
    confidence: medium
checks:
  - text: Inside the job, compare the allocation with the srun line.
    command: env | grep -E '^SLURM_(NTASKS|CPUS_PER_TASK|JOB_CPUS_PER_NODE|JOB_NUM_NODES)='
fixes:
  - text: Request in the job what the step needs, and let srun inherit the task count.
    command: sbatch --ntasks=N --cpus-per-task=C SCRIPT
    who: user
  - text: Or lower srun's -n and -c. If you meant to start a new job, leave the interactive allocation first.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_opt.c
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/astroautomata/PySR/issues/891
  - report: https://github.com/E3SM-Project/scream/issues/2112
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    srun: error: Unable to create step for job 38: More processors requested than permitted
near_misses:
  - |
    sbatch: error: Batch job submission failed: More processors requested than permitted
