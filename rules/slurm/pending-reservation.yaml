title: The job waits for its reservation to start or to have room
cause: The job was submitted to a reservation that is not active yet, or whose nodes are taken.
severity: warning
symptoms:
  waiting: '(?:\d \(|Reason=)(?-i:Reservation)(?:\)| |$)'
when:
  - all: [waiting]
    confidence: high
checks:
  - text: Read the reservation's times, state and nodes.
    command: scontrol show reservation
fixes:
  - text: Wait for it, and make sure that the job's time and size fit inside it.
    who: user
  - text: To run outside it, clear the option.
    command: scontrol update JobId={job|JOBID} ReservationName=
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
verified: inferred
examples:
  - |
    22 batch fit ana PD 0:00 1 (Reservation)
near_misses:
  - |
    22 batch fit ana PD 0:00 1 (ReservationDeleted)
