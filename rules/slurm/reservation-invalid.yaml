title: The reservation {reservation.value|that the job names} does not exist or has ended
cause: The job's --reservation is misspelt, has expired or was deleted.
symptoms:
  refused:
    - '(?:failed|resources|failure): Requested reservation is invalid'
    - '\bReservationDeleted\b|\bReservationInvalid\b'
  inactive: '(?:failed|resources|failure): Requested reservation not usable now'
when:
  - all: [refused]
    also: [setting as reservation where name == reservation]
    confidence: high
  - all: [inactive]
    confidence: high
    title: The reservation that the job names is not active now
    cause: The reservation exists, but it has not started yet or has just ended.
checks:
  - text: List the reservations and their times.
    command: scontrol show reservation
fixes:
  - text: Remove --reservation from the script or correct it, and unset SBATCH_RESERVATION.
    who: user
  - text: Free a job that is already queued.
    command: scontrol update JobId={job|JOBID} ReservationName= && scontrol release {job|JOBID}
    who: user
  - text: If it has not started, submit a batch job that can wait for it.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - run: Slurm 22.05.8 on Debian 12
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/reservation.c
verified: inferred
examples:
  - |
    sbatch: error: Batch job submission failed: Requested reservation is invalid
  - |
    srun: error: Unable to allocate resources: Requested reservation not usable now
near_misses:
  - |
    sbatch: error: Batch job submission failed: Access denied to requested reservation
