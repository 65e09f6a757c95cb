title: --dependency names a job id that is empty, malformed or no longer known
cause: >-
  The dependency list holds no valid job id: the earlier submission failed or its id was captured wrongly, or that
  job ended long enough ago (MinJobAge) for the controller to forget it.
symptoms:
  refused: 'Job dependency problem'
  circular: 'Circular job dependency'
when:
  - all: [refused]
    confidence: high
  - all: [circular]
    confidence: high
    title: The job's dependencies form a circle
    cause: The job would wait, directly or through others, for itself.
checks:
  - text: Print the option as it is passed, then look each id up.
    command: scontrol show job JOBID
fixes:
  - text: Capture the bare id, and stop if that submission fails.
    command: id=$(sbatch --parsable first.sh) && sbatch --dependency=afterok:${id%%;*} second.sh
    who: user
  - text: Leave out the dependency on a job that has already finished.
    who: user
  - text: For a circle, remove one link of it. This clears all of that job's dependencies, so it may start at once.
    command: scontrol update JobId=JOBID Dependency=
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_scheduler.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Job dependency problem
near_misses:
  - |
    52 short post ana PD 0:00 1 (Dependency)
