title: The job's time limit runs into a maintenance reservation
cause: >-
  The nodes are reserved for maintenance, and the job could not finish before that begins, so Slurm holds it until
  the maintenance is over.
likelihood: 4
symptoms:
  reserved:
    - 'Reserved[ _]for[ _]maint'
    - 'ReqNodeNotAvail, Res\w{0,5}\)?$'
    - 'can not start due to maintenance reservation'
  bare: '\bReqNodeNotAvail\b|Required node not available \(down'
  flag: '\bFlags=[A-Z_,]*MAINT\b'
when:
  - all: [reserved]
    confidence: high
  - all: [bare, flag]
    confidence: high
  - all: [sinfo where state ~ ^maint]
    none: [sinfo as up where state ~ ^(idle|mix|alloc)]
    confidence: medium
    title: The nodes are in a maintenance reservation
    cause: No ordinary job starts on them until the reservation ends or is deleted.
explains:
  - slurm/pending-behind-other-jobs
checks:
  - text: See when the reservation starts.
    command: scontrol show reservation
fixes:
  - text: Shorten the job so that it ends before then.
    command: scontrol update JobId={job|JOBID} TimeLimit=HH:MM:SS
    who: user
  - text: Or leave it queued. It starts after the maintenance.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/reservations.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    22 batch fit ana PD 0:00 1 (ReqNodeNotAvail, Reserved for maintenance)
near_misses:
  - |
    22 batch fit ana PD 0:00 1 (Reservation)
