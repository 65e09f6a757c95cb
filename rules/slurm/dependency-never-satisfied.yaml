title: A job that this one depends on failed, so it can never start
cause: >-
  The job waits with afterok (or a like condition) for another job ({upstream_job|see its Dependency}) that ended the wrong way: it failed, timed out
  or was cancelled. The fault to mend is in that earlier job.
symptoms:
  never:
    - '\bDependencyNever'
    - '\bDependency=after\w+:[\d_*]+\(failed\)'
when:
  - all: [never]
    also: [slurm.dependency]
    confidence: high
checks:
  - text: Find the earlier job, then see how it ended and read its output.
    command: squeue -j {job|JOBID} -o %E; sacct -X -j {upstream_job|EARLIER_JOBID} -o jobid,state,exitcode
fixes:
  - text: Mend and rerun the earlier job. Then point this one at the new id, or cancel and resubmit it.
    command: scontrol update JobId={job|JOBID} Dependency=afterok:NEW_JOBID
    who: user
  - text: >-
      Use afterany if the job should run however the other ends, and --kill-on-invalid-dep=yes to have such jobs
      removed.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man1/sbatch.1
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    52 short post ana PD 0:00 1 (DependencyNeverSatisfied)
near_misses:
  - |
    52 short post ana PD 0:00 1 (Dependency)
