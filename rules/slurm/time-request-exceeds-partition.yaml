title: The job's --time is longer than the partition allows
cause: >-
  The requested wall time is above the partition's MaxTime, so the job is refused or stays pending for ever. A job
  with no --time can meet this too, where the site requires one.
symptoms:
  refused:
    - 'Requested time limit is invalid'
    - 'missing or exceeds some limit'
    - '\bPartitionTimeLimit\b(?![,=])(?<!,PartitionTimeLimit)(?<!=PartitionTimeLimit)'
    - '\(PartitionTimeL\w{0,3}$'
    - 'Reason=PartitionTimeLimit'
  missing: 'Time limit specification required'
  minimum: 'Invalid time-min specification \(exceeds'
when:
  - all: [refused, 'slurm.site-message where near $refused and message ~ (specify|provide|must (set|give|request)|missing|\bno\b).{0,25}time|time.{0,25}(required|mandatory|not (set|specified))']
    confidence: high
    title: The job has no --time, and this cluster requires one
    cause: The site's submit filter refuses jobs that do not state a wall time limit.
  - all: [refused]
    confidence: high
  - all: [missing]
    confidence: high
    title: The job has no --time, and this cluster requires one
    cause: The site refuses jobs that do not state a wall time limit.
  - all: [minimum]
    confidence: high
    title: The job's --time-min is longer than it may run
    cause: The minimum time is above the job's own --time or the partition's MaxTime, or would end after its
      --deadline.
checks:
  - text: Compare the request with each partition's limit.
    command: sinfo -o '%20P %l'
fixes:
  - text: Lower --time to the limit, or use another partition that allows longer jobs. If the job has no --time, add one.
    command: sbatch --time=HH:MM:SS SCRIPT
    who: user
  - text: Shorten a job that is already queued.
    command: scontrol update JobId={job|JOBID} TimeLimit=HH:MM:SS
    who: user
  - text: If the message names time-min, lower --time-min to fit --time, the partition's limit and any --deadline, or
      remove it.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - run: Slurm 22.05.8 on Debian 12
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
  - |
    8 short md ana PD 0:00 1 (PartitionTimeLimit)
  - |
    sbatch: error: You must specify a wall time for every job
    sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
  - |
    sbatch: error: Batch job submission failed: Invalid time-min specification (exceeds job's time or other limits)
near_misses:
  - |
    8 short md ana PD 0:00 1 (QOSMaxWallDurationPerJobLimit)
