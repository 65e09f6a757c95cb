title: The job is waiting as it asked to, and nothing is wrong with it
cause: >-
  Dependency is a wait for another job, BeginTime for the time in --begin, and JobArrayTaskLimit for the array's
  running tasks to fall below its % limit.
severity: info
symptoms:
  waiting:
    - '\b(?:PD|PENDING) .{0,60}?\((?:Dependency|BeginTime|JobArrayTaskLimit)\)'
    - 'JobState=PENDING Reason=(?:Dependency|BeginTime|JobArrayTaskLimit)\b'
  row: '\((?-i:JobArrayTaskLimit|BeginTime)\)$'
  passing:
    - '\b(?:BurstBufferStageIn|FedJobLock)\b'
    - '\b(?:PD|PENDING) .{0,60}?\((?:None|Prolog|Cleaning)\)'
    - 'JobState=PENDING Reason=(?:None|Prolog|Cleaning)\b'
    - '\d \((?-i:Prolog)\)$'
when:
  - all: [passing]
    confidence: high
    title: The job is between two stages of starting, and nothing is wrong with it
    cause: >-
      Slurm has yet to consider the job, or is running its prolog, staging its burst buffer, clearing up its last
      run or agreeing with the federation where it runs. This normally passes by itself.
  - all: [row]
    confidence: high
  - all: [squeue where reason in Dependency|BeginTime|JobArrayTaskLimit]
    confidence: high
  - all: [waiting]
    confidence: high
checks:
  - text: Ask for the estimated start, and see what makes up the job's priority.
    command: squeue --start -j {job|JOBID}; sprio -j {job|JOBID}
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
verified: inferred
examples:
  - |
    5120 main fit ana PD 0:00 1 (Dependency)
  - |
    31 batch fit ana PD 0:00 1 (BurstBufferStageIn)
near_misses:
  - |
    5120 main fit ana PD 0:00 1 (DependencyNeverSatisfied)
